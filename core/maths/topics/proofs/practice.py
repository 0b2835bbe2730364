"""Practice on identities, as questions whose answers can be marked."""

from core.maths.dice import Dice, Questions, poly, practice


@practice
def identities(dice: Dice) -> Questions:
    (a, b), (p, q) = dice.sizes(2), dice.signed(2)
    return (
        f"Find a and b if {a}({poly(1, p)}) + {b}x = ax + b for all x",
        f"Find a and b if ({poly(1, p)})^2 - ({poly(1, q)})^2 = ax + b for all x",
        f"Find a and b if {poly(1, 2 * p, q)} = (x + a)^2 + b for all x",
    )
