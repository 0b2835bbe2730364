"""Whether one expression may be written after another, exactly or as a rounding."""

from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction

from core.maths import tree
from core.maths.figures import real
from core.maths.marking.rounding import unrounded
from core.maths.numeric import agree
from core.maths.task import Rounding
from core.maths.tree import Node, Num

FIGURES_THAT_NEED_NO_NOTE = 3
CARRIED_ERROR = Fraction(1, 100)
EXACT_PLACES = 12


class Fit(Enum):
    """How near a number is to the one that it stands for."""

    ROUNDED = auto()
    NEAR = auto()  # cut short, or worked out from rounded values
    MISROUNDED = auto()
    FAR = auto()


def fit(exact: Node, written: Node, stated: Rounding | None, announced: bool) -> Fit:
    """Judge an inexact value. A rounding is `announced` by ≈ or by words such as "about"."""
    value, given = real(exact), real(written)
    is_recurring = value is None or (value * 10**EXACT_PLACES).denominator != 1
    decimals = list(_decimals(written))
    if value is None or given is None:
        return Fit.ROUNDED if decimals and agree(exact, unrounded(written, exact)) else Fit.FAR
    error = abs(value - given)
    if (number := _plain_number(written)) is None:
        if decimals and is_recurring and agree(exact, unrounded(written, exact)):
            return Fit.ROUNDED
        is_close = error <= CARRIED_ERROR * abs(value)
        return Fit.NEAR if announced or (is_close and is_recurring and decimals) else Fit.FAR
    if stated:
        unit = _unit(value, stated)
        if 2 * error <= unit:
            return Fit.ROUNDED
        return Fit.MISROUNDED if error < unit else Fit.FAR
    unit = _last_place(number, announced)
    if announced:
        return Fit.ROUNDED if 2 * error <= unit else Fit.NEAR
    figures = len(number.digits.replace(".", "").lstrip("0"))
    is_long = figures >= FIGURES_THAT_NEED_NO_NOTE
    if not decimals or not (is_recurring or is_long):
        return Fit.FAR
    if 2 * error <= unit:
        return Fit.ROUNDED if is_long else Fit.NEAR
    is_close = error < unit or (is_long and error <= CARRIED_ERROR * abs(value))
    return Fit.NEAR if is_close and is_recurring else Fit.FAR


def _decimals(node: Node) -> Iterator[Num]:
    return (part for part in tree.walk(node) if isinstance(part, Num) and "." in part.digits)


def _plain_number(node: Node) -> Num | None:
    size = node.arg if isinstance(node, tree.Neg) else node
    return size if isinstance(size, Num) else None


def _last_place(number: Num, ends_may_be_rounded: bool) -> Fraction:
    whole, _, places = number.digits.partition(".")
    zeros = len(whole) - len(whole.rstrip("0") or whole) if ends_may_be_rounded else 0
    return Fraction(10) ** (-len(places) or zeros)


def _unit(value: Fraction, rounding: Rounding) -> Fraction:
    unit = Fraction(1, 10**rounding.digits)
    if rounding.kind == "figures" and value:
        while abs(value) >= unit * 10**rounding.digits:
            unit *= 10
        while abs(value) < unit * 10 ** (rounding.digits - 1):
            unit /= 10
    return unit
