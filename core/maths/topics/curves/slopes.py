"""Stationary points and turning points."""

import sympy as sp

from core.maths.build import ZERO
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Claim, Solution, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.curves import rules
from core.maths.topics.curves.curve import Curve
from core.maths.tree import Group, Node, Relation, equation, substitute, variables

NUDGE = sp.Rational(1, 10**6)


def stationary_points(task: Task) -> Solution:
    """Find the points where the gradient is zero; for turning points, where it changes sign."""
    curve = Curve.of(task)
    gradient, domain = curve.gradient(), curve.domain(curve.formula).answer
    if not variables(gradient.shown):
        raise CannotSolve("That is a straight line, with the same gradient everywhere.")
    turning = task.goal == "turning_points"
    if turning and not domain.interior.is_subset(curve.domain(gradient.shown).answer):
        raise CannotSolve("That graph may turn at a sharp corner, which I can't look for.")
    places, level = curve.meeting(gradient.shown, ZERO)
    flat = equation(gradient.shown, ZERO)
    steps = [
        *gradient.steps,
        Step(rules.LEVEL, "The graph is level where this is zero", flat, flat, Claim.ASIDE),
        *level.steps,
    ]
    points: list[Node] = []
    for place in filter(domain.__contains__, places):
        named = equation(curve.x, from_sympy(place))
        if turning and not _changes_sign(curve, gradient.shown, place):
            say = "The gradient has the same sign on each side, so it doesn't turn here"
            steps.append(Step(rules.LEVEL, say, flat, named, Claim.ASIDE))
            continue
        height = curve.value(curve.formula, place)
        points.append(Group("tuple", (named.sides[1], from_sympy(height.answer))))
        say = f"Put {plain(named)} into {plain(curve.formula)}"
        steps.append(Step(rules.HEIGHT, say, named, points[-1], Claim.ASIDE, height.steps))
    shown = points[0] if len(points) == 1 else Group("list" if points else "set", tuple(points))
    answer = sp.FiniteSet(*(sp.Tuple(*to_sympy(point)) for point in points))
    words = "" if points else "There are none"
    return Solution(answer, shown, tuple(steps), "maxima_minima", curve.confirmed_by, (), words)


def _changes_sign(curve: Curve, gradient: Node, place: sp.Expr) -> bool:
    sides = (substitute(gradient, {curve.x: from_sympy(place + way * NUDGE)}) for way in (-1, 1))
    return len({holds_at(Relation((side, ZERO), (">",)), {}) for side in sides} - {None}) == 2
