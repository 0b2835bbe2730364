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


@practice
def recurrences(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 6)
    return (
        f"a_1 = {a}, a_(n+1) = a_n + {b + 5}. Find a_4.",
        f"a_1 = {a}, a_(n+1) = {b}a_n - {min(a, c) - 1}. Find a_4.",
        f"a_1 = {a}, a_2 = {c}, a_n = a_(n-1) + {b}a_(n-2). Find a_5.",
    )
