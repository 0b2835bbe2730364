"""Methods that rest on trig identities."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import sympy as sp
from sympy.simplify.fu import TR8

from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.moves import Move, Problem, gradient
from core.maths.topics.calculus.integrals.table import look_up
from core.maths.topics.calculus.lines import size
from core.maths.topics.calculus.reals import modulus

# Each function as powers of the sine and the cosine.
POWERS = {
    sp.sin: (1, 0),
    sp.cos: (0, 1),
    sp.tan: (1, -1),
    sp.cot: (-1, 1),
    sp.sec: (0, -1),
    sp.csc: (-1, 0),
}
MAX_POWER = 16


@dataclass(frozen=True)
class Family:
    """sin, cos, tan and sec of one angle; or their mirror images, cos, sin, cot and csc."""

    sin: sp.Expr
    cos: sp.Expr
    tan: sp.Expr
    sec: sp.Expr
    sign: int  # of the derivative of `tan`

    @classmethod
    def both(cls, angle: sp.Expr) -> tuple["Family", "Family"]:
        sin, cos = sp.sin(angle), sp.cos(angle)
        return (
            cls(sin, cos, sp.tan(angle), sp.sec(angle), 1),
            cls(cos, sin, sp.cot(angle), sp.csc(angle), -1),
        )


def in_sines_and_cosines(value: sp.Expr) -> sp.Expr:
    """Replace tan, cot, sec and csc."""

    def rewrite(call: Any) -> sp.Expr:
        m, n = POWERS[call.func]
        return sp.sin(*call.args) ** m * sp.cos(*call.args) ** n

    return value.replace(lambda part: part.func in POWERS, rewrite)


def angles_in(value: sp.Expr, x: sp.Symbol) -> set[sp.Expr]:
    """Collect the angles that vary."""
    return {call.args[0] for call in value.atoms(*POWERS) if call.has(x)}


def _identity(rest: sp.Expr, left: sp.Expr, right: sp.Expr, say: str = "Use {} = {}") -> Move:
    return Move(rules.IDENTITY, say, (left, right), rest=rest)


def powers(problem: Problem) -> Iterator[Move]:
    """Integrate sinᵐ cosⁿ, however it is written."""
    f, x = problem.f, problem.x
    angles = angles_in(f, x)
    if len(angles) != 1 or (rate := gradient(angle := angles.pop(), x)) is None:
        return
    exponents = in_sines_and_cosines(f).as_powers_dict()
    m, n = (sp.S(exponents.pop(function(angle), 0)) for function in (sp.sin, sp.cos))
    if any((base**k).has(x) for base, k in exponents.items()) or not (
        m.is_Rational and n.is_Rational
    ):
        return
    if abs(m) + abs(n) > MAX_POWER:
        return
    plain, mirror = Family.both(angle)
    for move in (
        *_secants(plain, m, n, rate),
        *_secants(mirror, n, m, rate),
        *(_odd(plain, m, n) if not (n.is_odd and 0 < n < m) else ()),
        *_odd(mirror, n, m),
        *_even(plain, m, n, angle),
        *_even(mirror, n, m, angle),
    ):
        if move.rest != f:
            yield move


def _secants(t: Family, m: sp.Expr, n: sp.Expr, rate: sp.Expr) -> Iterator[Move]:
    """tanᵐ secᵏ."""
    k = -m - n
    if not (n < 0 and k.is_Integer and k >= 0 and (m >= 0 or (k.is_even and k > 0))):
        return
    usual, tan_squared = t.tan**m * t.sec**k, t.sec**2 - 1
    if k == 2 or (m, k) in ((1, 0), (0, 1)) or m == 1:
        yield Move(rules.IDENTITY, "Write it as {}", (usual,), rest=usual)
    elif k > 0 and k.is_even:
        rest = t.tan**m * (1 + t.tan**2) ** (k / 2 - 1) * t.sec**2
        yield _identity(rest, t.sec**2, 1 + t.tan**2, "Keep one {0}, and use {0} = {1} on the rest")
    elif k == 0 and m.is_Integer:
        yield _identity(sp.expand(t.tan ** (m - 2) * tan_squared), t.tan**2, tan_squared)
    elif m.is_odd:
        yield _identity(tan_squared ** (m // 2) * t.sec**k * t.tan, t.tan**2, tan_squared)
    elif m.is_even and m > 0:
        yield _identity(sp.expand(tan_squared ** (m / 2) * t.sec**k), t.tan**2, tan_squared)
    elif m == 0:
        found = t.sign * t.sec ** (k - 2) * t.tan / ((k - 1) * rate)
        say = "Use the reduction formula, which comes from integrating by parts"
        yield Move(rules.REDUCTION, say, (), found, t.sec ** (k - 2) * (k - 2) / (k - 1))


def _odd(t: Family, m: sp.Expr, n: sp.Expr) -> Iterator[Move]:
    if m == 1:
        yield Move(rules.IDENTITY, "Write it in sines and cosines", rest=t.sin * t.cos**n)
    elif m.is_odd and m > 0:
        rest = (1 - t.cos**2) ** (m // 2) * t.cos**n * t.sin
        say = "Keep one {}, and use {} = {} on the rest"
        yield Move(rules.IDENTITY, say, (t.sin, t.sin**2, 1 - t.cos**2), rest=rest)


def _even(t: Family, m: sp.Expr, n: sp.Expr, angle: sp.Expr) -> Iterator[Move]:
    if not (m.is_Integer and n.is_Integer):
        return
    if m < 0 and n < 0:
        rest = t.sin ** (m + 2) * t.cos**n + t.sin**m * t.cos ** (n + 2)
        yield _identity(rest, t.sin**2 + t.cos**2, sp.S.One, "Multiply by {} = {}, and split it")
    elif m.is_even and m > 0 > n:
        yield _identity(sp.expand((1 - t.cos**2) ** (m / 2) * t.cos**n), t.sin**2, 1 - t.cos**2)
    elif m.is_even and n.is_even and m > 0 and n >= 0:
        double = t.sign * sp.cos(2 * angle)
        rest = (1 - double) ** (m / 2) * (1 + double) ** (n / 2) / 2 ** ((m + n) / 2)
        half = sp.Mul(sp.S.Half, 1 - double, evaluate=False)
        if n == 0:
            yield _identity(rest, t.sin**2, half)
        else:
            yield Move(rules.IDENTITY, "Use the double-angle formulae on both squares", rest=rest)


def product_to_sum(problem: Problem) -> Iterator[Move]:
    """sin 3x cos 5x -> (sin 8x − sin 2x)/2, also when times a polynomial or an exponential."""
    f, x = problem.f, problem.x
    waves = [g for g in sp.Mul.make_args(f) if _is_wave_power(g, x)]
    others = f / sp.Mul(*waves)
    if not 1 < sum(g.as_base_exp()[1] for g in waves) <= MAX_POWER or angles_in(others, x):
        return
    spread = sp.Mul(*waves)
    while (further := sp.expand(TR8(spread))) != spread:
        spread = further
    rest = sp.Add(*(others * term for term in sp.Add.make_args(spread)))
    yield _identity(rest, sp.Mul(*waves), spread, "Turn the product into a sum: {} = {}")


def _is_wave_power(factor: sp.Expr, x: sp.Symbol) -> bool:
    base, n = factor.as_base_exp()
    is_wave = isinstance(base, sp.sin | sp.cos) and gradient(base.args[0], x) is not None
    return bool(is_wave and n.is_Integer and n > 0)


def simplify_trig(problem: Problem) -> Iterator[Move]:
    """Look for an identity that makes the integrand shorter."""
    f, x = problem.f, problem.x
    angles = angles_in(f, x)
    if not angles or any(gradient(angle, x) is None for angle in angles):
        return
    opened = sp.expand_trig(in_sines_and_cosines(f))
    for form in (sp.cancel(opened) if len(angles) > 1 else f, sp.trigsimp(f), sp.trigsimp(opened)):
        is_standard = look_up(form.as_independent(x, as_Add=False)[1], x)
        has_no_shift = all(a.as_independent(x, as_Add=True)[0] == 0 for a in angles_in(form, x))
        is_plain = has_no_shift or len(form.atoms(sp.Function, sp.Symbol)) == 2
        if form != f and (is_standard or (is_plain and size(form) <= size(f) + 1)):
            yield Move(rules.IDENTITY, "Simplify with trig identities", rest=form)
            return


def conjugate(problem: Problem) -> Iterator[Move]:
    """1/(1 − sin x) -> (1 + sin x)/cos² x."""
    top, bottom = sp.fraction(problem.f)
    for angle in angles_in(bottom, problem.x):
        for t in Family.both(angle):
            for sign in (1, -1):
                if (ratio := sp.cancel(bottom / (1 + sign * t.sin))).is_number:
                    partner = 1 - sign * t.sin
                    rest = sp.expand(top * partner / (ratio * t.cos**2))
                    say = "Multiply the top and the bottom by {}, so that the bottom becomes {}"
                    yield Move(rules.IDENTITY, say, (partner, ratio * t.cos**2), rest=rest)


def conjugate_under_root(problem: Problem) -> Iterator[Move]:
    """√(1 − sin x) -> |cos x|/√(1 + sin x)."""
    for angle in angles_in(problem.f, problem.x):
        for t in Family.both(angle):
            for sign in (1, -1):
                if problem.f == sp.sqrt(1 + sign * t.sin):
                    partner = sp.sqrt(1 - sign * t.sin)
                    say = "Multiply the top and the bottom by {}"
                    yield Move(rules.IDENTITY, say, (partner,), rest=modulus(t.cos) / partner)
