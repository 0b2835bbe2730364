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


@practice
def line_equations(dice: Dice) -> Questions:
    (m, run), (p, q, c) = dice.sizes(2, 2, 5), dice.signed(3)
    start = "Find the equation of the line"
    return (
        f"{start} with gradient {m} through ({p}, {q})",
        f"{start} through ({p}, {q}) and ({p + run}, {q - m * run})",
        f"{start} through ({m * p}, {q}) perpendicular to y = {poly(m, c)}",
    )


@practice
def moving_points(dice: Dice) -> Questions:
    p, q, a, b = dice.signed(4)
    return (
        f"Reflect the point ({p}, {q}) in the {dice.choice('xy')}-axis",
        f"Rotate the point ({p}, {q}) 90° clockwise about the origin",
        f"Enlarge the point ({p}, {q}) by scale factor {dice.randint(2, 4)}, centre ({a}, {b})",
    )
