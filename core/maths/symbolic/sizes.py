"""Refuse a number that is too big before any time is spent on working it out."""

import math

import sympy as sp

from core.maths.errors import TooBig

MAX_DIGITS = 4000  # in a number that is written out; Python itself stops at 4300
MAX_WORKING_DIGITS = 100_000  # in a fraction on its way to being rounded, such as 1.0001^10000
MAX_ROOT_DIGITS = 500  # simplifying a root means looking for factors
MAX_PRODUCTS = 3000  # terms in an expansion, before any are collected
MAX_FACTORIAL = 1400  # the last round number whose factorial fits in MAX_DIGITS

TOO_LONG = "Multiplied out, that has too many terms for me."
TOO_BIG = f"That number is too big for me: I stop at {MAX_DIGITS} digits."


def digits(number: sp.Rational) -> float:
    """Measure the longer of a fraction's top and bottom."""
    return math.log10(max(abs(number.p), number.q))


def check_digits(number: sp.Rational, most: int = MAX_DIGITS) -> None:
    """Refuse a number with too many digits."""
    if digits(number) > most:
        raise TooBig(TOO_BIG)


def check_power(base: sp.Expr, exponent: sp.Expr) -> None:
    """Refuse a power whose numerical part would be too big, or too small, to write."""
    number, _ = base.as_independent(*base.free_symbols, as_Add=False)
    times, _ = exponent.as_independent(*exponent.free_symbols, as_Add=True)
    if number.is_zero or not (number.is_finite and times.is_finite):
        return
    size, count = abs(number.evalf(15)), abs(times.evalf(15))
    if not (size.is_Number and count.is_Number and size):
        return
    exact = max(map(digits, number.atoms(sp.Rational)), default=0)
    if exact > MAX_ROOT_DIGITS and not times.is_Integer:
        raise TooBig(f"I take roots of numbers with up to {MAX_ROOT_DIGITS} digits.")
    if count * abs(sp.log(size)) > MAX_DIGITS * math.log(10) or count * exact > MAX_WORKING_DIGITS:
        raise TooBig(TOO_BIG)


def check_product_length(length: sp.Expr) -> None:
    """Refuse a factorial, or a part of one, with too many factors."""
    if length.is_number and length.is_real and length > MAX_FACTORIAL:
        raise TooBig(TOO_BIG)


def check_expansion(value: sp.Expr) -> None:
    """Refuse an expression that would have too many terms once multiplied out."""
    if _most_terms(value) > MAX_PRODUCTS:
        raise TooBig(TOO_LONG)


def _most_terms(value: sp.Expr) -> int:
    sizes = [min(_most_terms(arg), MAX_PRODUCTS + 1) for arg in value.args]
    if value.is_Pow and value.exp.is_Rational:
        count = min(abs(int(value.exp)), MAX_PRODUCTS)
        return max(math.comb(count + sizes[0] - 1, count), sizes[0])
    if value.is_Add:
        return sum(sizes)
    return math.prod(sizes) if value.is_Mul else max(sizes, default=1)
