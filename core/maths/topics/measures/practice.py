"""Practice questions on units and times."""

from core.maths.dice import Dice, Questions, practice


@practice
def converting_units(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    big, small = dice.choice((("km", "m"), ("m", "cm"), ("kg", "g"), ("litres", "ml")))
    return (
        f"Convert {a} {big} to {small}",
        f"Convert {a}{b}{c} {small} to {big}",
        dice.choice((f"Convert {a}.{b} m² to cm²", f"Convert {18 * a} km/h to m/s")),
    )


@practice
def time(dice: Dice) -> Questions:
    hour, (early, late) = dice.randint(7, 10), sorted(5 * n for n in dice.sizes(2, 2, 11))
    return (
        f"How long is it from {hour}:{early} to {hour + 1}:{late}?",
        f"How long is it from {hour}:{late} am to {dice.randint(1, 4)}:{early} pm?",
        f"How long is it from {hour + 12}:{late} to 0{dice.randint(1, 6)}:{early}?",
    )
