"""A point in polar and in Cartesian coordinates."""

import cmath
from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.sheet import Sheet, filled, near, point
from core.maths.topics.polar import rules
from core.maths.tree import Call, Group, Node, Num, Var, children, equation

BY_PLOTTING = "converting back"
ONE_TURN = "I took the angle from 0 up to one full turn."


def length(sheet: Sheet, x: Any, y: Any) -> Any:
    return sheet.calculate(rules.LENGTH, "Use Pythagoras", "r", "sqrt(a^2 + b^2)", a=x, b=y)


def direction(sheet: Sheet, x: Any, y: Any, *, signed: bool = False) -> Any:
    """Find the angle from the positive x-axis: in (−π, π] if `signed`, and otherwise [0, 2π)."""
    if not (x.is_number and y.is_number) or x == y == 0:
        raise CannotSolve("I need a point of numbers, away from the origin, to find an angle.")
    if x == 0 or y == 0:
        angle = sp.atan2(y, x)
        return angle if signed or angle >= 0 else angle + 2 * sp.pi
    say = "Find the acute angle with the horizontal"
    acute = sp.atan(sheet.calculate(rules.DIRECTION, say, "tan(alpha)", "a/b", a=abs(y), b=abs(x)))
    above = acute if x > 0 else sp.pi - acute
    return above if y > 0 else -above if signed else 2 * sp.pi - above


def show_angle(sheet: Sheet, angle: Any, degrees: bool) -> tuple[Any, Node]:
    """Write the angle in the unit that is wanted. Give its number in that unit, and as written."""
    size = sp.expand(angle * 180 / sp.pi) if degrees else angle
    shown = Call("degrees", (from_sympy(size),)) if degrees else from_sympy(size)
    if degrees and not size.is_Rational:
        shown = Call("degrees", (Num(f"{float(size):.2f}"),))
        sheet.assumed.append("I gave the angle to 2 decimal places.")
    sheet.write(rules.DIRECTION, "Allow for where the point lies", equation(Var("theta"), shown))
    return size, shown


def to_polar(task: Task) -> Solution:
    sheet, (x, y) = Sheet(assumed=[ONE_TURN]), point(task.slot("place"), 2)
    r, angle = length(sheet, x, y), direction(sheet, x, y)
    size, shown = show_angle(sheet, angle, task.choice("angles") == "degrees")
    agreed = near(cmath.rect(r, angle), complex(x, y))
    pair = Group("tuple", (from_sympy(r), shown))
    return sheet.finish(sp.Tuple(r, size), pair, "polar_coordinates", agreed, BY_PLOTTING)


def to_cartesian(task: Task) -> Solution:
    sheet, (r, angle) = Sheet(), point(task.slot("place"), 2)
    size, turn = children(task.slot("place"))
    x, y = (
        sheet.calculate(
            rules.RESOLVE,
            f"Use {name} = r {wave} θ",
            name,
            "r*w",
            r=size,
            w=filled(f"{wave}(t)", t=turn),
        )
        for name, wave in (("x", "cos"), ("y", "sin"))
    )
    distance, phase = cmath.polar(complex(x, y) * (-1 if r < 0 else 1))
    agreed = near(distance, abs(r)) and (r == 0 or near(cmath.exp(1j * (phase - float(angle))), 1))
    return sheet.conclude(sp.Matrix([x, y]), "polar_coordinates", agreed, BY_PLOTTING)
