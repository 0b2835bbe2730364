"""Practice questions on what derivatives tell about a curve."""

from core.maths.dice import Dice, Questions, poly, practice


def _cubic(dice: Dice) -> tuple[str, int, int]:
    """Draw a cubic that is level at two whole numbers."""
    low = dice.randint(-4, 2)
    high = low + 2 * dice.randint(1, 3)
    return poly(1, -3 * (low + high) // 2, 3 * low * high, dice.randint(1, 9)), low, high


@practice
def tangents(dice: Dice) -> Questions:
    (a, b, c), (p, q) = dice.sizes(3, 2, 5), dice.signed(2)
    return (
        f"Find the tangent to y = {poly(1, abs(p), q)} at x = {a}",
        f"Find the normal to y = {poly(1, 0, abs(p), q)} at x = {b}",
        f"Find the tangent to x^2 + {c}y^2 = {a * a + c * b * b} at ({a}, {b})",
    )


@practice
def maxima_minima(dice: Dice) -> Questions:
    (cubic, low, high), (a, b) = _cubic(dice), dice.sizes(2)
    return (
        f"Find the stationary point of y = {poly(1, -2 * a, b)}",
        f"Find the local maximum of y = {cubic}",
        f"Find the absolute maximum of y = {cubic} on [{low - 1}, {high + 4}]",
    )


@practice
def curve_shape(dice: Dice) -> Questions:
    (cubic, _, _), (a, b) = _cubic(dice), dice.sizes(2)
    return (
        f"Find where y = {poly(1, -2 * a, b)} is increasing",
        f"Find where y = {cubic} is decreasing",
        f"Find the point of inflection of y = {poly(1, -3 * a, b, 1)}",
    )


@practice
def parametric_calculus(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    return (
        f"Find dy/dx when x = {a}t + {c} and y = {b}t^2",
        f"Find dy/dx when x = {a}cos(t) and y = {b}sin(t)",
        f"Find d^2y/dx^2 when x = t^2 + {c} and y = {a}t^3 - {b}t",
    )


@practice
def newtons_method(dice: Dice) -> Questions:
    (a, b), n = dice.sizes(2, 2, 6), dice.randint(2, 5)
    return (
        f"Use Newton's method once on x^2 - {n * n + a} = 0, starting at {n}, to 3 decimal places",
        f"Use Newton's method twice on x^3 + {a}x - {a + b + 1} = 0, starting at 1, to 3 dp",
        f"Use Newton's method to solve e^x + {a}x = {b + 2}, starting at 1, to 4 decimal places",
    )


@practice
def motion(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 7)
    return (
        f"A particle has position s = {a}t^2 + {b}t. Find its velocity when t = {c}",
        f"A particle has position s = {a}t^3 - {b}t^2. Find its acceleration when t = {c}",
        f"A particle has velocity v = 2t - {2 * a}. Find the distance travelled from 0 to {a + b}",
    )
