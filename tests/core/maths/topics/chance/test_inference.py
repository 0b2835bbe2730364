"""Intervals and tests. Each answer was worked from the textbook formula."""

import pytest

from core.maths.engine import solve
from core.maths.results import Question, Solved

FACES = "Face | 1 | 2 | 3 | 4 | 5 | 6\nCount | 8 | 12 | 10 | 14 | 6 | 10"
BY_GROUP = "Group | Yes | No\nBoys | 20 | 30\nGirls | 30 | 20"
PAIRS = "Before | 10 | 12 | 14 | 16\nAfter | 12 | 13 | 17 | 18"
STATISTIC = "Find the test statistic."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            "In a survey of 400 voters, 220 said yes. Find the 95% confidence interval.",
            "(0.5012, 0.5988)",
        ),
        (
            "A sample of size 25 has mean 6 and σ = 5. Find the margin of error at 95% confidence.",
            "1.96",
        ),
        (
            "How many people must be asked, to estimate a proportion within 3% at 95% confidence?",
            "1068",
        ),
        (
            "A sample of size 16 has mean 52 and s = 4. "
            f"Test whether the mean is different from 50. {STATISTIC}",
            "2",
        ),
        (f"{PAIRS}\nTest whether the paired scores increased. {STATISTIC}", "4.899"),
        ("A | B | C\n1 | 2 | 6\n2 | 3 | 7\n3 | 4 | 8\nFind the F statistic.", "21"),
        (f"A die is rolled 60 times to test whether it is fair.\n{FACES}\n{STATISTIC}", "4"),
        (f"{BY_GROUP}\nTest whether the answer is independent of the group. {STATISTIC}", "4"),
        (
            "A shop gets an average of 3 calls per hour. "
            "Find the probability of exactly 2 calls in the next hour.",
            "0.2240",
        ),
        (
            "The probability that a seed grows is 0.8. 10 seeds are chosen at random. "
            "Find the probability that exactly 8 grow.",
            "0.3020",
        ),
        ("X is normal with mean 50 and sd 10. Find the upper quartile.", "56.74"),
        ("What is the probability of getting an odd number with a fair die?", "1/2"),
        (
            "You roll a die. If you roll a six, you win $10. Otherwise you lose $1. "
            "What is the expected value?",
            "5/6",
        ),
    ],
)
def test_it_is_answered_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert solved.answer.maths.text.split(" ≈")[0] == answer
    assert solved.steps and solved.confirmed_by


def test_a_hypothesis_is_stated_and_not_called_verified():
    solved = solve(
        Question(
            "A firm claims that the mean life of its bulbs is 900 hours. "
            "A buyer suspects that it is less. State the alternative hypothesis."
        )
    )
    assert (solved.answer.maths.text, solved.confirmed_by) == ("μ < 900", None)


@pytest.mark.parametrize(
    "text",
    [
        f"{BY_GROUP}\nFind the chi-squared test statistic, with Yates' correction.",
        f"{PAIRS}\nUse the Wilcoxon test to see whether the scores increased.",
        "A sample of size 16 has mean 52, median 51 and s = 4. Find the power of the test.",
    ],
)
def test_another_kind_of_test_is_declined(text):
    assert not isinstance(solve(Question(text)), Solved)
