"""Vectors from two points, or from a size and a direction; projections; and areas."""

import cmath

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.sheet import (
    BY_GEOMETRY,
    Sheet,
    filled,
    listed,
    near,
    point,
    written,
)
from core.maths.topics.matrices import rules
from core.maths.topics.polar.points import BY_PLOTTING, ONE_TURN, direction, length, show_angle
from core.maths.tree import Call, Div, Mul, Node


def _pair(task: Task) -> tuple[sp.Matrix, sp.Matrix]:
    first = point(task.given[0])
    return first, point(task.given[1], len(first))


def _shown(sheet: Sheet, node: Node) -> Solution:
    return sheet.show(Task("matrix", (node,)))


def _line_along(vector: sp.Matrix) -> sp.Line:
    if vector.is_zero_matrix or vector.free_symbols:
        raise CannotSolve("I need a vector of numbers, not all zero, for a direction.")
    return sp.Line(sp.Point(*vector) * 0, sp.Point(*vector))


def between(task: Task) -> Solution:
    sheet, (start, end) = Sheet(), _pair(task)
    sheet.state(
        rules.END_MINUS_START,
        "Subtract the start from the end",
        line := filled("b - a", a=start, b=end),
    )
    found = sp.Matrix(_shown(sheet, line).answer)
    agreed = (sp.Point(*start) + sp.Point(*found)).equals(sp.Point(*end))
    return sheet.conclude(found, "vectors", agreed, "adding it back on")


def direction_of(task: Task) -> Solution:
    """Find a vector's angle from the positive x-axis, and its length if that is wanted too."""
    sheet, (x, y) = Sheet(assumed=[ONE_TURN]), point(task.slot("vector"), 2)
    size = length(sheet, x, y) if "magnitude" in task.find else sp.sqrt(x**2 + y**2)
    angle = direction(sheet, x, y)
    value, shown = show_angle(sheet, angle, task.choice("angles") == "degrees")
    agreed = near(cmath.rect(size, angle), complex(x, y))
    if "magnitude" in task.find:
        value, shown = sp.Tuple(size, value), listed((size, shown))
    return sheet.finish(value, shown, "vectors", agreed, BY_PLOTTING)


def with_length(task: Task) -> Solution:
    """Scale a vector to a given length."""
    sheet, vector, size = Sheet(), point(task.slot("along")), to_sympy(task.slot("length"))
    line, own = _line_along(vector), _shown(sheet, Call("abs", (written(vector),)))
    scaled = Mul((Div(task.slot("length"), own.shown), written(vector)))
    sheet.state(rules.UNIT_VECTOR, "Divide by its length, and multiply by the new one", scaled)
    found = sp.Matrix(_shown(sheet, scaled).answer)
    agreed = (line.direction.unit * size).equals(sp.Point(*found))
    return sheet.conclude(found, "vectors", agreed, BY_GEOMETRY)


def projection(task: Task) -> Solution:
    sheet, (vector, onto) = Sheet(), _pair(task)
    foot = _line_along(onto).projection(sp.Point(*vector))
    dot = _shown(sheet, Call("dot", (written(vector), written(onto)))).answer
    if task.choice("as") == "scalar":
        say = "Divide by the length of the second vector"
        found = sheet.calculate(rules.PROJECT, say, "", "p/abs(b)", p=dot, b=onto)
        agreed = near(found, foot.dot(sp.Point(*onto).unit))
        return sheet.conclude(found, "vectors", agreed, BY_GEOMETRY)
    say = "Divide by the square of the second vector's length"
    share = sheet.calculate(rules.PROJECT, say, "", "p/abs(b)^2", p=dot, b=onto)
    sheet.state(rules.PROJECT, "Multiply the second vector by that", share * onto)
    return sheet.conclude(
        share * onto, "vectors", foot.equals(sp.Point(*share * onto)), BY_GEOMETRY
    )


def spanned(task: Task) -> Solution:
    """Find the area or the volume that vectors enclose. Their Gram determinant is the check."""
    sheet, edges, shape = Sheet(), [point(node, 3) for node in task.given], task.choice("shape")
    if len(edges) != (3 if shape == "parallelepiped" else 2) or sp.Tuple(*edges).free_symbols:
        raise CannotSolve("I need two vectors of numbers for an area, or three for a volume.")
    normal = _shown(sheet, Call("cross", task.given[:2])).shown
    size = Call("dot", (normal, task.given[2])) if edges[2:] else normal
    formula, share = ("abs(n)/2", 2) if shape == "triangle" else ("abs(n)", 1)
    say = "Take the size of its dot product with the third" if edges[2:] else "Use its length"
    found = sheet.calculate(rules.CROSS, say, "V" if edges[2:] else "A", formula, n=size)
    columns = sp.Matrix.hstack(*edges)
    agreed = near((found * share) ** 2, (columns.T * columns).det())
    return sheet.conclude(found, "vectors", agreed, "using dot products alone")


def at_right_angles(task: Task) -> Solution:
    """Test two vectors by their dot product. Pythagoras is the check."""
    sheet, (first, second) = Sheet(), _pair(task)
    if first.free_symbols or second.free_symbols:
        raise CannotSolve("I need vectors of numbers for that.")
    is_square = _shown(sheet, Call("dot", task.given)).answer == 0
    agreed = is_square == near((first + second).norm(), (first - second).norm())
    words = "Yes: their dot product is 0" if is_square else "No: their dot product is not 0"
    return sheet.verdict(is_square, words, "vectors", agreed)
