"""Loads the vocabulary: the tables in vocabulary/ and each topic's, in patterns.py's language.

A [[phrase]] has the wordings that it may `say`, and what they mean:

goal      a Goal, or an aim of the topic's. A message has one, unless all of them are `listed`.
lists     "data" or "terms": spaces and bare commas part the maths that is given
beside    goals: the phrase counts only in a message that asks for one, as "solid" beside a volume
supplies  maths that the words stand for
any other key is a setting, such as one of the goal's choices, which the task must use up

A {slot} is one of those below, or of a topic's [slots], or else takes any maths for the goal's slot
of that name. A topic may also add to [named], [spellings], [notation] and [operators.LEVEL].
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from core.maths import catalogue
from core.maths.requests.numerals import NUMBER_WORDS, ordinal
from core.maths.requests.patterns import Pattern, Slot, any_of, compile_pattern

VOCABULARY = Path(__file__).with_name("vocabulary")
LETTER = r"(?:[^\W\d_]|\\?(?:alpha|beta|gamma|theta|lambda|phi|omega|mu))(?:_\{?\w+\}?)?"


def _shaped(shape: str) -> Slot:
    fits = re.compile(shape, re.DOTALL).fullmatch
    return lambda token: token.maths if fits(token.maths) else ""


_ANY = _shaped(".+")
_STATEMENT = _shaped(r".*(?:[=<≤≥≠∈]|(?<!-)>|\\(?:[lgn]eq?|in|[lg]t)(?![a-z])).*")
_LETTERS = _shaped(rf"{LETTER}(?:\s*,\s*{LETTER})*")
_WHOLE_NUMBER = _shaped(r"\d{1,9}")

SLOTS: dict[str, Slot] = {
    # In phrases
    "given": _ANY,  # maths to work on
    "divisor": _ANY,  # maths that goes last among the given, wherever it was written
    "context": _STATEMENT,  # when x = 3
    "interval": _shaped(r"(?:\\left)?[(\[].+,.+[)\]]"),
    "unknown": _LETTERS,
    "signed": _LETTERS,  # b is positive
    "parameter": _LETTERS,  # in terms of x
    "wrt": _shaped(LETTER),
    "point": _ANY,  # at 2, at (3, 4)
    "low": _ANY,
    "high": _ANY,
    "approach": _shaped(r".+(?:->|→|\\to|\\rightarrow).+"),
    "count": _shaped(r"\d+|n"),
    "last": _ANY,
    "first_term": _ANY,
    "difference": _ANY,
    "ratio": _ANY,
    "places": _WHOLE_NUMBER,
    "figures": _WHOLE_NUMBER,
    "nearest": _shaped(r"10{0,9}|1(?:,000){1,3}|10{1,2},000|0\.0{0,9}1"),
    "order": lambda token: ordinal(token.word),
    "position": lambda token: ordinal(token.word),
    # Part of the wording, with nothing to work on
    "_label": _shaped(r"\d{1,3}(?:\.\d{1,2})?[a-z]?"),  # question 4b
    "_infinity": _shaped(r"∞|\\infty|inf|oo"),
    "_letters": _LETTERS,
    "_ordinal": lambda token: ordinal(token.word),
    "_base": _shaped("[bne]"),  # base e, the first n terms
    "_function": _shaped(r"[A-Za-z]\([a-z]\)"),  # the antiderivative F(x)
    "_trig": _shaped(r"\\?(?:sin|cos) ?\(?\s*(?:[xt]|θ|\\?theta)\s*\)?"),  # in terms of sin x
    "_log_y": _shaped(r"\\?ln ?\(?y\)?"),
    "_indeterminate": _shaped(r"0/0|\\frac\{0\}\{0\}"),
    "_percent": _shaped("%"),
    "_complex_form": _shaped(r"[axp] ?\+ ?(?:[byq] ?i|i ?[byq])"),
    "_square_form": _shaped(
        r"(?:(?:y|f\(x\)) ?= ?)?[a-z]?\(x ?[-+−] ?[a-z]\)(?:\^\{?2\}?|²) ?[-+−] ?[a-z]"
    ),
    "_surd_form": _shaped(r"(?:[a-z] ?[-+] ?)?[a-z] ?(?:√|\\?sqrt) ?[({]?(?:[a-z]|\d+)[)}]?"),
    "_fraction_form": _shaped(r"[a-z]/[a-z]|\\frac\{[a-z]\}\{[a-z]\}"),
    # In operators
    "a": _ANY,
    "b": _ANY,
    "whole": _WHOLE_NUMBER,
    "numeric": _shaped(r"(?![(\[][^()]*,).+"),  # anything but an interval
    "share": _shaped(
        r".*(?:%\)?|[¼½¾⅓⅔])|(?:.*× )?\(?(?:\d+ )?\d+/\d+\)?|\d*\.\d+|\\frac\{\d+\}\{\d+\}"
    ),
    "percentage": _shaped(r"[\d.]+ ?%"),
    "function": _shaped(
        r"(?:.*[^a-z])?(?:(?:arc|a)?(?:sin|cos|tan|sec|cosec|csc|cot)h?|ln|log|sqrt)"
    ),
    "derivative": _shaped(r"d/d[a-z]|\\frac\{d\}\{d[a-z]\}"),
    "trig": _shaped(r"(?:sin|cos|tan)(?:[ (].+)?"),
    "letter": _shaped("[fgh]"),
}


@dataclass(frozen=True)
class Phrase:
    pattern: Pattern
    means: Mapping[str, Any]  # what it says about the request; nothing, for filler
    beside: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Operator:
    pattern: Pattern
    writes: str  # the notation that it stands for


@dataclass(frozen=True)
class Phrasebook:
    phrases: tuple[Phrase, ...]
    operators: tuple[tuple[Operator, ...], ...]  # by level, the tightest first
    spellings: Mapping[str, str]
    notation: Mapping[str, str]  # words that are notation by another name
    words: frozenset[str]


@cache
def phrasebook() -> Phrasebook:
    """Compile the vocabulary, once."""
    topics = [table for _, table in catalogue.tables("vocabulary")]
    shared = {file.stem: catalogue.read_table(file) for file in VOCABULARY.glob("*.toml")}
    # Of two phrases that fit the same words, the earlier is tried first.
    tables = [shared.pop("words"), shared.pop("verbs"), *topics]
    tables += [shared[name] for name in ("methods", "modifiers", "filler", "describing")]
    shapes = {name: _shaped(shape) for name, shape in _merged(tables, "slots").items()}
    slots = defaultdict(lambda: _ANY, SLOTS | shapes)
    named: dict[str, Pattern] = {}

    def compiled(lines: list[str]) -> Pattern:
        return any_of([compile_pattern(line, named, slots) for line in lines])

    for name, lines in _merged(tables, "named").items():
        named[name] = compiled(lines)
    entries = (entry for table in tables for entry in table.get("phrase", ()))
    phrases = tuple(
        Phrase(compiled(entry.pop("say")), entry, frozenset(entry.pop("beside", ())))
        for entry in entries
    )
    levels = shared["operators"]
    for table in topics:
        for level, more in table.get("operators", {}).items():
            levels[level] |= more
    operators = tuple(
        tuple(Operator(compiled([say]), writes) for say, writes in level.items())
        for level in levels.values()
    )
    spellings = {
        variant: word
        for table in tables
        for word, variants in table.get("spellings", {}).items()
        for variant in variants
    }
    words = NUMBER_WORDS.union(
        *(table.get("never_maths", ()) for table in tables),
        *(phrase.pattern.words for phrase in phrases),
        *(operator.pattern.words for level in operators for operator in level),
    ).difference(*(table.get("also_maths", ()) for table in tables))
    return Phrasebook(phrases, operators, spellings, _merged(tables, "notation"), words)


def _merged(tables: list[dict[str, Any]], section: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for table in tables:
        if shared := merged.keys() & table.get(section, {}).keys():
            raise ValueError(f"Two vocabularies have [{section}] {', '.join(sorted(shared))}")
        merged |= table.get(section, {})
    return merged
