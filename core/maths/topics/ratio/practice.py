"""Practice questions on ratio."""

from core.maths.dice import Dice, Questions, practice


@practice
def ratio(dice: Dice) -> Questions:
    a, b, k = dice.sizes(3)
    return (
        f"Simplify the ratio {a * k}:{b * k}",
        f"Simplify the ratio {6 * a * k}:{6 * b * k}",
        f"Simplify the ratio {a * k / 10}:{b * k / 10}",
    )
