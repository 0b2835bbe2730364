"""dy/dx, and higher derivatives, on a curve that is given by an equation."""

from dataclasses import replace

import sympy as sp

from core.maths.build import product_with_signs
from core.maths.errors import CannotSolve
from core.maths.steps import Claim, Solution, Trail
from core.maths.task import Task
from core.maths.topics.calculus.confirming import confirm_equal, derivative_of
from core.maths.topics.calculus.derivatives import rules
from core.maths.topics.calculus.derivatives.explicit import held_constant, tidy
from core.maths.topics.calculus.derivatives.layers import Differentiator
from core.maths.topics.calculus.lines import neatest, value_of, words, written
from core.maths.topics.calculus.points import evaluate_at, values_in
from core.maths.topics.calculus.reals import put, standard
from core.maths.topics.calculus.rules import PUT_IN
from core.maths.tree import (
    Add,
    Derivative,
    Div,
    Mul,
    Neg,
    Node,
    Relation,
    Var,
    equation,
    substitute,
)

MAX_ORDER = 3
RATE = Var("′")  # stands for dy/dx while the equation is solved for it


def differentiate_implicitly(task: Task) -> Solution:
    """Differentiate both sides of an equation, and solve for the derivative."""
    match task.given:
        case (Relation((left, right), ("=",)), Derivative(Var() as y, x, order)) if (
            order <= MAX_ORDER and task.method is None
        ):
            pass
        case _:
            raise CannotSolve("I need one equation, and the derivative that you want.")
    curve, rate = Add((left, Neg(right))), Derivative(y, x)
    trail = Trail(equation(left, right))
    first = result = _first_derivative(trail, left, right, y, x)
    by_partials = Neg(Div(Derivative(curve, x), Derivative(curve, y)))
    checks = [confirm_equal(by_partials, first, task.conditions)]
    for wanted in range(2, order + 1):
        along_curve = Add((derivative_of(result, x), Mul((derivative_of(result, y), first))))
        again = _next_derivative(result, rate, first)
        result = again.line
        checks.append(confirm_equal(along_curve, result, task.conditions))
        line = equation(Derivative(y, x, wanted), result)
        trail.go(rules.AGAIN, "Differentiate again", line, Claim.ASIDE, tuple(again.steps))
    solution = Solution(
        standard(value_of(result)),
        result,
        tuple(trail.steps),
        "implicit_differentiation",
        "differentiating numerically" if all(checks) else None,
        held_constant(curve, x, y),
    )
    if task.at:
        solution = evaluate_at(solution, _point_on(curve, y, task))
    return replace(solution, shown=equation(Derivative(y, x, order), solution.shown))


def _first_derivative(trail: Trail, left: Node, right: Node, y: Var, x: Var) -> Node:
    rate = Derivative(y, x)
    sides = (rate if side == y else derivative_of(side, x) for side in (left, right))
    say = words("Differentiate both sides, remembering that {} depends on {}", y, x)
    trail.go(rules.BOTH_SIDES, say, equation(*sides), Claim.ASIDE)
    Differentiator(x, y).work(trail, Claim.ASIDE)
    assert isinstance(trail.line, Relation)
    one, other = (value_of(substitute(side, {rate: RATE})) for side in trail.line.sides)
    difference, unknown = sp.expand_mul(one - other), value_of(RATE)
    coefficient, rest = difference.diff(unknown), -difference.subs(unknown, 0)
    if coefficient == 0:
        raise CannotSolve(words("That equation doesn't say how {} depends on {}.", y, x))
    if coefficient.could_extract_minus_sign() and rest.could_extract_minus_sign():
        coefficient, rest = -coefficient, -rest
    collected = equation(product_with_signs(written(coefficient), rate), written(rest))
    say = words("Collect the {} terms on the left, and the rest on the right", rate)
    trail.go(rules.ISOLATE, say, collected, Claim.ASIDE)
    result = written(neatest(rest / coefficient))
    trail.go(rules.ISOLATE, words("Divide by {}", coefficient), equation(rate, result), Claim.ASIDE)
    return result


def _next_derivative(previous: Node, rate: Derivative, first: Node) -> Trail:
    assert isinstance(rate.body, Var)
    trail = Trail(Derivative(previous, rate.variable))
    Differentiator(rate.variable, rate.body).work(trail, Claim.ASIDE)
    say = words("Put in {}", equation(rate, first))
    trail.go(PUT_IN, say, substitute(trail.line, {rate: first}), Claim.ASIDE)
    tidy(trail)
    return trail


def _point_on(curve: Node, y: Var, task: Task) -> dict[Node, Node]:
    """Complete the given point if need be, and make sure that it lies on the curve."""
    point = values_in(task)
    height = put(value_of(curve), {value_of(k): value_of(v) for k, v in point.items()})
    if y not in point:
        heights = sp.solveset(height, value_of(y), sp.S.Reals)
        if not isinstance(heights, sp.FiniteSet) or len(heights) != 1:
            raise CannotSolve(words("I need the value of {} at that point too.", y))
        return point | {y: written(heights.args[0])}
    if height.is_number and sp.simplify(height) != 0:
        raise CannotSolve("That point isn't on the curve.")
    return point
