"""How a situation's values are written: exactly where that is of use, and otherwise as decimals."""

from fractions import Fraction

import sympy as sp

from core.maths.build import decimal_places, numeral
from core.maths.notation import plain
from core.maths.presenting import rounded
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Rounding
from core.maths.tree import Add, Node
from core.maths.units import CURRENCIES, Unit, with_unit

IN_WORKING = Rounding(6, "figures")
PENNIES = Rounding(2)
MOST_PLACES = 6
MOST_OPERATIONS = 5
LARGEST_DENOMINATOR = 100


def exactly(value: sp.Expr) -> Node | None:
    """Write 7.5, 25π or 3√2; None where nobody would want the exact form."""
    if value.is_Rational:
        places = decimal_places(Fraction(value))
        if places is not None and places <= MOST_PLACES:
            return numeral(Fraction(value), decimal=True)
    numbers = value.atoms(sp.Rational)
    is_short = sp.count_ops(value) <= MOST_OPERATIONS and not value.atoms(sp.Function)
    is_tidy = all(n.q <= LARGEST_DENOMINATOR for n in numbers) and not sp.denom(value).has(sp.pi)
    return from_sympy(value) if is_short and is_tidy else None


def in_working(value: sp.Expr) -> Node:
    return exactly(value) or rounded(value, IN_WORKING)


def as_answer(value: sp.Expr, unit: Unit, rounding: Rounding | None) -> tuple[Node, str]:
    """Give an answer as maths and in words: 25π, and "25π cm² ≈ 78.54 cm²"."""
    exact, is_money = exactly(value), str(unit).startswith(CURRENCIES)
    usual = PENNIES if is_money or abs(value) >= 1 else Rounding(3, "figures")
    decimal = rounded(value, rounding or usual)
    is_decimal = value.is_Rational and decimal_places(Fraction(value)) is not None
    if rounding or (is_money and to_sympy(decimal) == value and not value.is_Integer):
        return decimal, with_unit(plain(decimal), unit)
    if exact is None or (is_money and not value.is_Integer):
        return decimal, f"about {with_unit(plain(decimal), unit)}"
    said = with_unit(f"({plain(exact)})" if unit and isinstance(exact, Add) else plain(exact), unit)
    return exact, said if is_decimal else f"{said} ≈ {with_unit(plain(decimal), unit)}"
