"""The equation of a straight line, from whatever fixes it, in the form that is asked for."""

from collections.abc import Sequence
from typing import Any

import sympy as sp

from core.maths.build import ZERO, negative, product_minus_first, total_without_zeros
from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates import rules
from core.maths.topics.coordinates.sheet import (
    BY_GEOMETRY,
    Sheet,
    X,
    Y,
    as_equation,
    curve,
    degree,
    filled,
    in_order,
    point,
    same_as,
    whole,
    written,
)
from core.maths.tree import Group, Node, Var, equation

FORMS = {
    "slope_intercept": "in the form y = mx + c",
    "point_slope": "in point-slope form",
    "standard": "in the form ax + by = c",
    "general": "in the form ax + by + c = 0",
}
UPRIGHT = sp.nan  # the gradient of a vertical line
NOT_FIXED = "A line is fixed by two points, or by one point and its direction."


def straight(node: Node) -> Any:
    """Give what is zero on a line."""
    value = curve(node)
    if degree(value) != 1:
        raise CannotSolve("That isn't the equation of a straight line.")
    return value


def constructed(given: Sequence[Node]) -> sp.Line:
    """Give SymPy's geometry a line, from its equation or from two points on it."""
    if len(given) == 2:
        return sp.Line(*(sp.Point(*point(node, 2)) for node in given))
    value = straight(given[0])
    foot = -value.subs({X: 0, Y: 0}) / (value.coeff(X) ** 2 + value.coeff(Y) ** 2)
    start = sp.Point(foot * value.coeff(X), foot * value.coeff(Y))
    return sp.Line(start, start + sp.Point(value.coeff(Y), -value.coeff(X)))


def gradient_of(sheet: Sheet, given: Sequence[Node], name: str = "m") -> Any:
    """Show how to find a line's gradient, from its equation or from two points on it."""
    if len(given) == 2 and all(isinstance(node, Group) for node in given):
        (a, b), (c, d) = (point(node, 2) for node in given)
        if (a, b) == (c, d):
            raise CannotSolve("Those are the same point, so they don't fix a line.")
        if a == c:
            sheet.state(rules.LEVEL, "Both have the same x, so the line is vertical", same_as(X, a))
            return UPRIGHT
        say = "Divide the change in y by the change in x"
        return sheet.calculate(rules.RISE_OVER_RUN, say, name, "(d-b)/(c-a)", a=a, b=b, c=c, d=d)
    if len(given) != 1:
        raise CannotSolve(NOT_FIXED)
    value = straight(given[0])
    if not value.has(Y):
        sheet.state(rules.LEVEL, "There is no y, so the line is vertical", _solved(value))
        return UPRIGHT
    if as_equation(given[0]).sides != written(_solved(value)).sides:  # type: ignore[attr-defined]
        _rearrange(sheet, value)
    slope = _solved(value).rhs.coeff(X)
    return sheet.calculate(
        rules.READ_OFF, "Read off the number that multiplies x", name, "a", a=slope
    )


def _solved(value: Any) -> sp.Eq:
    subject = Y if value.has(Y) else X
    return same_as(subject, sp.expand(subject - value / value.coeff(subject)))


def _rearrange(sheet: Sheet, value: Any) -> None:
    size = value.coeff(Y)
    if size not in (0, 1):
        alone = same_as(size * Y, size * Y - value)
        sheet.state(rules.Y_ALONE, "Get the term in y on its own", alone)
    sheet.state(rules.Y_ALONE, f"Make {'y' if size else 'x'} the subject", _solved(value))


def _direction(sheet: Sheet, task: Task) -> tuple[Any, sp.Point]:
    """Find the gradient that the line must have. Beside it is a direction, for the check."""
    reference = (
        task.slots("parallel_to") or task.slots("perpendicular_to") or task.slots("bisecting")
    )
    if slope := task.optional("gradient"):
        return to_sympy(slope), sp.Point(1, to_sympy(slope))
    if not reference:
        through = task.slots("through")
        return gradient_of(sheet, through), constructed(through).direction
    known, line = gradient_of(sheet, reference, "m_1"), constructed(reference)
    if task.slots("parallel_to"):
        if known is not UPRIGHT:
            sheet.calculate(
                rules.PARALLEL, "A parallel line has the same gradient", "m", "a", a=known
            )
        return known, line.direction
    return at_right_angles(sheet, known), line.perpendicular_line(line.p1).direction


def at_right_angles(sheet: Sheet, slope: Any) -> Any:
    """Show the gradient of a perpendicular line."""
    if slope == 0:
        return UPRIGHT
    if slope is UPRIGHT:
        return sheet.calculate(rules.LEVEL, "A perpendicular line is horizontal", "m", "0")
    return sheet.calculate(
        rules.PERPENDICULAR, "Take the negative reciprocal", "m", "-1/a", a=slope
    )


def line_equation(task: Task) -> Solution:
    """Find the gradient, put it with a point into y − y₁ = m(x − x₁), and rearrange."""
    sheet, places = Sheet(), [point(node, 2) for node in task.slots("through")]
    if ends := [point(node, 2) for node in task.slots("bisecting")]:
        places.append(sum(ends, sp.zeros(2, 1)) / 2)
        sheet.state(rules.HALFWAY, "Find the midpoint", places[-1])
    if len(places) + len(set(task.names) - {"through"}) != 2 or not places:
        raise CannotSolve(NOT_FIXED)
    (a, b), (slope, direction) = places[0], _direction(sheet, task)
    if slope is UPRIGHT or slope == 0:
        value, kind = (X - a, "vertical") if slope is UPRIGHT else (Y - b, "horizontal")
        sheet.state(rules.LEVEL, f"Write the {kind} line through the point", _solved(value))
    else:
        value = sp.expand(Y - b - slope * (X - a))
        if a == 0 and task.choice("form") != "point_slope":
            sheet.state(
                rules.POINT_SLOPE, "Put m and the y-intercept into y = mx + c", _solved(value)
            )
        else:
            line = filled("y - b = m*(x - a)", a=a, b=b, m=slope)
            sheet.state(rules.POINT_SLOPE, "Put m and the point into y − y₁ = m(x − x₁)", line)
    if task.choice("form") == "point_slope" and value.has(X) and value.has(Y):
        across, up = (
            total_without_zeros((Var(n), negative(from_sympy(v)))) for n, v in (("x", a), ("y", b))
        )
        shown: Node = equation(up, product_minus_first((from_sympy(slope), across)))
        sheet.state(rules.POINT_SLOPE, "Tidy the signs", shown)
    else:
        shown = _in_form(sheet, value, task.choice("form"))
    start = sp.Segment(*map(tuple, ends)).midpoint if ends else sp.Point(a, b)
    return _finished(sheet, shown, (start, start + direction))


def line_form(task: Task) -> Solution:
    """Rearrange the equation of a line."""
    sheet, form = Sheet(), task.choice("form") or "slope_intercept"
    value = straight(task.slot("line"))
    if form == "slope_intercept":
        _rearrange(sheet, value)
    return _finished(sheet, _in_form(sheet, value, form), constructed(task.given).points)


def _in_form(sheet: Sheet, value: Any, form: str | None) -> Node:
    if form in ("standard", "general"):
        number, terms = whole(value).as_independent(X, Y, as_Add=True)
        left, right = (terms, from_sympy(-number)) if form == "standard" else (terms + number, ZERO)
        shown: Node = equation(in_order(left), right)
        sheet.state(rules.LINE_FORM, "Clear any fractions, and collect the terms", shown)
    else:
        shown = written(_solved(value))
        sheet.state(rules.Y_ALONE, "Multiply out, and make y the subject", shown)
    return shown


def _finished(sheet: Sheet, shown: Node, places: Sequence[sp.Point]) -> Solution:
    left, right = map(to_sympy, as_equation(shown).sides)
    gaps = ((left - right).subs({X: p.x, Y: p.y}, simultaneous=True) for p in places)
    agreed = all(sp.simplify(gap) == 0 for gap in gaps)
    return sheet.finish(same_as(left, right), shown, "line_equations", agreed, BY_GEOMETRY)
