"""Practice questions on lines and planes in space."""

from core.maths.dice import Dice, Questions, practice, terms


@practice
def lines_and_planes(dice: Dice) -> Questions:
    (p, q, r), (a, b, c) = dice.signed(3, 5), dice.signed(3, 4)
    normal = dice.choice(((1, 2, 2), (2, -1, 2), (2, 3, 6), (6, -2, 3)))
    plane = terms(*zip(normal, "xyz", strict=True))
    return (
        f"Find the equation of the plane through ({p}, {q}, {r}) with normal ({a}, {b}, {c})",
        f"Find the distance from ({p}, {q}, {r}) to the plane {plane} = {dice.randint(50, 60)}",
        f"Find the equation of the plane through ({p}, 0, 0), (0, {q}, 0) and (0, {b}, {r})",
    )
