"""Practice questions on statistics."""

from core.maths.dice import Dice, Questions, listed, practice


@practice
def averages(dice: Dice) -> Questions:
    few, many = dice.sizes(3, 2, 15), dice.sizes(6, 12, 80)
    return (
        f"Find the mean of {listed([*few, 8 - sum(few) % 4])}",
        f"Find the median of {listed(many)}",
        f"Find the mean of {listed([*many, -7 - sum(many) % 7])}",
    )


@practice
def spread(dice: Dice) -> Questions:
    mean, scale = dice.randint(12, 30), dice.randint(1, 3)
    data = [mean + scale * offset for offset in dice.sample((-3, -1, 0, 1, 3), 5)]
    return (
        f"Find the range of {listed(dice.sizes(6, 2, 40))}",
        f"Find the population variance of {listed(data)}",
        f"Find the population standard deviation of {listed(data)}",
    )
