"""Practice questions on polar and parametric forms."""

from core.maths.dice import Dice, Questions, practice, terms


@practice
def polar_coordinates(dice: Dice) -> Questions:
    a, b = dice.sizes(2)
    return (
        f"Convert ({2 * a}, π/{dice.choice((3, 4, 6))}) to Cartesian coordinates",
        f"Convert ({-b}, {dice.choice((b, -b))}) to polar coordinates",
        f"Convert r = {2 * a} {dice.choice(('sin', 'cos'))} θ to a Cartesian equation",
    )


@practice
def parametric_curves(dice: Dice) -> Questions:
    (a, b), (p, q) = dice.sizes(2), dice.signed(2)
    x = terms((1, "t"), (p, ""))
    return (
        f"Eliminate the parameter: x = {x}, y = {terms((a, 't'), (q, ''))}",
        f"Eliminate the parameter: x = {x}, y = {terms((1, 't^2'), (q, ''))}",
        f"Eliminate the parameter: x = {a} cos t, y = {b} sin t",
    )
