"""Arithmetic that stays exact while it can, and then tells rounding noise from a small number."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import mpmath
from mpmath import mp

Scalar = Any  # a Fraction, or mpmath's mpf or mpc
Value = Any  # a Scalar, a tuple of them (a vector), or a tuple of rows (a matrix)

ZERO, ONE = Fraction(0), Fraction(1)
MAX_EXACT_BITS = 100_000
MAX_EXPONENT_BITS = 400


class Undefined(ArithmeticError):
    """The expression has no value here."""


class Unsure(ArithmeticError):
    """The expression may have a value here, but it is out of reach."""


def noise() -> Scalar:
    """Give the relative size below which a difference is put down to rounding."""
    return _noise(mp.prec)


@cache
def _noise(precision: int) -> Scalar:
    return mpmath.ldexp(1, -precision * 3 // 4)


def is_exact(value: Value) -> bool:
    return type(value) is Fraction


def is_infinite(value: Scalar) -> bool:
    return not is_exact(value) and mpmath.isinf(value)


def inexact(value: Scalar) -> Scalar:
    """Convert to mpmath's floating point."""
    if is_exact(value):
        top = mpmath.mpf(value.numerator)
        return top if value.denominator == 1 else top / value.denominator
    if isinstance(value, tuple):
        raise Unsure
    return value


def real(value: Scalar) -> Scalar:
    """Insist on a real number."""
    if isinstance(value, mpmath.mpc):
        raise Undefined
    if isinstance(value, tuple):
        raise Unsure
    return value


def whole(value: Scalar) -> int:
    """Insist on an integer."""
    if is_exact(value) and value.denominator == 1:
        return value.numerator
    raise Unsure if not is_exact(value) and bits(inexact(value)) > mp.prec // 2 else Undefined


def bits(value: Scalar) -> int:
    """Give roughly the base-2 logarithm of a number's size; 0 for zero and infinity."""
    if is_exact(value):
        return value.numerator.bit_length() - value.denominator.bit_length()
    if type(value) is mpmath.mpf:
        _, mantissa, exponent, length = value._mpf_
        return int(exponent + length) if mantissa else 0
    return mpmath.mag(value) if value and mpmath.isfinite(value) else 0


def settle(value: Scalar, tolerance: Scalar = None) -> Scalar:
    """Take the noise off a result: √2 × √2 is exactly 2, and i × i is real."""
    if is_exact(value):
        size = value.numerator.bit_length() + value.denominator.bit_length()
        return value if size <= MAX_EXACT_BITS else inexact(value)
    if tolerance is None and _is_plainly_no_integer(value):
        return value
    if mpmath.isnan(value):
        raise Undefined
    tolerance = tolerance or noise()
    if isinstance(value, mpmath.mpc):
        if abs(value.imag) > tolerance * abs(value.real):
            return value if abs(value.real) > tolerance * abs(value.imag) else value.imag * mpmath.j
        value = value.real
    if mpmath.isinf(value) or bits(value) > mp.prec // 4:
        return value
    nearest = int(mpmath.nint(value))
    return Fraction(nearest) if abs(value - nearest) <= tolerance * min(abs(nearest), 1) else value


def _is_plainly_no_integer(value: Scalar) -> bool:
    """Decide the usual case from a float, which is many times quicker."""
    if type(value) is not mpmath.mpf:
        return False
    rough = float(value)
    return 0 < abs(rough) < 0.5 or (abs(rough) < 1e9 and abs(rough - round(rough)) > 1e-4)


def total(terms: Sequence[Scalar], tolerance: Scalar = None) -> Scalar:
    """Add up. What is left when the terms cancel to within the tolerance is zero."""
    if all(map(is_exact, terms)):
        return settle(sum(terms[1:], terms[0])) if terms else ZERO
    floats = [inexact(term) for term in terms]
    result = mpmath.fsum(floats)
    if mpmath.isfinite(result) and abs(result) <= (tolerance or noise()) * max(map(abs, floats)):
        return ZERO
    return settle(result)


def times(a: Scalar, b: Scalar) -> Scalar:
    return settle(a * b if is_exact(a) and is_exact(b) else inexact(a) * inexact(b))


def over(a: Scalar, b: Scalar) -> Scalar:
    if not b:
        raise Undefined
    return settle(a / b if is_exact(a) and is_exact(b) else inexact(a) / inexact(b))


def power(base: Scalar, exponent: Scalar) -> Scalar:
    """Raise to a power. An odd root of a negative number is real; an even one is complex."""
    if not base:
        if real(exponent) <= 0:
            raise Undefined
        return ZERO
    if bits(exponent) > MAX_EXPONENT_BITS or (is_infinite(exponent) and abs(base) == 1):
        raise Unsure
    if is_exact(exponent):
        if exponent.denominator % 2 and not isinstance(base, mpmath.mpc) and base < 0:
            size = power(-base, exponent)
            return -size if exponent.numerator % 2 else size
        if is_exact(base) and (exact := _exact_power(base, exponent)) is not None:
            return exact
    return settle(mpmath.power(inexact(base), inexact(exponent)))


def _exact_power(base: Fraction, exponent: Fraction) -> Fraction | None:
    size = base.numerator.bit_length() + base.denominator.bit_length()
    if size * abs(exponent.numerator) > MAX_EXACT_BITS:
        return None
    degree = exponent.denominator
    if degree == 1:
        return base**exponent.numerator
    if base < 0 or degree > size:
        return None
    top, bottom = (int(mpmath.nint(mpmath.root(n, degree))) for n in base.as_integer_ratio())
    root = Fraction(top, bottom)
    return root**exponent.numerator if root**degree == base else None
