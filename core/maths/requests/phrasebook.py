"""Loads the vocabulary: the tables in vocabulary/, written in the language of patterns.py."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from core.maths.requests.numerals import NUMBER_WORDS, ordinal
from core.maths.requests.patterns import Pattern, Slot, any_of, compile_pattern

PHRASE_FILES = ("goals", "methods", "modifiers", "filler")
LETTER = r"(?:[^\W\d_]|\\?(?:alpha|beta|gamma|theta|lambda|phi|omega|mu))(?:_\{?\w+\}?)?"


def _shaped(shape: str) -> Slot:
    fits = re.compile(shape, re.DOTALL).fullmatch
    return lambda token: token.maths if fits(token.maths) else ""


_ANY = _shaped(".+")
_STATEMENT = _shaped(r".*(?:[=<>≤≥≠∈]|\\(?:[lgn]eq?|in|[lg]t)(?![a-z])).*")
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
    "_square_form": _shaped(r"(?:y ?= ?)?[a-z]?\(x ?[-+−] ?[a-z]\)(?:\^\{?2\}?|²) ?[-+−] ?[a-z]"),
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
    basics = _table("words")
    named: dict[str, Pattern] = {}

    def compiled(lines: list[str]) -> Pattern:
        return any_of([compile_pattern(line, named, SLOTS) for line in lines])

    for name, lines in basics["named"].items():
        named[name] = compiled(lines)
    phrases = tuple(
        Phrase(compiled(entry.pop("say")), entry)
        for name in PHRASE_FILES
        for entry in _table(name)["phrase"]
    )
    operators = tuple(
        tuple(Operator(compiled([say]), writes) for say, writes in level.items())
        for level in _table("operators").values()
    )
    spellings = {
        variant: word for word, variants in basics["spellings"].items() for variant in variants
    }
    words = NUMBER_WORDS.union(
        basics["never_maths"],
        *(phrase.pattern.words for phrase in phrases),
        *(operator.pattern.words for level in operators for operator in level),
    ).difference(basics["also_maths"])
    return Phrasebook(phrases, operators, spellings, basics["notation"], words)


def _table(name: str) -> dict[str, Any]:
    source = files("core.maths.requests") / "vocabulary" / f"{name}.toml"
    return tomllib.loads(source.read_text(encoding="utf-8"))
