"""Equations of lines and planes, and the distances, angles and meetings between them."""

from typing import Any

import sympy as sp

from core.maths.build import ZERO, negative, total_without_zeros
from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.features import in_degrees
from core.maths.topics.coordinates.sheet import (
    BY_GEOMETRY,
    Sheet,
    filled,
    near,
    point,
    same_as,
    whole,
    written,
)
from core.maths.topics.space import rules
from core.maths.topics.space.flats import AXES, Flat, flat
from core.maths.tree import Add, Call, Div, Mul, Relation, Var, equation

SKILL = "lines_and_planes"
NOT_FIXED = "Those facts don't fix exactly one. Is one missing, or copied wrongly?"
_T = sp.Symbol("t", real=True)


def _between(sheet: Sheet, start: Any, end: Any) -> Any:
    line = equation(filled("b - a", a=start, b=end), written(end - start))
    sheet.write(rules.JOIN, "Subtract to get the vector from one point to the other", line)
    return end - start


def _across(sheet: Sheet, first: Any, second: Any) -> Any:
    line = equation(Call("cross", (written(first), written(second))), written(first.cross(second)))
    sheet.write(rules.NORMAL, "Take the cross product, which is perpendicular to both", line)
    return first.cross(second)


def _dot(sheet: Sheet, say: str, first: Any, second: Any) -> Any:
    product = Call("dot", (written(first), written(second)))
    return sheet.calculate(rules.ALONG, say, "", "p", p=product)


def _direction(sheet: Sheet, task: Task, kind: str) -> tuple[Any, list[Any]]:
    """Find a line's direction or a plane's normal, from vectors along it or square to it."""
    places = [point(node, 3) for node in task.slots("through")]
    joins = [_between(sheet, places[0], other) for other in places[1:]]
    along, square = (joins, []) if kind == "line" else ([], joins)
    for slot in ("parallel_to", "perpendicular_to"):
        for other in map(flat, task.slots(slot)):
            way = other.place if other.kind == "point" else other.way
            is_alike = (other.kind == "plane") == (kind == "plane")
            (along if is_alike == (slot == "parallel_to") else square).append(way)
    if (len(along), len(square)) not in ((1, 0), (0, 2)):
        raise CannotSolve(NOT_FIXED)
    way = along[0] if along else _across(sheet, *square)
    if way.is_zero_matrix or way.free_symbols:
        raise CannotSolve(NOT_FIXED)
    sheet.state(rules.NORMAL, f"This is the {'normal' if kind == 'plane' else 'direction'}", way)
    return way, places


def _fits(task: Task, found: Any) -> bool:
    """Test the answer against each given, by SymPy's geometry."""
    for slot, other in zip(task.names, map(flat, task.given), strict=True):
        if slot == "through":
            fits = near(found.distance(other.constructed), 0)
        else:
            drawn = (
                sp.Line3D((0, 0, 0), other.constructed)
                if other.kind == "point"
                else other.constructed
            )
            fits = near(_measured_angle(found, drawn), 0 if slot == "parallel_to" else sp.pi / 2)
        if not fits:
            return False
    return True


def _measured_angle(first: Any, second: Any) -> Any:
    first, second = (second, first) if isinstance(second, sp.Plane) else (first, second)
    angle = abs(first.angle_between(second))
    return min(angle, sp.pi - angle)


def plane_equation(task: Task) -> Solution:
    sheet = Sheet()
    normal, (place, *_) = _direction(sheet, task, "plane")
    level = _dot(sheet, "Dot the normal with a point on the plane", normal, place)
    number, terms = whole(normal.dot(AXES) - level).as_independent(*AXES, as_Add=True)
    found = same_as(terms, -number)
    sheet.state(rules.NORMAL, "Write the equation, with the normal for its coefficients", found)
    return sheet.conclude(found, SKILL, _fits(task, flat(written(found)).constructed), BY_GEOMETRY)


def line_equation(task: Task) -> Solution:
    sheet = Sheet()
    way, (place, *_) = _direction(sheet, task, "line")
    shown = equation(Var("r"), Add((written(place), Mul((Var("t"), written(way))))))
    sheet.write(rules.JOIN, "Start at the point, and add any multiple of the direction", shown)
    if task.choice("form") == "cartesian" and all(way):
        sides = (
            Div(total_without_zeros((from_sympy(axis), negative(from_sympy(at)))), from_sympy(step))
            for axis, at, step in zip(AXES, place, way, strict=True)
        )
        shown = Relation(tuple(sides), ("=", "="))
        sheet.write(rules.JOIN, "Make t the subject for each coordinate", shown)
    answer = sp.Tuple(*map(same_as, AXES, place + _T * way))
    return sheet.finish(answer, shown, SKILL, _fits(task, flat(shown).constructed), BY_GEOMETRY)


def _pair(task: Task) -> list[Flat]:
    return sorted(
        map(flat, task.given), key=lambda each: ("point", "line", "plane").index(each.kind)
    )


def distance(task: Task) -> Solution:
    """Project the join of the two onto the direction that is perpendicular to both."""
    sheet, (first, second) = Sheet(), _pair(task)
    if second.kind == "point":
        raise CannotSolve("I need a line or a plane there.")
    is_skew = first.kind == second.kind == "line" and any(first.way.cross(second.way))
    is_tilted = first.kind == "plane" and any(first.way.cross(second.way))
    if is_tilted or ((first.kind, second.kind) == ("line", "plane") and first.way.dot(second.way)):
        raise CannotSolve("Those aren't parallel, so they meet.")
    join = _between(sheet, second.place, first.place)
    way = _across(sheet, first.way, second.way) if is_skew else second.way
    if is_skew or second.kind == "plane":
        top = _dot(sheet, "Dot the join with the normal", join, way)
    else:
        top = _across(sheet, join, way)
    say = "Divide its size by the length of that direction"
    found = sheet.calculate(rules.ALONG, say, "d", "abs(p)/abs(n)", p=top, n=way)
    return sheet.conclude(
        found, SKILL, near(found, _least_gap(first, second)), "finding the nearest points"
    )


def _least_gap(first: Flat, second: Flat) -> float:
    """Fit the nearest points by least squares."""
    spans = [each.way for each in (first, second) if each.kind == "line"]
    spans += second.way.T.nullspace() if second.kind == "plane" else []
    basis, join = (
        sp.Matrix.hstack(*sp.Matrix.hstack(*spans).columnspace()),
        first.place - second.place,
    )
    return float((basis * basis.solve_least_squares(join) - join).norm())


def angle(task: Task) -> Solution:
    sheet, (first, second) = Sheet(), _pair(task)
    if first.kind == "point":
        raise CannotSolve("I need lines or planes to find an angle.")
    dot = _dot(
        sheet, "Dot the direction of each line, or the normal of each plane", first.way, second.way
    )
    name, inverse = ("cos", sp.acos) if first.kind == second.kind else ("sin", sp.asin)
    ratio = sheet.calculate(
        rules.ALONG,
        "Divide its size by the two lengths",
        f"{name}(theta)",
        "abs(p)/(a*b)",
        p=dot,
        a=first.way.norm(),
        b=second.way.norm(),
    )
    return in_degrees(
        sheet, inverse(ratio), _measured_angle(first.constructed, second.constructed), SKILL
    )


def meeting(task: Task) -> Solution:
    """Find where a line meets a plane or another line."""
    sheet, (line, other) = Sheet(), _pair(task)
    if line.kind != "line":
        raise CannotSolve("I find where a line meets a plane, or another line.")
    general = line.place + _T * line.way
    sheet.state(rules.JOIN, "Write a general point on the line", general)
    gap = general - other.place
    conditions = [other.way.dot(gap)] if other.kind == "plane" else list(other.way.cross(gap))
    found = sp.solve(conditions, _T, dict=True)
    if not found or any(sp.expand(each.subs(found[0])) for each in conditions):
        raise CannotSolve("Those don't meet in exactly one point.")
    needed = next(each for each in conditions if each.has(_T))
    sheet.write(
        rules.MEET, f"It must also be on the {other.kind}", equation(from_sympy(needed), ZERO)
    )
    sheet.state(rules.MEET, "Solve for t", same_as(_T, found[0][_T]))
    sheet.state(rules.MEET, "Put t back into the general point", place := general.subs(found[0]))
    agreed = other.constructed.intersection(line.constructed) == [sp.Point3D(*place)]
    return sheet.conclude(place, SKILL, agreed, BY_GEOMETRY)
