"""Practice questions on functions."""

from core.maths.dice import Dice, Questions, poly, practice


@practice
def functions(dice: Dice) -> Questions:
    (a, n), (b, c) = dice.sizes(2, 2, 6), dice.signed(2)
    return (
        f"If f(x) = {poly(a, b, c)}, find f(-{n})",
        f"Find the inverse of f(x) = {poly(a, b)}",
        f"Find the domain of f(x) = sqrt({poly(1, abs(b))})/({poly(1, -a)})",
    )
