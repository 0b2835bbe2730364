"""Practice questions on probability."""

from core.maths.dice import Dice, Questions, practice


@practice
def counting(dice: Dice) -> Questions:
    n, r, k = dice.randint(5, 19), dice.randint(2, 4), dice.randint(4, 7)
    return f"Work out {n}P{r}", f"Work out {n}C{r}", f"Work out {n}C{r} × {k}C2"
