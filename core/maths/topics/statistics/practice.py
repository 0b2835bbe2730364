"""Practice questions on statistics."""

from collections.abc import Iterable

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


def _table(heading: str, values: Iterable[object], weights: Iterable[object]) -> str:
    rows = (("x", *values), (heading, *weights))
    return "\n".join(" | ".join(map(str, row)) for row in rows)


@practice
def frequency_tables(dice: Dice) -> Questions:
    counts = dice.sizes(3, 2, 5)
    dice.shuffle(counts := [*counts, 20 - sum(counts)])
    table = _table("frequency", range(start := dice.randint(1, 5), start + 4), counts)
    grouped = _table("frequency", ("0-10", "10-20", "20-30", "30-40"), counts)
    return f"{table}\nFind the mode.", f"{table}\nFind the mean.", f"{grouped}\nFind the mean."


@practice
def expected_value(dice: Dice) -> Questions:
    tenths, values = [n / 10 for n in dice.sample((1, 2, 3, 4), 4)], sorted(dice.sizes(4, 0, 8))
    table, gapped = _table("P(x)", values, tenths), _table("P(x)", values, [*tenths[:3], "k"])
    return f"{table}\nFind the mean.", f"{gapped}\nFind the mean.", f"{table}\nFind the variance."


@practice
def regression(dice: Dice) -> Questions:
    slope, start = dice.sizes(2, 2, 6)

    def points(wobbles: tuple[int, ...]) -> str:
        return ", ".join(f"({x}, {slope * x + start + e})" for x, e in enumerate(wobbles, 1))

    return (
        f"Find the regression line for {points((1, -2, 1))}",
        f"Find the regression line for {points((0, 1, -1, 2, -2))}",
        f"Find the correlation coefficient for {points((2, -1, 0, 3, -2))}",
    )
