"""What an equation says of its graph: gradient, intercepts, and how two lines lie."""

from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.coordinates import rules
from core.maths.topics.coordinates.equations import (
    UPRIGHT,
    at_right_angles,
    constructed,
    gradient_of,
)
from core.maths.topics.coordinates.sheet import (
    BY_GEOMETRY,
    PUT_BACK,
    Sheet,
    X,
    Y,
    as_equation,
    curve,
    degree,
    lies_on,
    listed,
    near,
    point,
    written,
)
from core.maths.tree import Call, Group, Node, Num, Var, equation, substitute, variables

FEATURES = ("gradient", "parallel_gradient", "perpendicular_gradient", "x_intercept", "y_intercept")
_LIES = {
    "parallel": "They are parallel",
    "perpendicular": "They are perpendicular",
    "neither": "They are neither parallel nor perpendicular",
    "same": "They are the same line",
}


def line_features(task: Task) -> Solution:
    """Find gradients of a line, and the intercepts of any curve."""
    sheet, checks = Sheet(), []
    found: dict[str, list[Any]] = {}
    if not task.find:
        raise CannotSolve("Tell me what to find about that line.")
    slope = gradient_of(sheet, task.given) if any("gradient" in n for n in task.find) else None
    for name in task.find:
        if "gradient" in name:
            line, is_turned = constructed(task.given), name == "perpendicular_gradient"
            found[name] = [value := at_right_angles(sheet, slope) if is_turned else slope]
            drawn = (line.perpendicular_line(line.p1) if is_turned else line).slope
            checks.append(drawn.is_infinite if value is UPRIGHT else drawn.equals(value))
        elif len(task.given) == 1:
            found[name] = _intercepts(sheet, task.given[0], name[0])
            checks += [lies_on(task.given[0], place) for place in found[name]]
        else:
            raise CannotSolve("I need the line's equation to find its intercepts.")
    method = PUT_BACK if slope is None else BY_GEOMETRY
    if list(found.values()) == [[UPRIGHT]]:
        words = "Undefined: the line is vertical"
        return sheet.finish(
            UPRIGHT, written(UPRIGHT), "straight_lines", all(checks), method, answer_words=words
        )
    return sheet.report(found, "straight_lines", all(checks), method)


def _intercepts(sheet: Sheet, given: Node, axis: str) -> list[Any]:
    letter, other = (X, Y) if axis == "x" else (Y, X)
    left = curve(given).subs(other, 0)
    if left == 0:
        raise CannotSolve(f"That graph runs along the {axis}-axis.")
    line = substitute(as_equation(given), {Var(other.name): Num("0")})
    rule = rules.ON_THE_X_AXIS if axis == "x" else rules.ON_THE_AXIS
    sheet.write(rule, f"For the {axis}-intercept, put in {other.name} = 0", line)
    if Var(axis) not in variables(line) or not left.has(letter) or left.has(sp.zoo, sp.nan):
        return []
    roots = sheet.solve([line], [Var(axis)]).answer
    if not (isinstance(roots, sp.FiniteSet) or roots is sp.S.EmptySet):
        raise CannotSolve("That graph meets the axis too often for me to list.")
    places = [sp.Tuple(root, 0) if axis == "x" else sp.Tuple(0, root) for root in roots]
    if places:
        sheet.state(rule, "Write the coordinates", listed(places))
    return places


def _two_gradients(sheet: Sheet, task: Task) -> tuple[Any, Any, sp.Line, sp.Line]:
    first, second = task.slots("first_line"), task.slots("second_line")
    slopes = gradient_of(sheet, first, "m_1"), gradient_of(sheet, second, "m_2")
    return (*slopes, constructed(first), constructed(second))


def compare_lines(task: Task) -> Solution:
    """Tell parallel from perpendicular by the gradients."""
    sheet = Sheet()
    m, n, first, second = _two_gradients(sheet, task)
    if m == n:
        lie = "same" if first.contains(second.p1) else "parallel"
    elif UPRIGHT in (m, n):
        lie = "perpendicular" if 0 in (m, n) else "neither"
    else:
        both = sheet.calculate(rules.PERPENDICULAR, "Multiply the gradients", "", "a*b", a=m, b=n)
        lie = "perpendicular" if both == -1 else "neither"
    drawn = first.is_parallel(second), first.is_perpendicular(second)
    agreed = drawn == (lie in ("same", "parallel"), lie == "perpendicular")
    if asked := task.choice("whether"):
        words = f"{'Yes' if lie == asked else 'No'}. {_LIES[lie]}"
        return sheet.verdict(lie == asked, words, "line_equations", agreed)
    return sheet.verdict(lie, _LIES[lie], "line_equations", agreed)


def angle_of_lines(task: Task) -> Solution:
    """Find the acute angle between two lines, in degrees."""
    sheet = Sheet()
    m, n, first, second = _two_gradients(sheet, task)
    if UPRIGHT in (m, n):
        angle = sp.S.Zero if m == n else sp.pi / 2 - sp.atan(abs(n if m is UPRIGHT else m))
    elif m * n == -1:
        angle = sp.pi / 2
    else:
        say, formula = "Use the formula for the angle", "abs((a - b)/(1 + a*b))"
        angle = sp.atan(sheet.calculate(rules.TILT, say, "tan(theta)", formula, a=m, b=n))
    return in_degrees(sheet, angle, first.smallest_angle_between(second), "line_equations")


def in_degrees(sheet: Sheet, angle: Any, measured: Any, skill: str) -> Solution:
    """Finish with an angle: exact if it is a whole number of degrees, and otherwise to 1 place."""
    size = sp.simplify(angle * 180 / sp.pi)
    shown = Call("degrees", (from_sympy(size) if size.is_Rational else Num(f"{float(size):.1f}"),))
    sheet.write(rules.TILT, "Find the angle", equation(Var("theta"), shown))
    if not size.is_Rational:
        sheet.assumed.append("I gave the angle in degrees, to 1 decimal place.")
    return sheet.finish(size, shown, skill, near(angle, measured), BY_GEOMETRY)


def is_linear(task: Task) -> Solution:
    """Decide whether an equation can be written as y = mx + c."""
    sheet, given = Sheet(), task.slot("equation")
    value = curve(given)
    heights = sp.solve(value, Y)
    if len(heights) == 1 and degree(value) != 1 and degree(heights[0]) in (0, 1):
        raise CannotSolve("That is a line only where it is defined, so it depends on your book.")
    linear = degree(value) == 1 and value.has(Y)
    if not heights:
        sheet.state(rules.Y_ALONE, "It cannot be solved for y", as_equation(given))
    else:
        solved = (equation(Var("y"), from_sympy(sp.expand(height))) for height in heights)
        sheet.state(
            rules.Y_ALONE, "Make y the subject, and compare with y = mx + c", listed(solved)
        )
    agreed = linear == (len(heights) == 1 and sp.simplify(heights[0].diff(X, 2)) == 0)
    words = "Yes, it is linear" if linear else "No, it is not a linear function"
    return sheet.verdict(linear, words, "straight_lines", agreed)


def is_on_curve(task: Task) -> Solution:
    """Put a point into an equation."""
    sheet, given, place = Sheet(), task.slot("curve"), task.slot("place")
    if not isinstance(place, Group) or len(place.items) != 2:
        raise CannotSolve("I need a point in the plane.")
    curve(given)
    sides = []
    values: dict[Node, Node] = dict(zip((Var("x"), Var("y")), place.items, strict=True))
    for name, side in zip(("left", "right"), as_equation(given).sides, strict=True):
        say = f"Put the point into the {name} side"
        sides.append(sheet.calculate(rules.ON_THE_LINE, say, "", "a", a=substitute(side, values)))
    is_on = sp.simplify(sides[0] - sides[1]) == 0
    agreed = is_on == lies_on(given, point(place))
    words = "Yes: the two sides are equal" if is_on else "No: the two sides differ"
    return sheet.verdict(is_on, words, "straight_lines", agreed)
