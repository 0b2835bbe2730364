"""Put an antiderivative into the form that a textbook gives."""

from collections import defaultdict

import sympy as sp

from core.maths.topics.calculus.integrals.moves import square_form
from core.maths.topics.calculus.integrals.search import split_constant
from core.maths.topics.calculus.lines import distributed, size
from core.maths.topics.calculus.reals import LogAbs

WORTH_FACTORISING = 4  # how much shorter a form with a common factor must be


def tidied(value: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """Give the shortest form. It may differ by a constant, which the + C absorbs."""
    value = value.replace(lambda part: part.is_Add and square_form(part, x) is not None, sp.expand)
    value = value.replace(lambda part: isinstance(part, LogAbs | sp.log), _tidy_log)
    terms = sp.Add.make_args(distributed(value))
    opened = sp.Add(*(_shed_constant(sp.powsimp(term, combine="exp"), x) for term in terms))
    forms = (opened, _gathered(opened, x), value)
    best = min((form.as_independent(x, as_Add=True)[1] for form in forms), key=size)
    factorised = best if best.is_rational_function(x) else sp.factor_terms(best)
    return factorised if size(factorised) + WORTH_FACTORISING < size(best) else best


def _tidy_log(log: sp.Expr) -> sp.Expr:
    inside = log.args[0]
    if inside.is_Pow and inside.exp.is_Rational:
        return inside.exp * LogAbs(inside.base)
    return log.func(min(inside, sp.together(inside), key=size))


def _shed_constant(term: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """ln|(x + √(x² − 9))/3| -> ln|x + √(x² − 9)|, and tan⁻¹(tan x) -> x."""
    times, call = split_constant(term, x)
    if isinstance(call, sp.atan) and isinstance(call.args[0], sp.tan):
        return times * call.args[0].args[0]
    if not isinstance(call, LogAbs | sp.log):
        return term
    inside = split_constant(sp.factor_terms(sp.together(call.args[0])), x)[1]
    return min(times * LogAbs(inside), term, key=size)


def _gathered(value: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """Collect the terms that share a root or a function: x√u + u^(3/2) -> (x + u)√u."""
    roots = [p for p in value.atoms(sp.Pow) if p.base.is_Add or p.base.is_Mul]
    groups: dict[sp.Expr, sp.Expr] = defaultdict(lambda: sp.S.Zero)
    for term in sp.Add.make_args(value):
        factors = sp.Mul.make_args(term)
        shared = sp.Mul(*(_lowest(g, roots) for g in factors if not g.is_rational_function(x)))
        groups[shared] += term / shared
    algebraic = groups.pop(sp.S.One, sp.S.Zero)
    return algebraic + sp.Add(
        *(sp.Mul(shared, *sp.Mul.make_args(sp.factor(k))) for shared, k in groups.items())
    )


def _lowest(factor: sp.Expr, roots: list[sp.Pow]) -> sp.Expr:
    """Give the lowest power of the same bracket that differs from this one by a whole number."""
    base, n = factor.as_base_exp()
    alike = [p for p in roots if p.base == base and n.is_Rational and (n - p.exp).is_Integer]
    return min(alike, key=lambda power: power.exp, default=factor)
