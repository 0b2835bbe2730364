"""Picks points, equations and named values out of a request, however they were introduced."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from core.maths.build import ZERO, negative
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.tree import (
    Apply,
    Const,
    Group,
    Interval,
    Matrix,
    Mul,
    Node,
    PlusMinus,
    Var,
    children,
    map_children,
    variables,
    walk,
)

# Where the general phrases put maths: "with {context}", "at {point}".
_LOOSE = ("given", "context", "point", "interval", "divisor")


def as_point(node: Node) -> Group | None:
    """Read (1, 2), A(1, 2), A = (1, 2) or a column."""
    match sides_of(node) or node:
        case (Var() | Group("tuple", (Var(), Var())), value) | Mul((Var(), Group() as value)):
            return as_point(value)
        case Group("tuple", _) as found:
            return found
        case Apply(_, args) if len(args) > 1:
            return Group("tuple", args)
        case Interval(low, high, True, True):
            return Group("tuple", (low, high))
        case Matrix(rows) if len(rows[0]) == 1:
            return Group("tuple", tuple(row[0] for row in rows))
    return None


def loose(parts: Parts, wanted: Callable[[Node], object] = bool) -> list[Node]:
    """Take the maths that no phrase of ours has bound."""
    return [p for slot in list(parts.slots) if slot in _LOOSE for p in parts.take(slot, wanted)]


def points_in(nodes: Iterable[Node]) -> list[Node]:
    """Read each piece as a point, and (0, ±3) as two."""
    found: list[Node] = []
    for node in nodes:
        if not (place := as_point(node)):
            raise Unclear
        found += both_signs(place)
    return found


def both_signs(node: Node) -> list[Node]:
    def chosen(part: Node, minus: bool) -> Node:
        if isinstance(part, PlusMinus):
            return negative(part.arg) if minus else part.arg
        return map_children(part, lambda child: chosen(child, minus))

    if sum(isinstance(part, PlusMinus) for part in walk(node)) > 1:
        raise Unclear
    return list(dict.fromkeys(chosen(node, minus) for minus in (False, True)))


def loose_points(parts: Parts) -> list[Node]:
    found = points_in(loose(parts, as_point))
    if parts.settings.pop("at_origin", False):
        found.append(
            Group("tuple", (ZERO,) * len(list(children(found[0]))) if found else (ZERO, ZERO))
        )
    return found


def is_equation(node: Node) -> bool:
    """Tell whether this is an equation of a graph."""
    sides = sides_of(node)
    if not sides or as_point(node):
        return False
    if isinstance(sides[0], Apply):
        return all(isinstance(arg, Var) for arg in sides[0].args)
    return not {Var("x"), Var("y"), Var("z")}.isdisjoint(variables(node))


def values(parts: Parts, slot: str, *letters: str) -> list[Node]:
    """Take what is in a slot, less any "m =", and what these letters are said to equal."""

    def is_named(node: Node) -> bool:
        sides = sides_of(node)
        return bool(sides and isinstance(sides[0], Var | Const) and sides[0].name in letters)

    found = [*parts.take(slot), *loose(parts, is_named)]
    return [sides[1] if is_named(node) and (sides := sides_of(node)) else node for node in found]


def only(nodes: list[Node]) -> Node:
    if len(nodes) != 1:
        raise Unclear
    return nodes[0]


def wanted(parts: Parts) -> tuple[str, ...]:
    """Take the names that phrases have set as `wants_NAME`, in the order asked."""
    keys = [key for key in parts.settings if key.startswith("wants_")]
    return tuple(key.removeprefix("wants_") for key in keys if parts.settings.pop(key))


def choosing(task: Task, parts: Parts, *names: str) -> Task:
    """Move these settings, where they are set, into the task's choices."""
    chosen = ((name, parts.settings.pop(name)) for name in names if name in parts.settings)
    return replace(task, choices=(*task.choices, *chosen))
