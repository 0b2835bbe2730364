import random

import pytest

from core.maths.engine import solve
from core.maths.results import Question
from tests.rigs.answers import is_declined, mostly_slow, verified

ANSWERS = [
    ("Translate and solve: five less than twice x is 13", "x = 9"),
    ("Translate and solve. Two-fifths of p is 18.", "p = 45"),
    ("Translate and solve. Four more than p is at most 7.", "p ≤ 3"),
    ("Twice the difference of a number and six is 18. Find the number.", "n = 15"),
    ("Find three consecutive even integers whose sum is 48.", "14, 16 and 18"),
    ("The product of two consecutive positive integers is 72. Find them.", "8 and 9"),
    ("I think of a number, double it and subtract 7. The answer is 15.", "n = 11"),
    ("Two numbers add up to 20. One is 4 less than the other. Find them.", "8 and 12"),
    (
        "Jo has 30 coins, all nickels and dimes, worth $2.10. How many of each does she have?",
        "The number at 0.05 is 18, and the number at 0.10 is 12",
    ),
    (
        "A boat goes 16 km upstream in 2 hours and 36 km downstream in 3 hours. "
        "Find the speed of the current.",
        "The speed of the current or wind is 2",
    ),
    (
        "Mia has $2.10 in dimes and nickels. The number of dimes is three more than the number of "
        "nickels. How many of each coin does she have?",
        "15 and 12",
    ),
]
DECLINED = [
    "The sum of two consecutive integers is 10. Find the integers.",
    "The sum of two prime numbers is 10. Find the numbers.",
    "Translate: the sum of x and 3 divided by 2",
    "A number is 20% more than 50 apples. Find the number.",
    "One pipe fills a tank in 3 hours and one drains it in 6 hours. How long with both together?",
    "Al can mow a lawn in 2 hours and Bo in 30 minutes. How long will it take them together?",
]


@pytest.mark.parametrize(("question", "answer"), mostly_slow(ANSWERS))
def test_answers(question, answer):
    assert verified(question) == answer


@pytest.mark.parametrize("question", DECLINED)
def test_declines(question):
    assert is_declined(question)


@pytest.mark.parametrize("seed", range(3))
def test_a_planted_pair_is_found(seed):
    small, gap = random.Random(seed).sample(range(2, 40), 2)
    question = f"The sum of two numbers is {2 * small + gap} and they differ by {gap}. Find them."
    assert verified(question) == f"{small + gap} and {small}"


def test_the_reading_of_a_translation_does_not_give_it_away():
    solved = solve(Question("Translate into an expression: seven less than twice y"))
    assert solved.answer.maths.text == "2y − 7"
    assert "7" not in solved.reading.maths.text
