"""Derivatives, integrals, limits and series of a function that is known only by its values."""

import math
from collections.abc import Callable
from fractions import Fraction

import mpmath
from mpmath import mp

from core.maths.numeric.scalars import (
    ZERO,
    Scalar,
    Undefined,
    Unsure,
    inexact,
    is_infinite,
    noise,
    real,
    settle,
    total,
)

Function = Callable[[Scalar], Scalar]

ROUGH = mpmath.mpf("1e-10")  # how far an integral, a limit or an infinite series can be trusted
MAX_ORDER = 12
MAX_WORKING_DIGITS = 5000
QUADRATURE_DIGITS = 28
MAX_PIECES = 60
LIMIT_DIGITS = 900
# Off centre, so that the two halves of an odd pole cannot cancel.
SPLIT = mpmath.mpf("0.4671")


def derivative(f: Function, x: Scalar, order: int) -> Scalar:
    """Take differences from each side. They disagree at a corner or a vertical tangent."""
    digits, tolerance = mp.dps, noise()
    working = digits * (order + 2)
    if order > MAX_ORDER or working > MAX_WORKING_DIGITS:
        raise Unsure
    with mp.workdps(working):
        x, step = inexact(x), mpmath.mpf(10) ** -digits
        here = inexact(f(x))
        right, left = (_difference(f, x, here, h, order) for h in (step, -2 * step))
        if abs(right - left) <= tolerance * abs(right):
            slope = right
        elif max(abs(right), abs(left)) <= tolerance:
            return ZERO
        else:
            raise Undefined
    return settle(+slope)


def rough_derivative(f: Function, x: Scalar, order: int) -> Scalar:
    """Take central differences wide enough for a function that is itself known only roughly."""
    if order > 1:
        raise Unsure
    x, step = inexact(x), mpmath.mpf(10) ** -5
    near, far = ((inexact(f(x + h)) - inexact(f(x - h))) / (2 * h) for h in (step, 2 * step))
    if abs(near - far) > 100 * ROUGH * abs(near):
        raise Unsure
    return settle((4 * near - far) / 3, ROUGH)


def _difference(f: Function, x: Scalar, here: Scalar, step: Scalar, order: int) -> Scalar:
    values = [here, *(inexact(f(x + k * step)) for k in range(1, order + 1))]
    terms = [(-1) ** (order - k) * math.comb(order, k) * value for k, value in enumerate(values)]
    return inexact(total(terms)) / step**order


def integral(f: Function, low: Scalar, high: Scalar) -> Scalar:
    """Integrate, splitting the range wherever the quadrature does not settle."""
    low, high = inexact(real(low)), inexact(real(high))
    if low == high:
        return ZERO
    if low > high:
        return -integral(f, high, low)
    digits = mp.dps

    def stretched(t: Scalar) -> Scalar:
        with mp.workdps(digits):
            x, scale = _stretch(t, low, high)
            return inexact(f(x)) * scale

    pieces, waiting = [], [(mpmath.mpf(0), SPLIT), (SPLIT, mpmath.mpf(1))]
    with mp.workdps(QUADRATURE_DIGITS):
        size = mpmath.fsum(abs(stretched(SPLIT * k / 4)) for k in range(1, 9)) / 8 or 1
        for _ in range(MAX_PIECES):
            start, end = waiting.pop()
            area, error = mpmath.quad(
                lambda t: stretched(t) / size, [start, end], error=True, maxdegree=4
            )
            if error < ROUGH / 1000:
                pieces.append(area * size)
            else:
                middle = start + (end - start) * SPLIT
                waiting += [(start, middle), (middle, end)]
            if not waiting:
                break
        else:
            raise Unsure
    return settle(total(pieces, ROUGH), ROUGH)


def _stretch(t: Scalar, low: Scalar, high: Scalar) -> tuple[Scalar, Scalar]:
    """Map 0 < t < 1 onto the range: give x and dx/dt."""
    if not 0 < t < 1:
        raise Unsure
    if is_infinite(low) and is_infinite(high):
        return 1 / (1 - t) - 1 / t, 1 / (1 - t) ** 2 + 1 / t**2
    if is_infinite(high):
        return low + t / (1 - t), 1 / (1 - t) ** 2
    if is_infinite(low):
        return high - (1 - t) / t, 1 / t**2
    return low + (high - low) * t, high - low


def limit(f: Function, point: Callable[[], Scalar], side: str) -> Scalar:
    """Close in from each side on which the function is defined."""
    found = []
    with mp.workdps(LIMIT_DIGITS):
        target = inexact(real(point()))
        for sign in "+" if is_infinite(target) else side:
            try:
                values = [inexact(f(x)) for x in _approach(target, sign)]
            except Undefined:
                continue
            found.append(_trend(values))
    if not found or (found[0] != found[-1] and total([found[0], -found[-1]], ROUGH)):
        raise Undefined
    return found[0]


def _approach(target: Scalar, sign: str) -> list[Scalar]:
    gaps = [mpmath.euler / 10**digits for digits in (20, 40, 80)]
    if is_infinite(target):
        return [mpmath.sign(target) / gap for gap in gaps]
    return [target + gap if sign == "+" else target - gap for gap in gaps]


def _trend(values: list[Scalar]) -> Scalar:
    far, near, nearest = values
    if abs(nearest - near) <= ROUGH * abs(nearest):
        return settle(nearest, ROUGH)
    if abs(nearest) <= ROUGH * min(1, 10**4 * abs(near)):
        return ZERO
    first, second = real(near) - real(far), real(nearest) - near
    if first * second > 0 and abs(second) >= 0.99 * abs(first) and abs(nearest) > 4:
        return mpmath.inf * mpmath.sign(second)
    raise Unsure


def series(term: Function, start: int) -> Scalar:
    """Sum to infinity, if the terms plainly shrink fast enough."""
    far = abs(start) + 10**12
    a, b, c = (inexact(real(term(Fraction(n)))) for n in (far, far + 1, far * 10**6))
    alternating = a * b < 0
    if abs(c) > abs(a) * (0.1 if alternating else 1e-7):
        raise Unsure
    with mp.workdps(QUADRATURE_DIGITS // 2):
        try:
            result = mpmath.nsum(
                lambda n: inexact(term(Fraction(int(n)))), [start, mpmath.inf], strict=True
            )
        except mp.NoConvergence:
            raise Unsure from None
    return settle(result, ROUGH)
