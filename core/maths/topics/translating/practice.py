"""Practice in turning words into equations."""

from core.maths.dice import Dice, Questions, practice


@practice
def number_problems(dice: Dice) -> Questions:
    (a, b), n = dice.sizes(2), dice.randint(6, 25)
    return (
        f"I think of a number, multiply it by {a} and add {b}. The result is {a * n + b}. "
        "What is the number?",
        f"The sum of three consecutive odd integers is {6 * n + 9}. Find the largest.",
        f"The sum of two numbers is {(a + 1) * n - b}. One number is {b} less than {a} times the "
        "other. Find the numbers.",
    )


@practice
def standard_problems(dice: Dice) -> Questions:
    (cheap, dear), (x, y) = sorted(dice.sizes(2, 3, 12)), dice.sizes(2, 15, 60)
    k, flow = dice.randint(1, 4), dice.randint(2, 4)
    speed = flow + dice.randint(4, 9)
    return (
        f"Asha can paint a fence in {3 * k} hours, and Ben can paint it in {6 * k} hours. "
        "How many hours will it take them together?",
        f"A club sold {x + y} tickets for a total of ${cheap * x + dear * y}. Child tickets cost "
        f"${cheap} and adult tickets cost ${dear}. How many of each were sold?",
        f"A boat goes {2 * (speed + flow)} km downstream in 2 hours, and {3 * (speed - flow)} km "
        "upstream in 3 hours. Find its speed in still water and the speed of the current.",
    )
