"""Tasks on a graph: areas, tangents and rates of change."""

from collections.abc import Callable
from functools import partial

from core.maths.numeric import holds_at
from core.maths.requests.definitions import assignment, definition, take_subject
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import by_shape
from core.maths.task import Task
from core.maths.topics.calculus.aims import take_ends
from core.maths.tree import (
    Add,
    Div,
    Group,
    Interval,
    Neg,
    Node,
    Relation,
    Var,
    equation,
    substitute,
    variables,
)

X, Y = Var("x"), Var("y")


def _take_curves(parts: Parts) -> tuple[Node, ...]:
    """Take each y = ..., f(x) = ... or bare formula."""

    def is_curve(piece: Node) -> bool:
        found, sides = definition(piece), sides_of(piece)
        return bool((found and found.letters) or (sides and sides[0] == Y))

    named = [sides[1] for piece in parts.take_statements(is_curve) if (sides := sides_of(piece))]
    return (*named, *parts.take_expressions())


def _area(count: int, parts: Parts) -> Task:
    curves = _take_curves(parts)
    letters = variables(Group("list", curves)) or [X]
    if len(curves) != count or len(letters) != 1 or letters == [Y]:
        raise Unclear
    _, low, high = take_ends(parts, letters[0])
    lines = [found for piece in parts.take_statements(assignment) if (found := assignment(piece))]
    ends = [end for end in (low, high) if end] + [value for _, value in lines]
    if len(ends) not in (0, 2) or any(letter != letters[0] for letter, _ in lines):
        raise Unclear
    if ends:
        if holds_at(Relation(tuple(ends), (">",)), {}):
            ends.reverse()
        parts.add("context", Relation((ends[0], letters[0], ends[1]), ("<=", "<=")))
    return Task("area", curves)


def _take_curve(parts: Parts) -> Node:
    """Take the one formula, which must not be that of a curve on its side, x = ..."""
    subject = take_subject(parts)
    if len(variables(subject)) != 1 or Y in variables(subject):
        raise Unclear
    return subject


def tangent(parts: Parts) -> Task:
    """Find a tangent. A point that is given in full must be on the curve."""
    subject = _take_curve(parts)
    (letter,) = variables(subject)
    match parts.slots.get("point"):
        case [Group("tuple", (across, height))]:
            parts.slots["point"] = [across]
            if not holds_at(substitute(equation(subject, height), {letter: across}), {}):
                raise Unclear("That point isn't on the curve.")
        case None | [] if not any(map(assignment, parts.pieces())):
            raise Unclear
    return Task("tangent", (subject,))


def average_rate(parts: Parts) -> Task:
    """Divide the change in a function by the length of an interval."""
    subject = _take_curve(parts)
    (letter,) = variables(subject)
    _, low, high = take_ends(parts, letter)
    match low, high, parts.take_one("interval"):
        case (Node(), Node(), None):
            pass
        case (None, None, Interval(low, high) | Group("tuple", (low, high))):
            pass
        case _:
            raise Unclear
    first, last = (substitute(subject, {letter: end}) for end in (low, high))
    return by_shape(Div(Add((last, Neg(first))), Add((high, Neg(low)))), parts)


AIMS: dict[str, Callable[[Parts], Task]] = {
    "area_under": partial(_area, 1),
    "area_between": partial(_area, 2),
    "stationary_points": lambda parts: Task("stationary_points", (_take_curve(parts),)),
    "turning_points": lambda parts: Task("turning_points", (_take_curve(parts),)),
    "tangent": tangent,
    "average_rate": average_rate,
}
