"""Methods that rewrite the integrand with algebra alone."""

from collections.abc import Iterator

import sympy as sp

from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.moves import (
    Move,
    Problem,
    gradient,
    quadratic,
    square_form,
)
from core.maths.topics.calculus.integrals.table import look_up
from core.maths.topics.calculus.lines import size
from core.maths.topics.calculus.reals import modulus, put
from core.maths.topics.calculus.rules import PARTIAL_FRACTIONS, REWRITE

MAX_EXPANDED_POWER = 12
SURDS = (sp.sqrt(2), sp.sqrt(3), sp.sqrt(5))  # enough to factorise x⁴ + 1, x⁶ + 1 and x⁵ + 1


def term_by_term(problem: Problem) -> Iterator[Move]:
    if problem.f.is_Add:
        yield Move(rules.TERM_BY_TERM, "Integrate term by term", rest=problem.f)


def combine_powers(problem: Problem) -> Iterator[Move]:
    """2ˣ eˣ -> (2e)ˣ, and √(x³) -> x^(3/2)."""
    f, x = problem.f, problem.x
    roots = {p: x ** (p.base.exp * p.exp) for p in f.atoms(sp.Pow) if _is_root_of_odd_power(p, x)}
    simpler = sp.powsimp(f.xreplace(roots), combine="exp")
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(f)]
    if len(powers) > 1 and not any(b.has(x) or (n / x).has(x) for b, n in powers):
        simpler = sp.Pow(sp.Mul(*(b ** (n / x) for b, n in powers)), x)
    if simpler != f:
        yield Move(REWRITE, "Use the index laws", rest=simpler)


def _is_root_of_odd_power(power: sp.Pow, x: sp.Symbol) -> bool:
    return bool(power.base.is_Pow and power.base.base == x and power.exp.is_Rational)


def multiply_out(problem: Problem) -> Iterator[Move]:
    """x(x + 1)² -> x³ + 2x² + x, and (x + 1)/√x -> √x + 1/√x."""
    f, x = problem.f, problem.x
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(f)]
    sums = [b**n for b, n in powers if b.is_Add and n.is_Integer and 0 < n <= MAX_EXPANDED_POWER]
    if not sums or f.is_Add:
        return
    others = f / sp.Mul(*sums)
    opened = sp.expand(sp.Mul(*sums), power_exp=False, power_base=False, log=False)
    rest = sp.Add(*(sp.powsimp(term * others, combine="exp") for term in sp.Add.make_args(opened)))
    say = "Divide each term by the bottom" if sp.denom(others).has(x) else "Multiply out"
    yield Move(REWRITE, say, rest=rest)


def multiply_out_to_standard(problem: Problem) -> Iterator[Move]:
    """Multiply out early if that leaves only standard integrals."""
    x = problem.x
    for move in multiply_out(problem):
        terms = sp.Add.make_args(move.rest)
        if all(look_up(term.as_independent(x, as_Add=False)[1], x) for term in terms):
            yield move


def rational(problem: Problem) -> Iterator[Move]:
    """Cancel, divide, or split into partial fractions."""
    f, x = problem.f, problem.x
    if not f.is_rational_function(x) or f.is_polynomial(x) or f.is_Add:
        return
    top, bottom = sp.fraction(sp.together(f))
    if sp.gcd(top, bottom).has(x):
        yield Move(REWRITE, "Factorise and cancel", rest=sp.factor(f))
    elif sp.degree(top, x) >= sp.degree(bottom, x):
        quotient, remainder = sp.div(top, bottom, x)
        rest = quotient + sp.factor_terms(remainder) / bottom
        yield Move(rules.DIVIDE, "Divide the top by the bottom", rest=rest)
    else:
        yield from _partial_fractions(top, bottom, x)


def _partial_fractions(top: sp.Expr, bottom: sp.Expr, x: sp.Symbol) -> Iterator[Move]:
    options = next((o for o in _fields(bottom) if _splits(bottom, x, o)), None)
    if options is None:
        return
    factorised = sp.factor(bottom, x, **options)
    terms = sp.Add.make_args(sp.apart(top / bottom, x, **options))
    facts = (("Factorise the bottom", bottom, factorised),) if factorised != bottom else ()
    if len(terms) > 1:
        rest = sp.Add(*map(sp.factor_terms, terms))
        yield Move(PARTIAL_FRACTIONS, "Split it into partial fractions", rest=rest, facts=facts)
    elif facts and size(factorised) <= size(bottom):
        yield Move(REWRITE, "Factorise the bottom", rest=top / factorised)


def _fields(bottom: sp.Expr) -> list[dict[str, object]]:
    if any(not power.exp.is_Integer for power in bottom.atoms(sp.Pow)):
        return []
    return [{}, *({"extension": surd} for surd in SURDS)]


def _splits(bottom: sp.Expr, x: sp.Symbol, options: dict[str, object]) -> bool:
    return all(sp.degree(g, x) <= 2 for g, _ in sp.factor_list(bottom, x, **options)[1])


def quadratic_below(problem: Problem) -> Iterator[Move]:
    """Deal with (px + q) times a power of a quadratic."""
    f, x = problem.f, problem.x
    for factor in sp.Mul.make_args(f):
        base, n = factor.as_base_exp()
        form, other = quadratic(base, x), f / factor
        if form is None or not n.is_Rational or (n.is_Integer and n > 0):
            continue
        if (rate := gradient(other, x)) is not None:
            yield from _split_top(other, rate / (2 * form[0]), sp.expand(base.diff(x)), factor)
        elif other == 1 and (square := square_form(base, x)) and n.is_Integer and n < -1:
            yield _reduction(base, -n, *square, x)
        elif other == 1 and square is None:
            yield _completed(f, base, x)


def _split_top(top: sp.Expr, times: sp.Expr, rate: sp.Expr, factor: sp.Expr) -> Iterator[Move]:
    left_over = sp.expand(top - times * rate)
    if left_over != 0:
        say = "Split it, so that one part has the quadratic's derivative, {}, as a factor"
        yield Move(REWRITE, say, (rate,), rest=sp.Mul(times, rate, factor) + left_over * factor)


def _reduction(
    base: sp.Expr, n: sp.Expr, a: sp.Expr, inside: sp.Expr, k: sp.Expr, x: sp.Symbol
) -> Move:
    scale = 2 * k * (n - 1)
    found = sp.factor_terms(inside * base ** (1 - n)) / (scale * inside.diff(x))
    rest = sp.Mul((2 * n - 3) / scale, base ** (1 - n), evaluate=False)
    return Move(rules.REDUCTION, "Use the reduction formula to lower the power", (), found, rest)


def complete_square(problem: Problem) -> Iterator[Move]:
    """Complete the square under a root."""
    f, x = problem.f, problem.x
    for root in sorted(f.atoms(sp.Pow), key=sp.default_sort_key):
        if root.exp.is_Rational and root.exp.q == 2 and not square_form(root.base, x):
            opened = sp.expand(root.base)
            if quadratic(opened, x):
                yield _completed(f, root.base, x)


def _completed(f: sp.Expr, base: sp.Expr, x: sp.Symbol) -> Move:
    form = quadratic(sp.expand(base), x)
    assert form is not None
    a, h, k = form
    root = sp.sqrt(abs(a))
    square = sp.sign(a) * sp.expand(root * (x + h)) ** 2 if root.is_Integer else a * (x + h) ** 2
    return Move(rules.COMPLETE_SQUARE, "Complete the square", rest=f.xreplace({base: square + k}))


def hyperbolic(problem: Problem) -> Iterator[Move]:
    """sinh²x -> ((eˣ − e⁻ˣ)/2)²."""
    calls = problem.f.atoms(sp.sinh, sp.cosh, sp.tanh, sp.coth, sp.sech, sp.csch)
    if calls:
        rest = problem.f.xreplace({call: call.rewrite(sp.exp) for call in calls})
        yield Move(REWRITE, "Write the hyperbolic functions as exponentials", rest=rest)


def factorise(problem: Problem) -> Iterator[Move]:
    """√(x² − 2x + 1) -> |x − 1|."""
    if size(rest := sp.factor(problem.f, deep=True)) < size(problem.f):
        yield Move(REWRITE, "Factorise", rest=rest)


def rationalise(problem: Problem) -> Iterator[Move]:
    """1/(√(x + 1) + √x) -> √(x + 1) − √x."""
    top, bottom = sp.fraction(problem.f)
    if not (bottom.is_Add and len(bottom.args) == 2):
        return
    first, second = bottom.args
    if (cleared := sp.expand(first**2 - second**2)).is_number and cleared != 0:
        say = "Multiply the top and the bottom by the conjugate, {}"
        yield Move(REWRITE, say, (first - second,), rest=top * (first - second) / cleared)


def take_sign_outside(problem: Problem) -> Iterator[Move]:
    """|u| is u times a sign, which is constant between the zeros of u."""
    f, x = problem.f, problem.x
    bars = [call for call in f.atoms(sp.Abs) if call.has(x)]
    if len(bars) != 1:
        return
    inside = bars[0].args[0]
    above, below = (f.xreplace({bars[0]: sign * inside}) for sign in (1, -1))
    found = problem.antiderivative(above) if sp.expand(above + below) == 0 else None
    if found is None:
        return
    if (rate := gradient(inside, x)) is not None:
        at_corner = put(found, {x: -inside.subs(x, 0) / rate})
        found -= at_corner if at_corner.is_real else 0
    say = "Integrate where {} is positive; where it is negative, only the sign differs"
    yield Move(REWRITE, say, (inside,), sp.factor(found / inside) * modulus(inside))
