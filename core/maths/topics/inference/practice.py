"""Practice questions on intervals and tests."""

from core.maths.dice import Dice, Questions, practice


@practice
def inference(dice: Dice) -> Questions:
    size, mean, spread = dice.choice((16, 25, 36, 64)), dice.randint(30, 90), dice.randint(3, 9)
    start = (
        f"A sample of size {size} has mean {mean}. The population standard deviation is {spread}."
    )
    return (
        f"{start} Find the 95% confidence interval.",
        f"{mean} out of {dice.choice((150, 200, 250))} people agreed."
        " Find the 90% confidence interval for the proportion.",
        f"{start} Test whether the mean is greater than {mean - 2}.",
    )


@practice
def comparing_groups(dice: Dice) -> Questions:
    def row(name: str, low: int, high: int) -> str:
        return " | ".join([name, *map(str, dice.sample(range(low, high), 4))])

    seen = dice.choice(((12, 18, 14, 16), (9, 16, 22, 13), (25, 17, 20, 18), (6, 14, 9, 11)))
    return (
        f"Two samples have variances {dice.randint(11, 19)} and {dice.choice((4, 5, 8, 10))}."
        " Find the F statistic.",
        f"Side | A | B | C | D\nObserved | {' | '.join(map(str, seen))}\n"
        "Each side should be equally likely. Find the chi-squared statistic.",
        f"{row('Before', 10, 20)}\n{row('After', 18, 32)}\n"
        "Find the test statistic for these pairs.",
    )
