"""Practice questions on distributions."""

from core.maths.dice import Dice, Questions, practice


@practice
def discrete_distributions(dice: Dice) -> Questions:
    n, p, k = dice.randint(5, 12), dice.randint(2, 7) / 10, dice.randint(2, 4)
    return (
        f"X ~ B({10 * n}, {p}). Find the mean.",
        f"X ~ B({n}, {p}). Find P(X = {k}).",
        f"X ~ Po({k + p}). Find P(X ≥ {dice.randint(2, 3)}).",
    )


@practice
def normal_distribution(dice: Dice) -> Questions:
    mean, spread = 10 * dice.randint(4, 15), dice.choice((2, 4, 8))
    low, high = (
        mean + spread * halves // 2 for halves in (-dice.randint(1, 4), dice.randint(1, 4))
    )
    start = f"X is normal with mean {mean} and standard deviation {spread}."
    return (
        f"{start} Find P(X < {high}).",
        f"{start} Find P({low} < X < {high}).",
        f"{start} Find the {dice.choice((10, 25, 80, 90, 95))}th percentile.",
    )
