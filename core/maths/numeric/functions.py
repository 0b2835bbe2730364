"""The known functions of numbers, by the name that the tree gives them."""

import math
from collections.abc import Callable
from fractions import Fraction

import mpmath
from mpmath import mp

from core.maths.numeric.scalars import (
    MAX_EXPONENT_BITS,
    ONE,
    ZERO,
    Scalar,
    Undefined,
    Unsure,
    bits,
    inexact,
    is_exact,
    is_infinite,
    noise,
    over,
    power,
    real,
    settle,
    times,
    total,
    whole,
)

MAX_EXACT_FACTORIAL = 5000
Function = Callable[..., Scalar]


def _smooth(function: Function) -> Function:
    """Wrap one of mpmath's functions, so that a pole is undefined."""

    def apply(x: Scalar) -> Scalar:
        result = function(inexact(x))
        if mpmath.isinf(result) and not is_infinite(x):
            raise Undefined
        return settle(result)

    return apply


def _growing(function: Function) -> Function:
    def apply(x: Scalar) -> Scalar:
        if bits(x) > MAX_EXPONENT_BITS:
            raise Unsure
        return function(x)

    return _smooth(apply)


def _wave(function: Function) -> Function:
    """Wrap sin or cos, so that sin π is exactly 0."""

    def apply(x: Scalar) -> Scalar:
        if bits(x) > mp.prec // 2:
            raise Unsure
        result = function(x)
        return result * 0 if abs(result) < noise() * abs(x) else result

    return _smooth(apply)


_sin, _cos, _ln = _wave(mpmath.sin), _wave(mpmath.cos), _smooth(mpmath.ln)
_sinh, _cosh = _growing(mpmath.sinh), _growing(mpmath.cosh)


def _of_reciprocal(function: Function) -> Function:
    return lambda x: _smooth(function)(over(ONE, x))


def _log(x: Scalar, base: Scalar = Fraction(10)) -> Scalar:
    if real(base) <= 0 or real(x) <= 0:
        raise Undefined
    return over(_ln(x), _ln(base))


def _floor(x: Scalar) -> Scalar:
    if is_exact(x):
        return Fraction(math.floor(x))
    if is_infinite(x) or bits(x) > mp.prec // 4:
        raise Unsure
    return Fraction(int(mpmath.floor(real(x))))


def _factorial(n: Scalar) -> Scalar:
    if real(n) < 0:
        raise Undefined
    if is_exact(n) and n.denominator == 1 and n <= MAX_EXACT_FACTORIAL:
        return Fraction(math.factorial(n.numerator))
    return _growing(mpmath.factorial)(n)


def _permute(n: Scalar, r: Scalar) -> Scalar:
    count = whole(r)
    if count < 0:
        raise Undefined
    if count > MAX_EXACT_FACTORIAL:
        raise Unsure
    result = ONE
    for taken in range(count):
        result = times(result, total([n, Fraction(-taken)]))
    return result


def _of_fractions(of_tops: Callable[..., int], of_bottoms: Callable[..., int]) -> Function:
    def apply(*values: Scalar) -> Scalar:
        if not all(map(is_exact, values)):
            raise Unsure
        tops, bottoms = zip(*(value.as_integer_ratio() for value in values), strict=True)
        return Fraction(of_tops(*tops), of_bottoms(*bottoms))

    return apply


def _size(x: Scalar) -> Scalar:
    return inexact(real(x))


FUNCTIONS: dict[str, Function] = {
    "sqrt": lambda x: power(x, Fraction(1, 2)),
    "root": lambda x, n: power(x, over(ONE, n)),
    "abs": lambda x: settle(abs(x)),
    "exp": _growing(mpmath.exp),
    "ln": _ln,
    "log": _log,
    "sin": _sin,
    "cos": _cos,
    "tan": lambda x: over(_sin(x), _cos(x)),
    "cot": lambda x: over(_cos(x), _sin(x)),
    "sec": lambda x: over(ONE, _cos(x)),
    "csc": lambda x: over(ONE, _sin(x)),
    "asin": _smooth(mpmath.asin),
    "acos": _smooth(mpmath.acos),
    "atan": _smooth(mpmath.atan),
    "acot": _smooth(mpmath.acot),
    "asec": _of_reciprocal(mpmath.acos),
    "acsc": _of_reciprocal(mpmath.asin),
    "sinh": _sinh,
    "cosh": _cosh,
    "tanh": _growing(mpmath.tanh),
    "coth": lambda x: over(_cosh(x), _sinh(x)),
    "sech": lambda x: over(ONE, _cosh(x)),
    "csch": lambda x: over(ONE, _sinh(x)),
    "asinh": _smooth(mpmath.asinh),
    "acosh": _smooth(mpmath.acosh),
    "atanh": _smooth(mpmath.atanh),
    "acoth": _of_reciprocal(mpmath.atanh),
    "asech": _of_reciprocal(mpmath.acosh),
    "acsch": _of_reciprocal(mpmath.asinh),
    "floor": _floor,
    "ceil": lambda x: -_floor(-x),
    "sign": _smooth(mpmath.sign),
    "factorial": _factorial,
    "percent": lambda x: over(x, Fraction(100)),
    "degrees": lambda x: times(x, mpmath.pi / 180),
    "re": lambda x: settle(x.real),
    "im": lambda x: settle(x.imag) if isinstance(x, mpmath.mpc) else ZERO,
    "arg": lambda x: settle(mpmath.arg(inexact(over(x, abs(x))))),
    "conj": lambda x: x.conjugate(),
    "permute": _permute,
    "choose": lambda n, r: over(_permute(n, r), _factorial(r)),
    "mod": lambda a, b: total([a, -times(b, _floor(over(a, b)))]),
    "gcd": _of_fractions(math.gcd, math.lcm),
    "lcm": _of_fractions(math.lcm, math.gcd),
    "min": lambda *values: min(values, key=_size),
    "max": lambda *values: max(values, key=_size),
}
