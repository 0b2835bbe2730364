"""Practice questions on measuring with integrals."""

from core.maths.dice import Dice, Questions, poly, practice


@practice
def areas_by_integration(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 7)
    return (
        f"Find the area under y = {poly(3, 0, a)} from x = 0 to x = {b}",
        f"Find the average value of f(x) = {poly(3, 2 * a, c)} on [1, {b}]",
        f"Find the area between y = {poly(1, 0, c)} and y = {poly(a, c)}",
    )


@practice
def volumes_of_revolution(dice: Dice) -> Questions:
    a, b = dice.sizes(2, 2, 7)
    start = "Find the volume when the region"
    return (
        f"{start} under y = {a}x from x = 0 to x = {b} is rotated about the x-axis",
        f"{start} under y = sqrt(x + {a}) from x = 0 to x = {b} is rotated about the x-axis",
        f"{start} between y = x^2 and y = {a}x is rotated about the y-axis",
    )


@practice
def arc_length(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 7)
    return (
        f"Find the arc length of y = {poly(a, b)} from x = 0 to x = {c}",
        f"Find the arc length of y = (2/3)x^(3/2) + {b} from x = 0 to x = {a * a - 1}",
        f"Find the surface area when y = {a}x from x = 1 to x = {c} is rotated about the x-axis",
    )


@practice
def numerical_integration(dice: Dice) -> Questions:
    (a, b), n = dice.sizes(2), dice.randint(3, 5)
    return (
        f"Use the trapezium rule with {n} strips for the integral of x^2 + {a} from 0 to {n}",
        f"Use the midpoint rule with 4 strips for the integral of {poly(a, 0, b)} from 0 to 8",
        f"Use Simpson's rule with 4 strips for the integral of sqrt(x^3 + {a}) from 0 to 2, "
        "to 3 decimal places",
    )
