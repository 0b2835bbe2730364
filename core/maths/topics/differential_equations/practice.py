"""Practice questions on differential equations."""

from core.maths.dice import Dice, Questions, poly, practice, terms


@practice
def first_order_equations(dice: Dice) -> Questions:
    (a, b, c), (p,) = dice.sizes(3), dice.signed(1)
    return (
        f"Solve dy/dx = {poly(2 * a, p)}, y(0) = {b}",
        f"Solve dy/dx = {2 * a}x y, y(0) = {b}",
        f"Solve dy/dx + {a}y = {(a + 1) * c}e^x, y(0) = {b + c}",
    )


@practice
def second_order_equations(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 6)
    left = terms((1, "y''"), (-a - b, "y'"), (a * b, "y"))
    return (
        f"Solve y'' + {a * a}y = 0, y(0) = {b}, y'(0) = {a * c}",
        f"Solve {left} = 0, y(0) = {c + 1}, y'(0) = {a * c + b}",
        f"Solve y'' + {2 * a}y' + {a * a}y = {a * a * c}, y(0) = {b + c}, y'(0) = 0",
    )
