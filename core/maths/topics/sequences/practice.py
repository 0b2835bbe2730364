"""Practice questions on sequences."""

from core.maths.dice import Dice, Questions, listed, practice


@practice
def progressions(dice: Dice) -> Questions:
    (first, step), n, ratio = dice.sizes(2), dice.randint(12, 19), dice.randint(2, 3)
    arithmetic = listed([first + step * k for k in range(4)])
    geometric = listed([first * ratio**k for k in range(4)])
    return (
        f"Find the {n}th term of {arithmetic}, ...",
        f"Find the sum of the first {n} terms of {arithmetic}, ...",
        f"Find the sum of the first {dice.randint(6, 9)} terms of {geometric}, ...",
    )


@practice
def series(dice: Dice) -> Questions:
    (a, b), n = dice.sizes(2, 2, 6), dice.randint(10, 30)
    return (
        f"Find the sum of {a}k for k = 1 to {n}",
        f"Find the sum of k^2 + {b}k for k = 1 to {n}",
        f"Find the sum of {a}({dice.fraction(b)})^k for k = 0 to infinity",
    )
