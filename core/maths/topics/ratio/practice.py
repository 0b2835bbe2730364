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


@practice
def sharing_in_a_ratio(dice: Dice) -> Questions:
    (a, b, c), part = dice.sizes(3, 1, 7), dice.randint(3, 12)
    return (
        f"Share £{(a + b) * part} in the ratio {a}:{b}",
        f"Share {(a + b + c) * part} kg in the ratio {a}:{b}:{c}",
        f"Share £{(a + b + c) * (part + 0.5):.2f} in the ratio {a}:{b}:{c}",
    )


@practice
def proportion(dice: Dice) -> Questions:
    a, b, k = dice.sizes(3)
    return (
        f"{a} pens cost £{a * k}. How much do {b} pens cost?",
        f"y is proportional to x^2, and y = {k * a * a} when x = {a}. Find y when x = {b}.",
        f"y is inversely proportional to x, and y = {k * b} when x = {a}. Find y when x = {b}.",
    )
