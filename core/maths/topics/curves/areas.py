"""The area between a curve and the horizontal axis, or between two curves."""

from dataclasses import replace
from itertools import pairwise

import sympy as sp

from core.maths.build import ZERO
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Claim, Solution, Step
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.curves import rules
from core.maths.topics.curves.curve import Curve
from core.maths.tree import Add, Integral, Neg, Node, Relation, equation, substitute

BELOW_THE_AXIS = "I counted area below the axis as positive."


def area(task: Task) -> Solution:
    """Cut the region wherever its edges cross, and integrate top minus bottom over each piece."""
    curve, (first, second) = Curve.of(task), (*task.given, ZERO)[:2]
    crossings, meeting = curve.meeting(first, second)
    cuts = list(crossings)
    if task.conditions:
        cuts = sorted({*cuts, *curve.domain(ZERO).answer.boundary}, key=float)
    if len(cuts) < 2 or not all(cut.is_finite for cut in cuts):
        raise CannotSolve("That doesn't close off a region. Give me the limits.")
    if not sp.Interval.open(cuts[0], cuts[-1]).is_subset(curve.domain(Add((first, second))).answer):
        raise CannotSolve("The curve has a gap between those limits.")
    pieces = [_piece(curve, first, second, low, high) for low, high in pairwise(cuts)]
    line = pieces[0] if len(pieces) == 1 else Add(tuple(pieces))
    integral = curve.ask(Task("integrate", (line,)))
    steps = [Step(rules.AREA, "Integrate the top edge minus the bottom", first, line, Claim.ASIDE)]
    if len(pieces) > 1 or not task.conditions:
        say = f"Find where the edges meet: {plain(equation(first, second))}"
        steps.insert(
            0, Step(rules.CROSSINGS, say, first, meeting.shown, Claim.ASIDE, meeting.steps)
        )
    dips = second == ZERO and any(piece.body != first for piece in pieces)
    return replace(
        integral,
        steps=(*steps, *integral.steps) if integral.steps else (),
        confirmed_by=curve.confirmed_by,
        assumed=(*integral.assumed, *[BELOW_THE_AXIS] * dips),
    )


def _piece(curve: Curve, first: Node, second: Node, low: sp.Expr, high: sp.Expr) -> Integral:
    middle: dict[Node, Node] = {curve.x: from_sympy((low + high) / 2)}
    is_above = holds_at(substitute(Relation((first, second), (">",)), middle), {})
    if is_above is None:
        raise CannotSolve("I can't tell which edge is on top.")
    top, bottom = (first, second) if is_above else (second, first)
    height = top if bottom == ZERO else Neg(bottom) if top == ZERO else Add((top, Neg(bottom)))
    return Integral(height, curve.x, from_sympy(low), from_sympy(high))
