"""Practice questions on trigonometry."""

from core.maths.dice import Dice, Questions, practice


@practice
def trig_values(dice: Dice) -> Questions:
    name, part = dice.choice(("sin", "cos", "tan")), dice.choice((3, 4, 6))
    angle, times = 180 // part, dice.choice(("", "2 ", "4 ", "6 ", "8 "))
    beyond = dice.choice((180 - angle, 180 + angle, 360 - angle, 360 + angle, -angle))
    parts = dice.choice((part - 1, part + 1, 2 * part - 1, 2 * part + 1, 3 * part - 1))
    return (
        f"Find the exact value of {times}{name}({angle}°)",
        f"Find the exact value of {name}({beyond}°)",
        f"Find the exact value of {dice.choice(('sec', 'csc', 'cot'))}({parts}pi/{part})",
    )


@practice
def trig_identities(dice: Dice) -> Questions:
    a, (one, other) = dice.randint(2, 12), dice.sample(("sin", "cos"), 2)
    x = dice.choice("xytθ")
    return (
        f"Simplify {a} tan({x}) cos({x})",
        f"Simplify ({a} - {a} {one}({x})^2)/{other}({x})",
        f"Simplify ({a} sin(2{x}))/(1 + cos(2{x}))",
    )


@practice
def angles_and_turns(dice: Dice) -> Questions:
    angle, part = 5 * dice.randint(2, 17), dice.choice((5, 7, 9))
    return (
        f"Find the angle between 0° and 360° that is coterminal with {angle + 450}°",
        f"Find the reference angle of {angle + dice.choice((90, 180, 270))}°",
        f"Find the reference angle of {dice.choice((11, 13, 16, 17, 19))}pi/{part}",
    )


@practice
def trig_from_a_ratio(dice: Dice) -> Questions:
    *legs, r = dice.choice(((3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29)))
    y, x = dice.sample(legs, 2)
    return (
        f"If sin(x) = {y}/{r} and x is acute, find cos(x)",
        f"If cos(x) = -{x}/{r} and x is in the third quadrant, find tan(x)",
        f"If sin(x) = {y}/{r} and x is obtuse, find sin(2x)",
    )


@practice
def trig_graphs(dice: Dice) -> Questions:
    a, b, name = dice.randint(2, 9), dice.randint(2, 6), dice.choice(("sin", "cos"))
    return (
        f"Find the amplitude of y = -{a}{name}({b}x)",
        f"Find the period of y = {a}{name}({b}x) + 1",
        f"Find the phase shift of y = {a}{name}({b}x - pi)",
    )
