"""Reads English as algebra in every way that grammar.toml allows. No word is passed over."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from core.maths import catalogue
from core.maths.requests.numerals import ORDINALS, join_numerals
from core.maths.requests.patterns import SLOT, Match, Pattern, Slot, Token, any_of, compile_pattern

MOST_READINGS = 24  # of one stretch of words; past this, the message is too tangled to trust
_PIECE = re.compile(
    r"\$(?P<maths>[^$]+)\$(?!\d) | (?P<word>[A-Za-z]{2,}|I\b) | (?P<stop>[.,;:?!](?!\d)|\n)"
    r"| (?<=[a-z]{2})-(?=[a-z]{2}) | (?P<plain>(?:[^\s.,;:?!$]|[.,](?=\d))+|\S)",
    re.VERBOSE,
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_FRACTION = re.compile(r"\(*(?:\d+\)?/\(?\d+|[\d.]+ ?\\?%|\\frac\{\d+\}\{\d+\}|[¼½¾⅓⅔])\)*")
_SLOTS: dict[str, Slot] = {
    "maths": lambda token: token.maths,
    "number": lambda token: token.maths if _NUMBER.fullmatch(token.maths) else "",
    "part": lambda token: (
        str(n) if (n := ORDINALS.get(token.word.removesuffix("s"), 0)) > 2 else ""
    ),
}

Clauses = tuple[tuple[str, str], ...]  # the kind of each clause, and what it writes
Productions = dict[str, list[tuple[Pattern, str]]]


@dataclass(frozen=True)
class _Place(Token):
    """A token, with where each reading that starts at it ends and what it writes, by level."""

    readings: dict[str, set[tuple[int, str]]] = field(default_factory=dict, compare=False)


def tokens_of(text: str) -> list[Token]:
    tokens = []
    text = re.sub(r"\$\\text\{([^{}$]*)\}\$", r"\1", text)
    for piece in _PIECE.finditer(re.sub(r"(?<=\d) ?(?:°|degrees\b)", "", text)):
        if maths := (piece["maths"] or piece["plain"] or "").strip(" .,"):
            tokens.append(Token(maths.lower() if maths.isalpha() else "", maths))
        elif piece["word"] or piece["stop"]:
            tokens.append(Token((piece["word"] or ",").lower()))
    return join_numerals(tokens)


def knows(tokens: Sequence[Token]) -> bool:
    """Rule out most messages at once, by a word that the grammar lacks."""
    return all(
        token.maths or token.word in _grammar()[2] or _SLOTS["part"](token) for token in tokens
    )


def readings(tokens: Sequence[Token], unknowns: Mapping[str, str]) -> set[Clauses]:
    """Give each way to cover the whole message with clauses."""
    levels, clauses, _ = _grammar()
    places = [_Place(token.word, token.maths) for token in tokens]
    covers: dict[int, set[Clauses]] = {len(places): {()}}
    for at in reversed(range(len(places))):
        tighter: set[tuple[int, str]] = set()
        for level, productions in levels.items():
            found = places[at].readings[level] = set() if level == "process" else set(tighter)
            # A wording may start with its own level, so go round until nothing is new.
            while new := set(_written(productions, places, at, unknowns)) - found:
                found |= new
                if len(found) > 10 * MOST_READINGS:
                    return set()
            tighter = found
        covers[at] = {
            ((kind, written), *rest) if written else rest
            for kind, productions in clauses.items()
            for end, written in _written(productions, places, at, unknowns)
            for rest in covers[end]
            if kind != "phrase" or not any(other in ("phrase", "statement") for other, _ in rest)
        }
        if len(covers[at]) > 10 * MOST_READINGS:
            return set()
    return covers[0]


def _written(
    productions: list[tuple[Pattern, str]],
    places: Sequence[Token],
    at: int,
    unknowns: Mapping[str, str],
) -> Iterator[tuple[int, str]]:
    for pattern, writes in productions:
        for end, filled in pattern.match(places, at):
            with suppress(KeyError):  # the message has no such unknown
                if end > at:
                    parts = (text if writes == "{0}" else f"({text})" for _, text in filled)
                    yield end, writes.format(*parts, **unknowns)


def _level(name: str, shape: str = ".*") -> Pattern:
    fits = re.compile(shape).fullmatch

    def match(tokens: Sequence[Token], at: int) -> Iterator[Match]:
        place = tokens[at] if at < len(tokens) else None
        for end, text in list(place.readings.get(name, ())) if isinstance(place, _Place) else ():
            if fits(text):
                yield end, ((name, text),)

    return Pattern(match, starts=frozenset({SLOT}))


@cache
def _grammar() -> tuple[Productions, Productions, frozenset[str]]:
    table = catalogue.read_table(Path(__file__).with_name("grammar.toml"))
    named = {name: _level(name) for name in table["levels"]}
    named["fraction"] = _level("atom", _FRACTION.pattern)
    named["amount"] = _level("term", r".*[^%)]\)*")  # "20% more" is no amount
    for name, lines in table["named"].items():
        named[name] = any_of([compile_pattern(line, named, _SLOTS) for line in lines])
    levels, clauses = (
        {
            name: [(compile_pattern(say, named, _SLOTS), writes) for say, writes in lines.items()]
            for name, lines in table[section].items()
        }
        for section in ("levels", "clauses")
    )
    every = (pattern for group in (*levels.values(), *clauses.values()) for pattern, _ in group)
    return levels, clauses, frozenset().union(*(pattern.words for pattern in every))
