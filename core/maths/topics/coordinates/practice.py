"""Practice questions on points and lines."""

from core.maths.dice import Dice, Questions, poly, practice


@practice
def points(dice: Dice) -> Questions:
    (a, b, c, d), (p, q) = dice.sizes(4), dice.signed(2)
    across, up = dice.choice(((3, 4), (4, 3), (6, 8), (5, 12), (8, 6)))
    return (
        f"Find the midpoint of ({a}, {b}) and ({a + 2 * c}, {b + 2 * d})",
        f"Find the midpoint of ({p}, {-b}) and ({p + 2 * c}, {2 * d + 1 - b})",
        f"Find the distance between ({p}, {q}) and ({p + across}, {q - up})",
    )


@practice
def straight_lines(dice: Dice) -> Questions:
    (a, b, m, run), (p, q) = dice.sizes(4, 2, 7), dice.signed(2)
    return (
        f"Find the gradient of the line through ({a}, {b}) and ({a + run}, {b + m * run})",
        f"Find the y-intercept of y = {m}({poly(1, p)}) + {b}",
        f"Find the gradient of the line through ({p}, {q}) and ({p + run}, {q - m})",
    )
