"""Counting, probability, distributions and data, from the sentence to the answer."""

import math
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import solve, work
from core.maths.results import Ambiguous, Question, Solved

BOX = "A box has 5 red and 3 blue balls."
SAMPLE = "A sample of size 25 has mean 60"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("In how many ways can the letters of BANANA be arranged?", "60"),
        ("In how many ways can 5 people sit at a round table?", "24"),
        ("How many ways can a committee of 3 be chosen from 10 people?", "120"),
        ("What is the probability of rolling an even number on a fair die?", "1/2"),
        ("Two dice are rolled. Find the probability that the product is a multiple of 3.", "5/9"),
        ("A die is rolled 3 times. Find the probability of at least one six.", "91/216"),
        ("A coin is tossed 5 times. Find the probability of exactly 3 heads.", "5/16"),
        ("A spinner is numbered 1 to 8. Find the probability of a prime number or a 4.", "5/8"),
        (f"{BOX} One is picked. What is the probability that it is not blue?", "5/8"),
        (f"{BOX} Three are drawn. Find the probability that exactly two are red.", "15/28"),
        (f"{BOX} Two are drawn with replacement. Find the chance of red then blue.", "15/64"),
        ("A card is drawn from a deck. Find the probability that it is a king or a heart.", "4/13"),
        ("A and B are independent. P(A) = 0.3, P(B) = 0.5. Find P(A ∪ B)", "0.65"),
        ("P(A) = 0.3, P(B|A) = 0.8 and P(B|A') = 0.1. Find P(A|B).", "24/31"),
        ("X ~ B(50, 0.2). Find the variance.", "8"),
        ("X ~ Po(2.5). Find P(X ≥ 2).", "0.7127"),
        ("X ~ N(100, 15^2). Find P(85 < X < 115).", "0.6827"),
        ("X ~ N(0, 1). Find the 90th percentile.", "1.28"),
        (f"{SAMPLE} and σ = 5. Find the 95% confidence interval.", "(58.04, 61.96)"),
        (f"{SAMPLE} and s = 5. Test whether the mean is greater than 58.", "0.0285"),
        ("Score | Frequency\n1 | 3\n2 | 5\n3 | 8\n4 | 4\nFind the mean and median.", "2.65, 3"),
        ("x | 0 | 1 | 2 | 3\nP(X=x) | 0.1 | 0.3 | k | 0.2\nFind the variance", "0.81"),
        ("Mass | Frequency\n0-10 | 1\n10-20 | 3\nEstimate the mean mass.", "12.5"),
        ("Find the regression line for (0, 1), (1, 2), (2, 6)", "y = 2.5x + 0.5"),
        ("The ages of five children are 8, 9, 12, 11 and 15. Find the mean age.", "11"),
        ("upper quartile of 3, 7, 8, 5, 12, 14, 21, 13, 18", "16"),
    ],
)
def test_it_is_answered_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert solved.answer.maths.text == answer
    assert solved.steps and solved.confirmed_by


@pytest.mark.parametrize(
    "text",
    [
        "A biased coin is tossed 5 times. Find the probability of exactly 3 heads.",
        "A die is rolled and a coin is tossed. Find the probability of a head.",
        "Two dice are rolled. Find the probability that the total is 7 given that one is a 3.",
        f"{BOX} 2 red balls are added. Find the probability of red.",
        f"{BOX} Find the probability of a big red ball.",
        "In how many ways can the letters of APPLE be arranged if the vowels are together?",
        "In how many ways can a captain and a deputy be chosen from 11 players?",
        "P(A) = 0.3, P(B) = 0.5. Find P(A or B)",
        "Times are normal with mean 2 hours and sd 10 minutes. Find the chance of over 3 hours.",
        "X is normal with mean 5 and sd 2. Find the probability that the sample mean is over 6.",
        "The scores are 4, 7, 9, 10. Find the mean if the lowest is removed.",
        "x | 1 | 2\nP(x) | 0.5 | 0.6\nFind the mean",
    ],
)
def test_anything_more_than_the_plain_experiment_is_not_guessed_at(text):
    assert not isinstance(solve(Question(text)), Solved)


def test_it_asks_whether_a_normals_second_number_is_the_variance():
    outcome = solve(Question("X ~ N(50, 4). Find P(X < 53)"))
    assert isinstance(outcome, Ambiguous)
    assert len({reading.maths.text for reading in outcome.readings}) == 2


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.integers(2, 5), st.integers(2, 4), st.integers(2, 3))
def test_picks_agree_with_listing_every_order(red, blue, picks):
    text = f"A bag has {red} red and {blue} blue beads. {picks} are taken without replacement."
    found = work(Question(f"{text} Find the probability that at least one is blue."))
    orders = list(permutations("r" * red + "b" * blue, picks))
    assert len(orders) == math.perm(red + blue, picks)
    assert found.solution.answer == Fraction(sum("b" in order for order in orders), len(orders))
