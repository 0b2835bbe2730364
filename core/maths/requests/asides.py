"""Passes over the clauses of a message that cannot change its answer. asides.toml lists them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from core.maths import catalogue
from core.maths.errors import NotMaths
from core.maths.notation.signs import FUNCTIONS
from core.maths.requests.clauses import find_clauses
from core.maths.requests.numerals import NUMBER_WORDS
from core.maths.requests.patterns import Pattern, Slot, Token, any_of, compile_pattern
from core.maths.requests.tokens import STOP, depth, tokenise

_PIECE = re.compile(
    r"""\$\$.+?\$\$ | \$[^$]+\$(?!\d) | \\\[.+?\\\] | \\\(.+?\\\)
      | (?<![^\s("“'-])(?P<word>[A-Za-z]{2,}(?:'[a-z]+)?|a(?=\ [A-Za-z$]))
        (?=[.,;:?!)"”']*(?:\s|$)|-[A-Za-z]{2})
      | (?P<stop>[.,;:?!](?=[)"”]*(?:\s|$))|\n)
      | (?P<mark>["“”] | '(?=[a-z]) | (?<=[a-z]{2})(?:-(?=[A-Za-z]{2})|')
                | \((?=[A-Za-z]{2,}\ [A-Za-z]) | (?<=[a-z.]{3})\))
      | [^\s$]+?(?=[.,;:?]?(?:\s|$|\$)) | \$""",
    re.VERBOSE | re.DOTALL,
)
_FORMULA = re.compile(r"(?<![\\$])\$([^$]+)\$(?![\d$])")
_WORDS_IN_A_FORMULA = re.compile(r"\\(?:text|mbox|textrm)\{\s*([A-Za-z]{2,}(?: [A-Za-z]+)*)\s*\}")
_QUOTE_ENDS = re.compile(r'\A\.?["”]')
_LOOSE_STOPS = re.compile(r"\(\s*[.,]?\s*\)|^[\s.,;:]+(?=\s)|(?<=[.,;:])(?:\s+[.,;:](?=\s|$))+")


@dataclass(frozen=True)
class Aside:
    pattern: Pattern
    ends: str
    note: str


@dataclass(frozen=True)
class Trimmed:
    """A message without some of its asides."""

    text: str
    notes: frozenset[str] = frozenset()


@dataclass(frozen=True)
class _Found:
    start: int
    end: int
    note: str


def trimmings(text: str) -> Iterator[Trimmed]:
    """Yield the message without the asides that the phrasebook lacks, and then without any."""
    text = _FORMULA.sub(_with_words_outside, text)
    found = list(_asides_in(text))
    yield _without(text, [aside for aside in found if not _is_known(text[aside.start : aside.end])])
    yield _without(text, found)


def is_preamble(tokens: Sequence[Token]) -> bool:
    """Tell whether a sentence starts as a book's shared instruction does."""
    return any(_table()[1]["preamble"].match(tokens, 0))


def _with_words_outside(formula: re.Match[str]) -> str:
    r"""Take the word out of $x + 1 \text{ when } x = 2$."""
    pieces = _WORDS_IN_A_FORMULA.split(formula[1])
    is_nested = r"\begin" in formula[1] or any(depth(piece) for piece in pieces)
    if len(pieces) == 1 or is_nested or any(words in FUNCTIONS for words in pieces[1::2]):
        return formula[0]
    return " ".join(
        piece if at % 2 else f"${piece.strip()}$"
        for at, piece in enumerate(pieces)
        if piece.strip()
    )


def word_class(name: str) -> frozenset[str]:
    return _table()[0][name]


def words_of(text: str) -> list[tuple[Token, re.Match[str]]]:
    """Split a message without the phrasebook, so that a word that it lacks is still a word."""
    pieces = []
    for piece in _PIECE.finditer(text):
        word = (piece["word"] or "").lower().replace("'", "")
        if word and (word not in FUNCTIONS or word in word_class("telling")):
            pieces.append((Token(word), piece))
        elif not piece["mark"]:
            pieces.append((STOP if piece["stop"] else Token(maths=piece[0]), piece))
    return pieces


@cache
def _table() -> tuple[dict[str, frozenset[str]], dict[str, Pattern], tuple[Aside, ...]]:
    table = catalogue.read_table(Path(__file__).with_name("asides.toml"))
    classes = {name: frozenset(words.split()) for name, words in table["classes"].items()}
    barred = classes["telling"].union(NUMBER_WORDS, ("", ",", "positive", "negative"))
    slots: dict[str, Slot] = {name: _one_of(words) for name, words in classes.items()}
    parts = ("naming", "method", "tool", "subject", "doing")
    slots["word"] = _one_of(frozenset().union(*(classes[part] for part in parts)))
    slots["any"] = lambda token: "" if token.word in barred else token.word
    slots["maths"] = lambda token: token.maths
    named: dict[str, Pattern] = {}

    def compiled(lines: list[str]) -> Pattern:
        return any_of([compile_pattern(line, named, slots) for line in lines])

    for name, lines in table["named"].items():
        named[name] = compiled(lines)
    asides = (
        Aside(compiled(entry["say"]), entry.get("ends", ""), entry.get("note", ""))
        for entry in table["aside"]
    )
    return classes, named, tuple(asides)


def _one_of(words: frozenset[str]) -> Slot:
    return lambda token: token.word if token.word in words else ""


def _asides_in(text: str) -> Iterator[_Found]:
    """Take the longest aside at each place, from the left."""
    pieces = words_of(text)
    tokens = [token for token, _ in pieces]
    at = 0
    while at < len(tokens):
        matches = [
            (end, aside.note)
            for aside in _table()[2]
            for end, _ in aside.pattern.match(tokens, at)
            if _ends_well(tokens, end, aside.ends)
        ]
        end, note = max(matches, default=(at + 1, ""))
        if matches:
            first = at + (tokens[at] == STOP)
            yield _Found(pieces[first][1].start(), pieces[end - 1][1].end(), note)
        at = end


def _ends_well(tokens: Sequence[Token], end: int, ends: str) -> bool:
    if not ends or end == len(tokens) or STOP in (tokens[end], tokens[end - 1]):
        return True
    last, following = tokens[end - 1].word, tokens[end]
    if ends == "stop":
        return False
    if following.maths:  # "using the rule 2n + 1" gives the rule, and "by adding 3" the amount
        return last in word_class("method") - {"rule", "formula", "identity", "pattern"}
    return following.word in word_class("asking") or (
        last != "to" and following.word in ("and", "then", "to")
    )


def _is_known(clause: str) -> bool:
    try:
        find_clauses(tokenise(clause))
    except NotMaths:
        return False
    return True


def _without(text: str, asides: Sequence[_Found]) -> Trimmed:
    for aside in reversed(asides):
        after = _QUOTE_ENDS.sub("", text[aside.end :]).lstrip(" ")
        text = f"{text[: aside.start].rstrip(' ')} {after}"
    text = re.sub(r" (?=[.,;:](?:\s|$))", "", _LOOSE_STOPS.sub("", text)).strip()
    return Trimmed(text, frozenset(aside.note for aside in asides if aside.note))
