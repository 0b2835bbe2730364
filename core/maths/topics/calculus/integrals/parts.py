"""Integration by parts."""

from collections.abc import Iterator

import sympy as sp

from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.moves import Move, Problem, gradient
from core.maths.topics.calculus.lines import neatest, size
from core.maths.topics.calculus.reals import LogAbs, slope

# These turn algebraic when differentiated, so they are the first choice for u.
INVERSE_FUNCTIONS = (
    *(sp.log, LogAbs, sp.asin, sp.acos, sp.atan, sp.acot, sp.asec, sp.acsc),
    *(sp.asinh, sp.acosh, sp.atanh, sp.acoth),
)
WAVES = (sp.sin, sp.cos, sp.sinh, sp.cosh)


def by_parts(problem: Problem) -> Iterator[Move]:
    """Differentiate a logarithm or an inverse function, else a polynomial, else a wave."""
    f, x = problem.f, problem.x
    factors = sp.Mul.make_args(f)
    inverses = [g for g in factors if _is_power_of(g, INVERSE_FUNCTIONS)]
    polynomial = sp.Mul(*(g for g in factors if g.is_polynomial(x)))
    if inverses:
        yield from _with_u(problem, inverses[0])
    elif polynomial.has(x) and any(call.has(x) for call in _transcendental(f)):
        yield from _with_u(problem, polynomial)
    elif _comes_round(factors, x):
        yield from _with_u(problem, next(g for g in factors if isinstance(g, WAVES)))


def by_any_parts(problem: Problem) -> Iterator[Move]:
    """Try each factor as dv: x eˣ/(1 + x)² needs dv = dx/(1 + x)²."""
    f = problem.f
    if f.is_Mul and _transcendental(f):
        for dv in f.args:
            if dv.is_Pow and dv.exp.is_Rational and dv.exp < -1:
                yield from _with_u(problem, f / dv)


def reverse_product_rule(problem: Problem) -> Iterator[Move]:
    """eˣ(g + g′) -> eˣg."""
    f, x = problem.f, problem.x
    growth = next((call for call in f.atoms(sp.exp) if call.has(x)), None)
    if growth is None or (other := sp.expand(f / growth)).has(growth):
        return
    rate = slope(growth.exp, x)
    other = sp.apart(other, x) if other.is_rational_function(x) else other
    for term in sp.Add.make_args(other):
        g = term / rate
        if g.has(x) and sp.cancel(slope(g, x) + term - other) == 0:
            say = "Spot the product rule in reverse: this is the derivative of {} times {}"
            yield Move(rules.PARTS, say, (growth, g), growth * g)
            return


def _is_power_of(factor: sp.Expr, functions: tuple[type, ...]) -> bool:
    base, n = factor.as_base_exp()
    return bool(isinstance(base, functions) and n.is_Integer and n > 0)


def _transcendental(f: sp.Expr) -> set[sp.Expr]:
    return f.atoms(sp.Function) | {p for p in f.atoms(sp.Pow) if not p.exp.is_number}


def _comes_round(factors: tuple[sp.Expr, ...], x: sp.Symbol) -> bool:
    """Tell whether this is an exponential times a wave, which returns after two rounds."""
    waves = [g for g in factors if isinstance(g, WAVES) and gradient(g.args[0], x) is not None]
    growths = [g for g in factors if gradient(g.as_base_exp()[1], x) is not None]
    return len(factors) == 2 and len(waves) == len(growths) == 1


def _with_u(problem: Problem, u: sp.Expr) -> Iterator[Move]:
    x, dv = problem.x, problem.f / u
    v = problem.antiderivative(dv)
    if v is None:
        return
    du = slope(u, x)
    du = neatest(du) if isinstance(u, INVERSE_FUNCTIONS) else du
    rest = sp.powsimp(-v * du, combine="exp")
    rest = min(rest, sp.factor_terms(rest), key=size)
    first, second = ("u", "v") if problem.letters.isdisjoint("uv") else ("f", "g")
    say = f"Integrate by parts, with {first} = {{}} and {second}′ = {{}}"
    say += f", so {first}′ = {{}} and {second} = {{}}"
    facts = (
        (f"Differentiate {first}", sp.Derivative(u, x), du),
        (f"Check {second} by differentiating it", sp.Derivative(v, x), dv),
    )
    yield Move(rules.PARTS, say, (u, dv, du, v), u * v, rest, facts=facts)
