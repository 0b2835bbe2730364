"""Practice questions on the binomial theorem."""

from core.maths.dice import Dice, Questions, practice


@practice
def binomial_theorem(dice: Dice) -> Questions:
    n, r, (a, b) = dice.randint(5, 8), dice.randint(2, 3), dice.sizes(2, 2, 4)
    return (
        f"Find the coefficient of x^{r} in (1 + {a}x)^{n}",
        f"Find the coefficient of x^{r} in ({b} - {a}x)^{n - 1}",
        f"Find the term independent of x in (x^2 + {a}/x)^{3 * r}",
    )
