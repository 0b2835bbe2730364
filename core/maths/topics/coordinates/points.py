"""The midpoint of two points, and the distance between them."""

import sympy as sp

from core.maths.build import TWO, root
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.steps import Ask, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates import rules
from core.maths.topics.coordinates.sheet import BY_GEOMETRY
from core.maths.tree import Add, Div, Group, Neg, Node, Pow, Var, children

AXES = "xyz"


def coordinates(task: Task) -> list[tuple[Node, Node]]:
    """Pair the two points' coordinates, axis by axis."""
    first, second = (list(children(task.slot(name))) for name in ("first", "second"))
    if len(first) != len(second) or len(first) > len(AXES):
        raise CannotSolve("I need two points, both in the plane or both in space.")
    return list(zip(first, second, strict=True))


def constructed(task: Task) -> list[sp.Point]:
    """Give the points to SymPy's geometry, which is the second method."""
    return [sp.Point(*to_sympy(point)) for point in task.given]


def midpoint(task: Task) -> Solution:
    working = Working()
    found = [
        working.work_out(
            rules.HALFWAY,
            f"Take the mean of the {axis}-coordinates",
            Div(Add(pair), TWO),
            Var(axis),
            Ask(f"Which number is halfway between the two {axis}-coordinates?"),
        )
        for axis, pair in zip(AXES, coordinates(task), strict=False)
    ]
    answer, shown = (
        sp.Tuple(*(f.answer for f in found)),
        Group("tuple", tuple(f.shown for f in found)),
    )
    working.write(rules.HALFWAY, "Write them as a point", shown)
    agreed = sp.Point.midpoint(*constructed(task)).equals(sp.Point(*answer))
    return working.finish(answer, shown, "points", agreed, BY_GEOMETRY)


def distance(task: Task) -> Solution:
    working = Working()
    squares = Add(tuple(Pow(Add((end, Neg(start))), TWO) for start, end in coordinates(task)))
    found = working.work_out(rules.DISTANCE, "Use Pythagoras on the gaps", root(squares))
    agreed = sp.Point.distance(*constructed(task)).equals(found.answer)
    return working.finish(found.answer, found.shown, "points", agreed, BY_GEOMETRY)
