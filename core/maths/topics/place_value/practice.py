"""Practice questions on the size and the digits of numbers."""

from core.maths.dice import Dice, Questions, listed, practice


@practice
def place_value(dice: Dice) -> Questions:
    a, b, c, d, e = dice.sizes(5, 1, 9)
    start = "Find the value of the digit"
    return (
        f"{start} {b} in {a}{b}{c}{d}",
        f"{start} {b} in {a}{b}0{c}{d}{e}",
        f"{start} {d} in {a}.{b}{d}{c}",
    )


@practice
def ordering(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 1, 9)
    mixed = ["3/8", f"{dice.randint(31, 36)}%", "0.4", "3/10"]
    start = "Put in order, smallest first:"
    return (
        f"{start} {listed([a, -b, -10 - c, 0])}",
        f"{start} 0.{a}, 0.{a}{b}, 0.0{a}, 0.{a}0{c}",
        f"{start} {', '.join(mixed)}",
    )


@practice
def estimating(dice: Dice) -> Questions:
    (a, b, c), (x, y) = dice.sizes(3), dice.sizes(2, 1, 4)
    return (
        f"Estimate {a}{x} × {b}.{y}",
        f"Estimate {a}{x}{c} × {b - 1}{9 - y}",
        f"Estimate ({a}{x}.{c} × {b}.{y})/0.{dice.choice((19, 21, 48, 52))}",
    )


@practice
def bounds(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    return (
        f"Find the lower bound of {a}{b}0 to the nearest 10",
        f"Find the upper bound of {a}.{b} to 1 decimal place",
        f"Find the upper bound of 0.0{a}{b}{c} to 3 significant figures",
    )


@practice
def written_methods(dice: Dice) -> Questions:
    a, b, divisor = dice.randint(123, 489), dice.randint(23, 29), dice.randint(13, 19)
    return (
        f"Use long multiplication to work out {dice.randint(32, 89)} × {b}",
        f"Use long multiplication to work out {a} × {b + 30}",
        f"Use long division to work out {a * divisor} ÷ {divisor}",
    )
