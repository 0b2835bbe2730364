"""The derivative of a function that is written out, to any order and at a point."""

import sympy as sp

from core.maths.build import ZERO, product_with_signs, total, unused_letter
from core.maths.errors import CannotSolve, TooBig
from core.maths.lists import in_words
from core.maths.steps import Claim, Solution, Trail
from core.maths.task import Task
from core.maths.topics.calculus.confirming import confirm_equal, derivative_of
from core.maths.topics.calculus.derivatives import rules
from core.maths.topics.calculus.derivatives.layers import Differentiator
from core.maths.topics.calculus.limits.approach import Approach
from core.maths.topics.calculus.limits.working import WITHOUT_DERIVATIVES, work_out_limit
from core.maths.topics.calculus.lines import neatest, same_terms, value_of, words, written
from core.maths.topics.calculus.reals import LogAbs, standard
from core.maths.topics.calculus.rules import TIDY
from core.maths.tree import (
    Add,
    Call,
    Derivative,
    Div,
    Integral,
    Limit,
    Neg,
    Node,
    Pow,
    Var,
    substitute,
    variables,
    walk,
)

MAX_ORDER = 12
SKILLS = {rules.PRODUCT: "product_rule", rules.QUOTIENT: "product_rule", rules.CHAIN: "chain_rule"}


def differentiate(question: Derivative, task: Task) -> Solution:
    """Differentiate as many times as is asked, by the method that is asked for."""
    if question.order > MAX_ORDER:
        raise TooBig(f"I can differentiate up to {MAX_ORDER} times.")
    x, body = question.variable, question.body
    if isinstance(body, Var) and body != x:
        raise CannotSolve(words("I need to know how {} depends on {}.", body, x))
    trail, checks = Trail(question), []
    for done in range(question.order):
        once = _once(derivative_of(body, x), task.method)
        checks.append(confirm_equal(derivative_of(body, x), once.line, task.conditions))
        if question.order == 1:
            trail = once
        else:
            left = question.order - done - 1
            after = Derivative(once.line, x, left) if left else once.line
            say = "Differentiate again" if done else "Differentiate once"
            trail.go(rules.AGAIN, say, after, Claim.EQUAL, tuple(once.steps))
        body = once.line
    skill = next((SKILLS[s.rule] for s in trail.steps if s.rule in SKILLS), "derivatives")
    confirmed_by = "differentiating numerically" if all(checks) else None
    assumed = held_constant(question.body, x)
    return Solution(
        standard(value_of(body)), body, tuple(trail.steps), skill, confirmed_by, assumed
    )


def held_constant(line: Node, *varying: Var) -> tuple[str, ...]:
    """Name the other letters, which are treated as constants."""
    names = [variable.name for variable in variables(line) if variable not in varying]
    if not names:
        return ()
    return (f"I treated {in_words(names)} as {'constants' if names[1:] else 'a constant'}.",)


def _once(question: Derivative, method: str | None) -> Trail:
    trail = Trail(question)
    if method == "first_principles":
        _from_first_principles(trail, question)
    elif method == "logarithmic" or (method is None and _is_varying_power(question)):
        _by_logarithms(trail, question)
    elif method is None:
        Differentiator(question.variable).work(trail)
        tidy(trail)
    else:
        raise CannotSolve("That method doesn't apply to a derivative.")
    return trail


def tidy(trail: Trail) -> None:
    """Finish with the neatest form of the line."""
    value = value_of(trail.line)
    if value.has(sp.nan, sp.I):
        raise CannotSolve("That function has no real derivative.")
    if not same_terms(line := written(neatest(value)), trail.line):
        trail.go(TIDY, "Simplify", line, Claim.EQUAL)


def _is_varying_power(question: Derivative) -> bool:
    body, x = question.body, question.variable
    return isinstance(body, Pow) and x in variables(body.base) and x in variables(body.exponent)


def _by_logarithms(trail: Trail, question: Derivative) -> None:
    y, x = question.body, question.variable
    if any(isinstance(part, Integral) for part in walk(y)):
        raise CannotSolve("Logarithms don't help with that derivative.")
    symbol = value_of(x)
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(value_of(y))]
    logs = [exponent * _log(base, exponent, symbol) for base, exponent in powers]
    is_positive = not any(log.has(LogAbs) for log in logs)
    whole = Call("ln", (y if is_positive else Call("abs", (y,)),))
    say = "Take logarithms: if y is the function, then y′ = y × (ln y)′"
    trail.go(rules.LOGARITHMS, say, product_with_signs(y, Derivative(whole, x)), Claim.EQUAL)
    spread = total(written(log) for log in logs if log != 0)
    trail.go(
        rules.LOGARITHMS,
        "Use the log laws",
        product_with_signs(y, Derivative(spread, x)),
        Claim.EQUAL,
    )
    Differentiator(x).work(trail)
    rate = Trail(Derivative(spread, x))
    Differentiator(x).work(rate)
    trail.go(TIDY, "Simplify", product_with_signs(y, written(value_of(rate.line))), Claim.EQUAL)


def _log(base: sp.Expr, exponent: sp.Expr, x: sp.Symbol) -> sp.Expr:
    must_be_positive = exponent.has(x) or (exponent.is_Rational and exponent.q % 2 == 0)
    return sp.log(base) if must_be_positive else LogAbs(base)


def _from_first_principles(trail: Trail, question: Derivative) -> None:
    body, x = question.body, question.variable
    h = unused_letter("hk", question)
    chord = Div(Add((substitute(body, {x: Add((x, h))}), Neg(body))), h)
    say = words("Use the definition: the limit of (f({0} + {1}) − f({0}))/{1}", x, h)
    trail.go(rules.DEFINITION, say, Limit(chord, h, ZERO), Claim.EQUAL)
    if (
        work_out_limit(
            trail, Approach(value_of(h), sp.S.Zero), value_of(chord), WITHOUT_DERIVATIVES
        )
        is None
    ):
        raise CannotSolve("I can't work that one out from first principles.")
