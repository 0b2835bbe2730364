"""Practice questions on complex numbers."""

from core.maths.dice import Dice, Questions, practice, terms


@practice
def complex_numbers(dice: Dice) -> Questions:
    def number(real: int, imaginary: int) -> str:
        return f"({terms((real, ''), (imaginary, 'i'))})"

    a, b, c, d = dice.signed(4, 6)
    return (
        f"Simplify {number(a, b)} - {number(c, d)}",
        f"Simplify {number(a, b)}{number(c, d)}",
        f"Simplify {number(a * c - b * d, a * d + b * c)}/{number(c, d)}",
    )
