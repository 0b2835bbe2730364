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
from core.maths.working.lines import Line
from core.maths.working.phrases import Cue
from core.maths.working.shapes import PI, has_inverse, has_trig

FIGURES_THAT_NEED_NO_NOTE = 3
CARRIED_ERROR = Fraction(1, 100)
ROUGH_PI = Fraction(1, 1000)  # the error in 22/7 or 3.14
EXACT_PLACES = 12


class Fit(Enum):
    """How near a number is to the one that it stands for."""

    ROUNDED = auto()
    NEAR = auto()  # cut short, or worked out from rounded values
    MISROUNDED = auto()
    FAR = auto()


def fit(exact: Node, written: Node, line: Line) -> Fit:
    """Judge an inexact value, by what its line says about rounding."""
    if isinstance(written, tree.Call) and written.name in ("degrees", "percent"):
        if written.name == "percent" and agree(exact, written.args[0]):
            return Fit.NEAR  # 3/4 × 100 = 75%
        count = tree.Div(exact, tree.Call(written.name, (Num("1"),)))
        found = _fit(count, written.args[0], line)
        return Fit.NEAR if found is Fit.FAR and _is_nearest_whole(count, written.args[0]) else found
    if has_inverse(exact) and isinstance(written, Num) and real(exact) is not None:
        found = _fit(exact, written, line)
        in_degrees = tree.Call("degrees", (written,))
        return fit(exact, in_degrees, line) if found is Fit.FAR else found
    return _fit(exact, written, line)


def _fit(exact: Node, written: Node, line: Line) -> Fit:
    announced = Cue.ROUNDS in line.cues
    value, given, number = real(exact), real(written), _plain_number(written)
    if value is None or given is None:
        return Fit.ROUNDED if _has_rounded_parts(exact, written) else Fit.FAR
    if number is None:
        found = _of_sum(exact, written, value, given)
    elif line.rounding:
        return _as_stated(value, given, line.rounding)
    else:
        # Nobody expects a note of rounding after a sine.
        is_calculated = has_trig(exact) and "." in number.digits and not _terminates(value)
        is_right = is_calculated and 2 * abs(value - given) <= _last_place(number, False)
        found = Fit.ROUNDED if is_right else _of_number(value, given, number, announced)
    uses_rough_pi = PI in tree.walk(exact) and abs(value - given) <= ROUGH_PI * abs(value)
    return Fit.NEAR if found is Fit.FAR and (announced or uses_rough_pi) else found


def _of_sum(exact: Node, written: Node, value: Fraction, given: Fraction) -> Fit:
    if _terminates(value) or not any(_decimals(written)):
        return Fit.FAR
    if _has_rounded_parts(exact, written):
        return Fit.ROUNDED
    return Fit.NEAR if abs(value - given) <= CARRIED_ERROR * abs(value) else Fit.FAR


def _as_stated(value: Fraction, given: Fraction, rounding: Rounding) -> Fit:
    error, unit = abs(value - given), _unit(value, rounding)
    if 2 * error <= unit:
        return Fit.ROUNDED
    return Fit.MISROUNDED if error < unit else Fit.FAR


def _of_number(value: Fraction, given: Fraction, number: Num, announced: bool) -> Fit:
    error, unit = abs(value - given), _last_place(number, announced)
    if announced:
        return Fit.ROUNDED if 2 * error <= unit else Fit.FAR
    is_long = len(number.digits.replace(".", "").lstrip("0")) >= FIGURES_THAT_NEED_NO_NOTE
    if "." not in number.digits or (_terminates(value) and not is_long):
        return Fit.FAR
    if 2 * error <= unit:
        return Fit.ROUNDED if is_long else Fit.NEAR
    is_close = error < unit or (is_long and error <= CARRIED_ERROR * abs(value))
    return Fit.NEAR if is_close and not _terminates(value) else Fit.FAR


def _is_nearest_whole(exact: Node, written: Node) -> bool:
    value = real(exact)
    return value is not None and round(value) == real(written)


def _terminates(value: Fraction) -> bool:
    return (value * 10**EXACT_PLACES).denominator == 1


def _has_rounded_parts(exact: Node, written: Node) -> bool:
    return any(_decimals(written)) and bool(agree(exact, unrounded(written, exact)))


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
