"""Spots the questions whose functions are given only by facts, or through another letter."""

from dataclasses import replace

from core.maths.build import ONE
from core.maths.requests.definitions import assignment, take_definitions, written_out
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.topics.curves.taking import A, values_for
from core.maths.tree import (
    Apply,
    Derivative,
    Div,
    Integral,
    Node,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

_OPEN = ("", "find", "integrate", "differentiate")


def _is_fact(piece: Node) -> bool:
    """Spot f(2) = 3, f′(2) = 1, or an integral of f with its value."""
    sides = sides_of(piece)
    return bool(sides and not variables(piece) and any(isinstance(p, Apply) for p in walk(piece)))


def _is_known_rate(piece: Node) -> bool:
    sides = sides_of(piece)
    return bool(sides and isinstance(sides[0], Derivative) and not variables(sides[1]))


def _asked(parts: Parts) -> list[Node]:
    return [
        p for p in parts.slots.get("given", []) + parts.slots.get("context", []) if not sides_of(p)
    ]


def spot(aim: str, parts: Parts) -> str | None:
    pieces, asked = parts.pieces(), _asked(parts)
    if aim not in _OPEN or not asked:
        return None
    is_calculus = isinstance(asked[-1], Apply) and asked[-1].primes
    is_calculus = is_calculus or any(isinstance(part, Integral) for part in walk(asked[-1]))
    if is_calculus and any(map(_is_fact, pieces)):
        return "from_values"
    is_rate = isinstance(asked[0], Derivative) and any(map(_is_known_rate, pieces))
    return "related_rate" if is_rate else None


def from_values(parts: Parts) -> Task:
    facts, defined = parts.take_statements(_is_fact), take_definitions(parts)
    places: dict[Node, Node] = dict(zip([A], values_for(parts, A), strict=False))
    parts.take("unknown", lambda piece: piece == A)
    asked = parts.take_statements(lambda piece: not sides_of(piece))
    asked = [substitute(each, places) for each in asked if each != A]
    if len(asked) != 1:
        raise Unclear
    wanted, at = asked[0], ()
    if isinstance(wanted, Apply) and wanted.name in defined and len(wanted.args) == 1:
        letters = defined[wanted.name].letters or (Var("x"),)
        at = (equation(letters[0], wanted.args[0]),)  # type: ignore[assignment]
        wanted = replace(wanted, args=letters)
    return replace(Task.of("from_values", wanted=written_out(wanted, defined), facts=facts), at=at)


def inverse_from_values(parts: Parts) -> Task | None:
    """Given f(b) = a, ask for one over f′(b)."""
    if not (facts := parts.take_statements(_is_fact)):
        return None
    heights = values_for(parts, A) + parts.take("point")
    for call, height in filter(None, map(sides_of, facts)):
        if isinstance(call, Apply) and not call.primes and [height] == heights:
            return Task.of("from_values", wanted=Div(ONE, replace(call, primes=1)), facts=facts)
    raise Unclear


def related_rate(parts: Parts) -> Task:
    rates = parts.take_statements(_is_known_rate)
    wanted = parts.take("given", lambda piece: isinstance(piece, Derivative))
    links = parts.take_statements(lambda piece: sides_of(piece) and not assignment(piece))
    if len(wanted) != 1 or len(links) != 1 or any(isinstance(p, Apply) for p in walk(links[0])):
        raise Unclear
    return Task.of("related_rate", equation=links, wanted=wanted, rates=rates)
