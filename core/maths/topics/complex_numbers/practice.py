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


@practice
def complex_polar_form(dice: Dice) -> Questions:
    (a, b), sign = dice.sizes(2), dice.choice("+-")
    return (
        f"Write {a} {sign} {a}i in polar form",
        f"Find the modulus and argument of -{b} {sign} {b}i√3",
        f"Find the cube roots of {dice.choice(('', '-'))}{dice.randint(2, 6) ** 3}i",
    )
