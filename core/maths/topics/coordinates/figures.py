"""Points in figures: quadrants, dividing a segment, centroids, areas and distances from a line."""

import math
from itertools import pairwise

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates import rules
from core.maths.topics.coordinates.equations import constructed, straight
from core.maths.topics.coordinates.sheet import BY_GEOMETRY, Sheet, X, Y, listed, point
from core.maths.tree import Group, Node, Num, Relation, children

_QUADRANTS = {(1, 1): 1, (-1, 1): 2, (-1, -1): 3, (1, -1): 4}
_NUMERALS = {1: "I", 2: "II", 3: "III", 4: "IV"}


def quadrant(task: Task) -> Solution:
    """Place a point by the signs of its coordinates."""
    sheet, (x, y) = Sheet(), point(task.slot("place"), 2)
    if not (x.is_number and y.is_number):
        raise CannotSolve("I need numbers for the coordinates.")
    signs = (
        Relation((part, Num("0")), (">" if value > 0 else "<" if value < 0 else "=",))
        for part, value in zip(children(task.slot("place")), (x, y), strict=True)
    )
    sheet.state(rules.SIGNS, "Look at the sign of each coordinate", listed(signs))
    turn = math.atan2(y, x) % math.tau / (math.tau / 4)
    if number := _QUADRANTS.get((sp.sign(x), sp.sign(y))):
        agreed, words = number == math.ceil(turn), f"Quadrant {_NUMERALS[number]}"
        shown = Num(str(number))
        return sheet.finish(sp.S(number), shown, "points", agreed, BY_GEOMETRY, answer_words=words)
    where = "origin" if x == y else "y-axis" if x == 0 else "x-axis"
    words = f"It is {'at' if x == y else 'on'} the {where}, in no quadrant"
    return sheet.verdict(where, words, "points", math.isclose(turn, round(turn)))


def _axis_by_axis(
    sheet: Sheet, say: str, formula: str, places: dict[str, Node], **fixed: object
) -> sp.Matrix:
    columns = [point(node) for node in places.values()]
    if len({len(column) for column in columns}) > 1 or len(columns[0]) > 3:
        raise CannotSolve("The points must be all in the plane or all in space.")
    rows = zip("xyz", zip(*columns, strict=True), strict=False)
    found = sp.Matrix(
        [
            sheet.calculate(
                rules.SHARE_OF_THE_WAY,
                f"{say} for {axis}",
                axis,
                formula,
                **dict(zip(places, row, strict=True)),
                **fixed,
            )
            for axis, row in rows
        ]
    )
    sheet.state(rules.SHARE_OF_THE_WAY, "Write them as a point", found)
    return found


def section_point(task: Task) -> Solution:
    """Divide a segment in a ratio."""
    sheet, (m, n) = Sheet(), map(to_sympy, children(task.slot("in_the_ratio")))
    n = -n if task.choice("divided") == "externally" else n
    ends = {"a": task.slot("start"), "b": task.slot("end")}
    found = _axis_by_axis(sheet, "Use the section formula", "(m*b + n*a)/(m + n)", ends, m=m, n=n)
    first, second = map(point, ends.values())
    agreed = sp.simplify(n * (found - first) - m * (second - found)).is_zero_matrix
    return sheet.conclude(found, "points", agreed, "measuring the two parts")


def other_end(task: Task) -> Solution:
    """Go as far again beyond the midpoint."""
    sheet, places = Sheet(), {"a": task.slot("one_end"), "m": task.slot("midpoint")}
    found = _axis_by_axis(sheet, "Go as far again", "m + (m - a)", places)
    start, middle = (sp.Point(*point(node)) for node in places.values())
    return sheet.conclude(
        found, "points", start.midpoint(sp.Point(*found)).equals(middle), BY_GEOMETRY
    )


def centroid(task: Task) -> Solution:
    if len(task.given) != 3:
        raise CannotSolve("I need the three corners of a triangle.")
    sheet, corners = Sheet(), dict(zip("abc", task.given, strict=True))
    found = _axis_by_axis(sheet, "Take the mean", "(a + b + c)/3", corners)
    a, b, c = (sp.Point(*point(node)) for node in task.given)
    agreed = (a + (b.midpoint(c) - a) * sp.Rational(2, 3)).equals(sp.Point(*found))
    return sheet.conclude(found, "points", agreed, BY_GEOMETRY)


def _shoelace(sheet: Sheet, task: Task) -> tuple[sp.Expr, list[sp.Point]]:
    corners = [point(node, 2) for node in task.given]
    if len(corners) < 3:
        raise CannotSolve("I need at least three points.")
    pairs = pairwise([*corners, corners[0]])
    say = "Cross-multiply this corner with the next"
    parts = [
        sheet.calculate(rules.SHOELACE, say, "", "a*d - b*c", a=a, b=b, c=c, d=d)
        for (a, b), (c, d) in pairs
    ]
    area = sheet.calculate(
        rules.SHOELACE, "Add these, and halve the size", "A", "abs(s)/2", s=sum(parts)
    )
    return area, [sp.Point(*corner) for corner in corners]


def polygon_area(task: Task) -> Solution:
    sheet = Sheet()
    area, corners = _shoelace(sheet, task)
    if len(corners) > 3 and not sp.Polygon(*corners).is_convex():
        raise CannotSolve("Give the corners in order round a shape with no dents.")
    fan = pairwise(corners[1:])
    measured = sum(p.distance(q) * sp.Line(p, q).distance(corners[0]) / 2 for p, q in fan)
    return sheet.conclude(area, "points", area.equals(measured), "base times height")


def collinear(task: Task) -> Solution:
    if len(task.given) != 3:
        raise CannotSolve("I test three points at a time.")
    sheet = Sheet()
    area, corners = _shoelace(sheet, task)
    if not area.is_number:
        raise CannotSolve("I need numbers for the coordinates.")
    words = "Yes: they enclose no area" if area == 0 else "No: they make a triangle"
    return sheet.verdict(area == 0, words, "points", sp.Point.is_collinear(*corners) == (area == 0))


def distance_to_line(task: Task) -> Solution:
    """Find how far a point, or a parallel line, is from a line."""
    sheet, start, line = Sheet(), task.slot("start"), task.slot("line")
    value, drawn = straight(line), constructed([line])
    if isinstance(start, Group):
        p, q = point(start, 2)
    elif (other := constructed([start])).is_parallel(drawn):
        p, q = other.p1
        sheet.state(rules.ON_THE_LINE, "Take a point on the first line", sp.Tuple(p, q))
    else:
        raise CannotSolve("Those lines aren't parallel, so they meet.")
    a, b, c = value.coeff(X), value.coeff(Y), value.subs({X: 0, Y: 0})
    say, formula = "Use |ap + bq + c|/√(a² + b²)", "abs(a*p + b*q + c)/sqrt(a^2 + b^2)"
    found = sheet.calculate(rules.SHORTEST, say, "d", formula, a=a, b=b, c=c, p=p, q=q)
    foot = drawn.projection(sp.Point(p, q))
    return sheet.conclude(found, "line_equations", found.equals(foot.distance((p, q))), BY_GEOMETRY)
