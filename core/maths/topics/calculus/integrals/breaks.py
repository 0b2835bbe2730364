"""Where a function breaks, turns a corner or runs away inside an interval."""

from collections.abc import Iterator

import mpmath
import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.numeric import value_at
from core.maths.topics.calculus.integrals.enclosure import is_never_zero
from core.maths.topics.calculus.limits.approach import JUMPS
from core.maths.topics.calculus.lines import value_of, written
from core.maths.topics.calculus.reals import LogAbs, put
from core.maths.tree import Integral, substitute

MAX_BREAKS = 8
ZERO_WHERE = {sp.tan: sp.cos, sp.sec: sp.cos, sp.cot: sp.sin, sp.csc: sp.sin}
SAMPLES = (sp.Rational(1, 97), sp.Rational(47, 97), sp.Rational(96, 97))


def breaks_in(f: sp.Expr, x: sp.Symbol, low: sp.Expr, high: sp.Expr) -> list[sp.Expr]:
    """List the points strictly between the ends, in order, at which f may not be smooth."""
    is_numeric = low.is_comparable and high.is_comparable
    inside = sp.Interval.open(min(low, high), max(low, high)) if is_numeric else sp.S.Reals
    points: set[sp.Expr] = set()
    for part in critical_parts(f, x):
        if is_numeric and part.free_symbols == {x}:
            if is_never_zero(part, x, low, high):
                continue
            zeros = sp.solveset(part, x, inside)
            points.update(zeros if isinstance(zeros, sp.FiniteSet) else ())
            # Over a finite range, quadrature will show up a break that SymPy cannot find.
            is_known = zeros.is_finite_set or inside.measure.is_finite
        else:
            is_known = all(_is_outside(zero, low, high) for zero in sp.solve(part, x))
        if not is_known or len(points) > MAX_BREAKS:
            raise CannotSolve("I can't be sure where that function breaks inside the interval.")
    return sorted(points, reverse=bool(is_numeric and low > high))


def _is_outside(point: sp.Expr, low: sp.Expr, high: sp.Expr) -> bool:
    if point.has(sp.I):
        return True
    gaps = (point - low, point - high)
    above, below = (
        (g.is_extended_nonnegative for g in gaps),
        (g.is_extended_nonpositive for g in gaps),
    )
    return 0 in gaps or all(above) or all(below)


def critical_parts(f: sp.Expr, x: sp.Symbol) -> set[sp.Expr]:
    """Collect the expressions at whose zeros f may break."""
    return {part for part in _critical_parts(f) if part.has(x) and not part.is_nonzero}


def _critical_parts(f: sp.Expr) -> Iterator[sp.Expr]:
    for part in sp.preorder_traversal(f):
        if part.is_Pow and part.exp.is_negative:
            yield part.base
        elif isinstance(part, sp.Abs | sp.sign | sp.log | LogAbs):
            yield part.args[0]
        elif isinstance(part, sp.floor | sp.ceiling):
            yield sp.sin(sp.pi * part.args[0])
        elif part.func in ZERO_WHERE:
            yield ZERO_WHERE[part.func](*part.args)


def on_piece(f: sp.Expr, x: sp.Symbol, low: sp.Expr, high: sp.Expr) -> sp.Expr:
    """Remove bars, signs and floors from a function that has no break between the ends."""
    if not (low.is_comparable and high.is_comparable):
        return f
    inside = [_between(low, high, share) for share in SAMPLES]
    if low != high and any(put(f, {x: point.evalf()}) is sp.nan for point in inside):
        raise CannotSolve("The function isn't real all the way across that interval.")

    def smooth(part: sp.Expr) -> sp.Expr:
        value = put(part.args[0], {x: inside[1]})
        if not value.is_comparable:
            return part
        return part.args[0] * sp.sign(value) if isinstance(part, sp.Abs) else part.func(value)

    return f.replace(lambda part: isinstance(part, JUMPS), smooth)


def _between(low: sp.Expr, high: sp.Expr, share: sp.Expr) -> sp.Expr:
    start, end = sp.atan(low).evalf(), sp.atan(high).evalf()
    return sp.tan(start + (end - start) * share)


def runs_away(integral: Integral) -> int:
    """Compare with 1/(d ln d) near each end: give the sign of a divergence, or 0 if none shows."""
    assert integral.low is not None and integral.high is not None
    low, high = value_of(integral.low), value_of(integral.high)
    if not (low.is_comparable and high.is_comparable):
        return 0
    forwards = 1 if low < high else -1
    signs = {_sign_near(integral, low, forwards), _sign_near(integral, high, -forwards)}
    return forwards * max(signs) if max(signs) > 0 else forwards * min(signs)


def _sign_near(integral: Integral, end: sp.Expr, inwards: int) -> int:
    weights = []
    for digits in (3, 6, 12):
        distance = sp.Integer(10) ** (digits if end.is_infinite else -digits)
        point = sp.sign(end) * distance if end.is_infinite else end + inwards * distance
        height = value_at(substitute(integral.body, {integral.variable: written(point)}), {})
        if height is None:
            return 0
        weights.append(mpmath.mpmathify(height) * float(distance) * digits)
    first, middle, last = weights
    is_steady = first * last > 0 and abs(last) >= 0.99 * abs(middle) >= 0.98 * abs(first)
    return int(mpmath.sign(last)) if is_steady else 0
