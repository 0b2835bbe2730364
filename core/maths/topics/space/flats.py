"""Points, lines and planes in space, read from the ways in which they are written."""

from dataclasses import dataclass
from typing import Any, Literal

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.symbolic import to_sympy
from core.maths.topics.coordinates.sheet import X, Y, Z, curve, degree, point
from core.maths.tree import Group, Node, Relation, Var

AXES = sp.Matrix([X, Y, Z])
UNREAD = (
    "I need a point, a plane such as x + 2y − z = 4, or a line such as r = (1, 0, 2) + t(2, 1, 1)."
)


@dataclass(frozen=True)
class Flat:
    kind: Literal["point", "line", "plane"]
    place: Any  # a point on it
    way: Any = None  # a line's direction, or a plane's normal

    @property
    def constructed(self) -> Any:
        """Give it to SymPy's geometry, which is the second method."""
        place = sp.Point3D(*self.place)
        if self.kind == "line":
            return sp.Line3D(place, direction_ratio=list(self.way))
        return sp.Plane(place, normal_vector=tuple(self.way)) if self.kind == "plane" else place


def flat(node: Node) -> Flat:
    match node:
        case Group("tuple", _):
            return Flat("point", point(node, 3))
        case Relation((Var("r"), value), ("=",)):
            return _line(to_sympy(value))
        case Relation((_, _, _) as sides, ("=", "=")):
            t = sp.Dummy(real=True)
            found = sp.solve([to_sympy(side) - t for side in sides], list(AXES), dict=True)
            if len(found) == 1 and len(found[0]) == 3:
                return _line(AXES.subs(found[0]))
        case Relation(_, ("=",)) if degree(value := curve(node, AXES)) == 1:
            normal = sp.Matrix([value.coeff(axis) for axis in AXES])
            return Flat(
                "plane", normal * (normal.dot(AXES) - value).expand() / normal.dot(normal), normal
            )
    raise CannotSolve(UNREAD)


def _line(place: Any) -> Flat:
    if not place.is_Matrix or len(place) != 3 or len(place.free_symbols) != 1:
        raise CannotSolve(UNREAD)
    (t,) = place.free_symbols
    if (way := sp.Matrix(place).diff(t).reshape(3, 1)).free_symbols or way.is_zero_matrix:
        raise CannotSolve(UNREAD)
    return Flat("line", sp.Matrix(place).subs(t, 0).reshape(3, 1), way)
