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
