"""Substitutions of the form u = g(x)."""

from collections.abc import Iterator
from functools import lru_cache

import sympy as sp

from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.moves import Change, Move, Problem, gradient
from core.maths.topics.calculus.integrals.table import look_up
from core.maths.topics.calculus.integrals.trigonometry import POWERS, in_sines_and_cosines
from core.maths.topics.calculus.lines import size, words
from core.maths.topics.calculus.reals import never_negative, slope

INVERSES = {sp.log: sp.exp, sp.asin: sp.sin, sp.acos: sp.cos, sp.atan: sp.tan}
ROOT_COST = 4  # a root that is left in counts as this much more to write


def let(problem: Problem, u: sp.Symbol, inner: sp.Expr, rest: sp.Expr) -> Move:
    """Propose u = inner, which turns the integral into that of `rest`."""
    x = problem.x
    rate = slope(inner, x)
    change = Change(
        u, lambda value: value.xreplace({u: inner}), words("Put back {} = {}", u, inner)
    )
    say = f"Let {u} = {{}}, so d{u} = " + {1: "", -1: "−"}.get(rate, _bracketed(rate)) + f"d{x}"
    facts = ((f"Differentiate {u}", sp.Derivative(inner, x), rate),)
    return Move(rules.SUBSTITUTION, say, (inner, rate), rest=rest, change=change, facts=facts)


def _bracketed(rate: sp.Expr) -> str:
    return "({}) " if rate.is_Add else "{} "


def letter_for(problem: Problem, inner: sp.Expr) -> sp.Symbol:
    """Make the new variable, which is positive if what it stands for is."""
    return problem.new_letter(positive=True) if never_negative(inner) else problem.new_letter()


def to_standard(problem: Problem) -> Iterator[Move]:
    """Substitute where that leads straight to a standard integral."""
    yield from (move for move in _substitutions(problem) if _cost(move) == 0)


def to_simpler(problem: Problem) -> Iterator[Move]:
    """Substitute where that leaves less to write, or clears a root."""
    limit = _weight(problem.f)
    for move in _substitutions(problem):
        is_linear = gradient(move.about[0], problem.x) is not None
        if _clears_a_power(move, problem) if is_linear else _cost(move) < limit:
            yield move


def to_anything(problem: Problem) -> Iterator[Move]:
    """Try every substitution that removes x."""
    yield from _substitutions(problem)


def _clears_a_power(move: Move, problem: Problem) -> bool:
    """Tell whether u is the one bracket that is raised to an awkward power."""
    awkward = [
        power
        for power in problem.f.atoms(sp.Pow)
        if power.base.is_Add and power.base.has(problem.x) and power.exp not in (2, 3, -1)
    ]
    return (
        len(awkward) == 1
        and move.about[0] == awkward[0].base
        and problem.f.is_algebraic_expr(problem.x)
    )


def _cost(move: Move) -> int:
    assert move.change is not None
    u = move.change.variable
    return 0 if look_up(move.rest.as_independent(u, as_Add=False)[1], u) else _weight(move.rest)


def _weight(value: sp.Expr) -> int:
    value = value.as_coeff_Mul()[1]
    roots = sum(not power.exp.is_Integer for power in value.atoms(sp.Pow))
    return size(value) + ROOT_COST * (roots + len(value.atoms(sp.Function)))


@lru_cache(maxsize=32)
def _substitutions(problem: Problem) -> list[Move]:
    f, x = problem.f, problem.x
    moves = []
    for inner in _candidates(f, x):
        u = letter_for(problem, inner)
        if (rest := _in_terms_of(f, x, inner, u)) is not None:
            moves.append(let(problem, u, inner, rest))
    return sorted(moves, key=lambda move: _preference(move, f))


def _preference(move: Move, f: sp.Expr) -> tuple[bool, bool, int, int]:
    cost = _cost(move)
    return (
        cost > 0,
        cost > 0 and _is_needless(move, f),
        cost or _brackets(move),
        size(move.about[0]),
    )


def _brackets(move: Move) -> int:
    """Count the sums left, so that x(x² + 1)⁵ takes u = x² + 1 and not u = x²."""
    return len(move.rest.atoms(sp.Add))


def _is_needless(move: Move, f: sp.Expr) -> bool:
    """Spot u = 1 + tan²x where u = tan x would do: the bracket is neither below nor in a root."""
    inner = move.about[0]
    exponents = [power.exp for power in f.atoms(sp.Pow) if power.base == inner]
    return bool(inner.is_Add and all(n.is_Integer and n >= -1 for n in exponents))


def _candidates(f: sp.Expr, x: sp.Symbol) -> list[sp.Expr]:
    found: set[sp.Expr] = set()
    for part in f.atoms(sp.Function, sp.Pow):
        found.update(part.args)
        if not part.is_Pow or part.exp.has(x):
            found.add(part)
        elif part.exp.is_even and part.exp > 2:
            found.add(part.base ** (part.exp / 2))
    for base in {power.base for power in f.atoms(sp.Pow)}:
        orders = [p.exp.q for p in f.atoms(sp.Pow) if p.base == base and p.exp.is_Rational]
        found.add(base ** sp.Rational(1, sp.ilcm(1, 1, *orders)))
    outside = sp.Mul(*(g for g in sp.Mul.make_args(f) if g.as_base_exp()[0] == x))
    n = outside.as_coeff_exponent(x)[1] + 1
    n = n if n.is_Integer else sp.S.One
    degrees = [p.exp for p in f.atoms(sp.Pow) if p.base == x and p.exp.is_Integer and p != outside]
    found.update(x**k for k in (2, n, sp.gcd_list([n, *degrees])) if k > 1 and (n / k).is_Integer)
    rates = [call.exp.diff(x) for call in f.atoms(sp.exp)]
    if rates and all(rate.is_Rational for rate in rates):
        found.add(sp.exp(abs(sp.gcd_list(rates)) * x))
    usable = (g for g in found if g.has(x) and g != x and not isinstance(g, sp.Abs))
    return sorted(usable, key=sp.default_sort_key)


def _in_terms_of(f: sp.Expr, x: sp.Symbol, inner: sp.Expr, u: sp.Symbol) -> sp.Expr | None:
    """Write f dx as a function of u = inner, times du, if x then disappears."""
    base, exponent = inner.as_base_exp()
    is_root = exponent.is_Rational and exponent.p == 1 and exponent.q > 1
    if is_root:
        weight, whole, worth = exponent.q * u ** (exponent.q - 1), base, u**exponent.q
    else:
        weight, whole, worth = sp.S.One, inner, u
    rate = slope(whole, x)
    if rate == 0:
        return None
    marked = f if base == x or exponent.has(x) else replace_powers(f, x, inner, u)
    for quotient in _quotients(marked, rate):
        rest = replace_powers(quotient, x, inner, u)
        if rest.has(x) and (solved := _solve_for_kernel(whole, worth, x)):
            rest = replace_powers(rest, x, *solved)
        if rest.has(x) and inner.func in INVERSES and inner.args[0] == x:
            rest = rest.xreplace({x: INVERSES[inner.func](u)})
        if not rest.has(x):
            return _tidied(rest * weight, u)
    return None


def _quotients(f: sp.Expr, rate: sp.Expr) -> Iterator[sp.Expr]:
    """Divide by du/dx, trying harder each time to make it cancel."""
    yield sp.powsimp(sp.factor_terms(f) / sp.factor_terms(rate), combine="exp")
    if rate.has(*POWERS):
        yield (opened := sp.expand_trig(in_sines_and_cosines(f / rate)))
        yield sp.factor(opened)
    elif rate.has(sp.Add):
        yield sp.factor(f / rate)


def _tidied(value: sp.Expr, u: sp.Symbol) -> sp.Expr:
    value = sp.powsimp(value, combine="exp")
    if value.is_rational_function(u) and not value.is_polynomial(u):
        return min(sp.factor_terms(sp.together(value)), sp.factor(value), key=size)
    return sp.factor_terms(value, clear=True)


def replace_powers(value: sp.Expr, x: sp.Symbol, kernel: sp.Expr, worth: sp.Expr) -> sp.Expr:
    """Put `worth` for the kernel and its whole powers: with x² as u, x⁶ is u³."""
    if not value.has(x):
        return value
    if value == kernel:
        return worth
    (base, exponent), (kernel_base, step) = value.as_base_exp(), kernel.as_base_exp()
    if base == kernel_base:
        extra, varying = exponent.as_independent(x, as_Add=True) if step.has(x) else (0, exponent)
        times = sp.cancel(varying / step)
        if times.is_Integer or (step.has(x) and times.is_Rational):
            return base**extra * worth**times
    if value.is_Atom:
        return value
    return value.func(*(replace_powers(arg, x, kernel, worth) for arg in value.args))


def _solve_for_kernel(
    whole: sp.Expr, worth: sp.Expr, x: sp.Symbol
) -> tuple[sp.Expr, sp.Expr] | None:
    """From 1 + 3x² = u, get x² = (u − 1)/3; and likewise x from (ax + b)/(cx + d)."""
    constant, varying = whole.as_independent(x, as_Add=True)
    times, kernel = varying.as_independent(x, as_Add=False)
    top, bottom = sp.fraction(sp.together(whole))
    if bottom.has(x) and gradient(line := sp.expand(top - worth * bottom), x) is not None:
        return x, sp.cancel(-line.subs(x, 0) / line.diff(x))
    return None if kernel == whole else (kernel, (worth - constant) / times)
