"""Practice questions on probability."""

from core.maths.dice import Dice, Questions, practice


@practice
def counting(dice: Dice) -> Questions:
    n, r, k = dice.randint(5, 19), dice.randint(2, 4), dice.randint(4, 7)
    return f"Work out {n}P{r}", f"Work out {n}C{r}", f"Work out {n}C{r} × {k}C2"


@practice
def probability(dice: Dice) -> Questions:
    (a, b, c), limit, total = dice.sizes(3), dice.randint(1, 4), dice.randint(4, 10)
    return (
        f"A bag has {a} red and {b} blue counters. Find the probability of picking red.",
        f"A fair die is rolled. Find the probability of a number greater than {limit}."
        if c % 2
        else (
            f"A box has {a} red, {b} green and {a + b + c}"
            " blue pens. Find the probability of not green."
        ),
        f"Two fair dice are rolled. Find the probability that the total is {total}.",
    )


@practice
def combined_events(dice: Dice) -> Questions:
    a, b = dice.sizes(2, 3, 8)
    start = f"A bag has {a} red and {b} blue counters. Two are taken"
    return (
        f"{start} with replacement. Find the probability that both are red.",
        f"{start} without replacement. Find the probability that both are blue.",
        f"{start} without replacement. Find the probability that they are different colours.",
    )


@practice
def conditional_probability(dice: Dice) -> Questions:
    both, only_a, only_b = (dice.randint(1, 3) for _ in range(3))
    a, b = (both + only_a) / 10, (both + only_b) / 10
    return (
        f"P(A) = {a}, P(B) = {b} and P(A and B) = {both / 10}. Find P(A or B).",
        f"P(B) = {b} and P(A and B) = {both / 10}. Find P(A|B).",
        f"P(A) = {a}, P(B|A) = {(both + 5) / 10} and P(B|A') = {only_b / 10}. Find P(A|B).",
    )
