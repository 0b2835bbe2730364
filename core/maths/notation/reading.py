"""Read a text every way that its doubts allow."""

import re
from dataclasses import dataclass

from core.maths.errors import Malformed, MathsError, NotMaths, TooBig
from core.maths.notation.cleaning import clean_with_places
from core.maths.notation.context import settle
from core.maths.notation.doubts import Choices, Doubt
from core.maths.notation.lexer import tokenise
from core.maths.notation.limits import MAX_CHARACTERS, MAX_READINGS, TOO_DEEP, TOO_LONG, check_depth
from core.maths.notation.parser import Parser, Setting
from core.maths.results import Conventions
from core.maths.tree import Node

_DEFAULTS = Conventions()
_PROSE = re.compile(r"(?: [a-z]{2,20}){4}")
_MAX_ATTEMPTS = 2 * MAX_READINGS


@dataclass(frozen=True)
class Candidate:
    """One reading, with whatever it assumes in words for the student."""

    node: Node
    assumed: tuple[str, ...] = ()


def read(
    text: str,
    conventions: Conventions = _DEFAULTS,
    *,
    calculus: bool = False,
    complex_numbers: bool = False,
    functions: frozenset[str] = frozenset(),
) -> tuple[Candidate, ...]:
    """Read notation: one candidate if it is safe to go on, several (likeliest first) if not."""
    if len(text) > MAX_CHARACTERS:
        is_prose = _PROSE.search(text, 0, MAX_CHARACTERS)
        raise NotMaths("This is writing, not notation.") if is_prose else TooBig(TOO_LONG)
    cleaned, places = clean_with_places(text)
    try:
        return _candidates(cleaned, Setting(conventions, calculus, complex_numbers, functions))
    except Malformed as error:
        raise Malformed(str(error), places[min(error.position, len(places) - 1)]) from None
    except RecursionError:
        # Nesting and depth that are each within their limit can overflow the stack together.
        raise TooBig(TOO_DEEP) from None


def parse(
    text: str,
    conventions: Conventions = _DEFAULTS,
    *,
    calculus: bool = False,
    complex_numbers: bool = False,
    functions: frozenset[str] = frozenset(),
) -> Node:
    """Return the likeliest reading."""
    return read(
        text, conventions, calculus=calculus, complex_numbers=complex_numbers, functions=functions
    )[0].node


def _candidates(text: str, setting: Setting) -> tuple[Candidate, ...]:
    """Take the usual side of every doubt first, then the other side of one, then of two."""
    attempts: list[frozenset[Doubt]] = [frozenset()]
    found: dict[Node, Candidate] = {}
    failures: list[MathsError] = []
    for unusual in attempts:
        choices = Choices(unusual)
        try:
            node = _read_once(text, choices, setting)
            found.setdefault(node, Candidate(node, tuple(choices.assumed)))
        except (Malformed, NotMaths) as failure:
            failures.append(failure)
        for doubt in choices.met:
            if unusual | {doubt} not in attempts and len(attempts) < _MAX_ATTEMPTS:
                attempts.append(unusual | {doubt})
    if not found:
        raise failures[0]
    return tuple(found.values())[:MAX_READINGS]


def _read_once(text: str, choices: Choices, setting: Setting) -> Node:
    tokens = settle(tokenise(text, choices), choices)
    if not tokens:
        raise NotMaths("There is no maths here.")
    node = Parser(tokens, choices, setting).whole()
    check_depth(node)
    return node
