"""Solves a differential equation, and fits its constants to the starting values."""

import sympy as sp

from core.maths.build import compare
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.confirming import derivative_of
from core.maths.topics.calculus.lines import size
from core.maths.topics.curves.working import Calculus, is_near, number_at, tidied
from core.maths.topics.differential_equations import methods, rules
from core.maths.topics.differential_equations.equation import Equation, Start
from core.maths.topics.differential_equations.methods import A, B, C
from core.maths.tree import (
    Add,
    Derivative,
    Div,
    Group,
    Neg,
    Node,
    Relation,
    equation,
    substitute,
    variables,
)

PUTTING_BACK = "putting it back into the equation"
NO_FIT = "No solution that I found has those starting values."


def solve(task: Task) -> Solution:
    work, ode = Calculus(), Equation.of(task)
    if ode.gap.has(A, B, C):
        raise CannotSolve("I use A, B and C for the constants. Please give yours other letters.")
    if len(ode.starts) > ode.order:
        raise CannotSolve("That has more starting values than constants to fit them.")
    found = _general(work, ode, task.choice("by") == "factor")
    has_steps = bool(work.steps)
    if ode.starts:
        found = _fitted(work, ode, found)
    if isinstance(found, sp.Eq):
        shown, agreed = from_sympy(found), _holds_along(ode, found)
    else:
        shown = equation(ode.y, from_sympy(found))
        agreed = ode.is_solved_by(shown.sides[1], _nearby(ode))
        agreed = agreed and all(_starts_right(ode, shown.sides[1], each) for each in ode.starts)
    answer = to_sympy(shown)
    if place := task.optional("place"):
        if isinstance(found, sp.Eq) or found.has(A, B, C):
            raise CannotSolve("I need more starting values to find that.")
        answer = work.put(rules.FIT, ode.y, from_sympy(found), {ode.x: place})
        shown = from_sympy(answer)
    work.steps *= has_steps
    skill = "first_order_equations" if ode.order == 1 else "second_order_equations"
    return work.finish(answer, shown, skill, agreed, PUTTING_BACK)


def _general(work: Calculus, ode: Equation, by_factor: bool) -> sp.Expr | sp.Eq:
    ways = (methods.separating, methods.by_factor)[:: -1 if by_factor else 1]
    for way in (methods.directly, *ways, methods.auxiliary, methods.by_sympy):
        trial = Calculus()
        try:
            found = way(trial, ode)
        except CannotSolve:
            continue
        if found is not None:
            work.steps, work.all_confirmed = trial.steps, trial.all_confirmed
            return found
    raise CannotSolve("I couldn't solve that equation in terms of ordinary functions.")


def _nearby(ode: Equation) -> tuple[Node, ...]:
    """Keep the check near the start, since a solution need not reach far from it."""
    if not ode.starts or variables(ode.starts[0].place) or ode.coefficients:
        return ()
    place = to_sympy(ode.starts[0].place)
    low, high = (from_sympy(place + way * sp.Rational(1, 5)) for way in (-1, 1))
    return compare(ode.x, ">", low), compare(ode.x, "<", high)


def _fitted(work: Calculus, ode: Equation, general: sp.Expr | sp.Eq) -> sp.Expr | sp.Eq:
    x, y = to_sympy(ode.x), to_sympy(ode.y)
    start = ode.starts[0]
    at = {x: to_sympy(start.place), y: to_sympy(start.value)}
    if ode.order == 1 and not start.order and ode.slope.subs(y, at[y]) == 0:
        work.write(
            rules.FIT,
            "The rate is zero at that value, so it stays there",
            equation(ode.y, start.value),
        )
        return at[y]
    if isinstance(general, sp.Eq):
        needs = [sp.Eq(general.lhs.subs(at), general.rhs.subs(at), evaluate=False)]
    else:
        needs = [
            sp.Eq(
                general.diff(x, s.order).subs(x, to_sympy(s.place)),
                to_sympy(s.value),
                evaluate=False,
            )
            for s in ode.starts
        ]
    for each, need in zip(ode.starts, needs, strict=False):
        work.write(rules.FIT, f"Use {plain(each.written(ode.y))}", from_sympy(need))
    constants = [each for each in (A, B, C) if general.has(each)]
    fits = sp.solve([need.lhs - need.rhs for need in needs], constants, dict=True)
    if not fits:
        raise CannotSolve(NO_FIT)
    values = tuple(equation(from_sympy(name), from_sympy(value)) for name, value in fits[0].items())
    work.write(rules.FIT, "Solve", values[0] if len(values) == 1 else Group("list", values))
    found = general.subs(fits[0])
    if isinstance(found, sp.Eq):
        branches = [b for b in methods.explicit(found, y) if tidied(b.subs(at) - at[y]) == 0]
        found = branches[0] if len(branches) == 1 else found
    elif not ode.coefficients:
        found = min(sp.factor(found), tidied(found), key=size)
    line = from_sympy(found) if isinstance(found, sp.Eq) else equation(ode.y, from_sympy(found))
    work.write(rules.FIT, "Write the solution that fits", line)
    return found


def _starts_right(ode: Equation, formula: Node, start: Start) -> bool:
    if not start.order:
        return bool(agree(substitute(formula, {ode.x: start.place}), start.value))
    rate = Derivative(derivative_of(formula, ode.x).body, ode.x, start.order)
    others = {each.name: 0.7 for each in variables(Group("list", (formula, start.value)))}
    found = number_at(rate, **others | {ode.x.name: number_at(start.place)})
    return bool(is_near(found, number_at(start.value, **others)))


def _holds_along(ode: Equation, curve: sp.Eq) -> bool | None:
    """Check that every curve of the family has the gradient that the equation gives it."""
    constant = sp.solve(curve, C) if curve.has(C) else [curve.lhs - curve.rhs]
    if len(constant) != 1 or ode.order != 1:
        return None
    level = Add((from_sympy(constant[0]),))
    gradient = Neg(Div(Derivative(level, ode.x), Derivative(level, ode.y)))
    return agree(gradient, from_sympy(ode.slope))


def check(task: Task) -> Solution:
    """Say whether a function solves the equation, and has any starting values."""
    work, ode, formula = Calculus(), Equation.of(task), task.slot("solution")
    rates = [formula]
    for order in range(1, ode.order + 1):
        rates.append(work.derive(rates[-1], ode.x, Derivative(ode.y, ode.x, order)))
    values: dict[Node, Node] = {Derivative(ode.y, ode.x, k): rate for k, rate in enumerate(rates)}
    left, right = (substitute(side, values | {ode.y: formula}) for side in ode.line.sides)
    work.write(rules.PUT_IN, "Put them into the equation", equation(left, right))
    gap = sp.simplify(to_sympy(left) - to_sympy(right))
    sides: tuple[Node, ...] = tuple(from_sympy(tidied(to_sympy(side))) for side in (left, right))
    sides = (sides[1], sides[1]) if gap == 0 else sides
    work.write(rules.PUT_IN, "Simplify each side", Relation(sides, ("=" if gap == 0 else "!=",)))
    seen = ode.is_solved_by(formula)
    fits = gap == 0 and all(_starts_right(ode, formula, each) for each in ode.starts)
    words = "Yes, it is a solution" if fits else "No, it is not a solution"
    answer, agreed = sp.true if fits else sp.false, None if seen is None else seen == (gap == 0)
    skill, method = "first_order_equations", "differentiating by numbers"
    return work.finish(answer, from_sympy(answer), skill, agreed, method, answer_words=words)
