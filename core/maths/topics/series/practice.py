"""Practice questions on infinite series."""

from core.maths.dice import Dice, Questions, practice


@practice
def taylor_series(dice: Dice) -> Questions:
    a, b = dice.sizes(2)
    return (
        f"Find the Maclaurin polynomial of degree 2 for {b}e^({a}x)",
        f"Find the first 3 non-zero terms of the Maclaurin series for {b}sin({a}x)",
        f"Find the Taylor polynomial of degree 3 for {b}ln(x) about x = {a}",
    )


@practice
def convergence(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    series = r"\sum_{n=1}^{\infty}"
    return (
        f"Find the limit of the sequence ({a}n + {c})/({b}n + 1)",
        f"Find the radius of convergence of {series} (n x^n/{a}^n)",
        f"Find the interval of convergence of {series} ((x - {b})^n/(n * {a}^n))",
    )
