"""Numbers found by searching, as a student would write them."""

from fractions import Fraction
from math import floor, isfinite, log10, pi

from core.maths.results import Point

_TOLERANCE = 2e-7


def snap(value: float) -> float:
    """Take the error off a value that is plainly a simple fraction, or such a multiple of π."""
    for unit in (1, pi):
        if (fraction := _simple(value / unit)) is not None:
            return float(fraction) * unit
    return value


def number(value: float) -> str:
    """Write 2, 0.25, 1/3 or 3π/2; and anything else rounded, as ≈1.41."""
    if (fraction := _simple(value)) is not None:
        text = str(fraction) if 1000 % fraction.denominator else f"{float(fraction):.10g}"
    elif (fraction := _simple(value / pi)) is not None:
        top, bottom = fraction.as_integer_ratio()
        text = {1: "π", -1: "-π"}.get(top, f"{top}π") + (f"/{bottom}" if bottom > 1 else "")
    else:
        places = max(2, 1 - floor(log10(abs(value))))
        text = f"≈{value:.{places}f}" if abs(value) < 1e6 else f"≈{value:.3g}"
    return text.replace("-", "−")


def coordinates(point: Point, x_unit: str = "") -> str:
    """Write a point, with one ≈ in front if either number is rounded."""
    text = f"({number(point[0])}{x_unit}, {number(point[1])})"
    return "≈" + text.replace("≈", "") if "≈" in text else text


def _simple(value: float) -> Fraction | None:
    if not isfinite(value) or abs(value) > 1e9:
        return None
    for fraction in (Fraction(value).limit_denominator(12), Fraction(round(value * 100), 100)):
        if abs(fraction - value) < _TOLERANCE:
            return fraction
    return None
