"""Practice questions on conics."""

from core.maths.dice import Dice, Questions, practice, terms


@practice
def circle_equations(dice: Dice) -> Questions:
    (h, k), r = dice.signed(2, 6), dice.randint(2, 9)
    across, up = terms((1, "x"), (-h, "")), terms((1, "y"), (-k, ""))
    expanded = terms(
        (1, "x^2"), (1, "y^2"), (-2 * h, "x"), (-2 * k, "y"), (h * h + k * k - r * r, "")
    )
    return (
        f"Find the centre and radius of the circle ({across})^2 + ({up})^2 = {r * r}",
        f"Find the equation of the circle with centre ({h}, {k}) and radius {r}",
        f"Find the centre and radius of the circle {expanded} = 0",
    )


@practice
def conics(dice: Dice) -> Questions:
    size, (b, c, long) = dice.randint(1, 3), dice.choice(((3, 4, 5), (4, 3, 5), (5, 12, 13)))
    b, c, long = size * b, size * c, size * long
    return (
        f"Find the focus of the parabola y^2 = {4 * dice.randint(2, 12)}x",
        f"Find the foci of the ellipse x^2/{long**2} + y^2/{b**2} = 1",
        f"Find the equation of the hyperbola with vertices (0, ±{c}) and foci (0, ±{long})",
    )
