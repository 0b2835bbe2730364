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


@practice
def graph_features(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    return (
        f"Find the vertical asymptote of y = {a}/({b}x - {b * c})",
        f"Find the horizontal asymptote of y = ({a * b}x + 1)/({b}x - {c})",
        f"Find the quadratic with vertex ({a}, {b}) through ({a + 2}, {b + 4 * c})",
    )
