import random

import pytest

from core.maths.engine import solve
from core.maths.results import Question
from tests.rigs.answers import is_declined, mostly_slow, verified

ANSWERS = [
    ("Is (1,2) a solution of x+y=3 and 2x-y=1", "No, (1, 2) is not a solution"),
    ("is x=3 a solution of 2x+1=7", "Yes, x = 3 is a solution"),
    ("is x=1 a solution of (x^2-1)/(x-1)=2", "No, x = 1 is not a solution"),
    ("Classify the equation 5x+3=5(x+1)", "A contradiction: no solution"),
    ("if x + 1/x = 3 find x^3 + 1/x^3", "18"),
    ("if x + y = 3, find 2x + 2y", "6"),
    ("solve x + y = 20, x = y - 4, x < y", "x = 8 and y = 12"),
    ("if 2^x = 5 find 4^x", "25"),
    ("find the number of solutions of x^2 = 4", "2 real solutions"),
    ("list the integers that satisfy -2 < n ≤ 3", "{−1, 0, 1, 2, 3}"),
    ("Find the smallest integer x such that 3x-2 > 10", "5"),
    ("Find the excluded values of (x+1)/(x^2-9)", "x = −3 or x = 3"),
    ("Find the root of x = cos x between 0 and 1 to 3 dp", "x ≈ 0.739"),
    ("Given log 2 = 0.3010 and log 3 = 0.4771, find log 15", "1.1761"),
    ("Write x^(2/3) in radical form", "∛(x²)"),
    ("Express in terms of p raised to a fractional power. p sqrt(p) = p^n", "n = 3/2"),
]
DECLINED = [
    "if x + y = 3, find xy",
    "solve 2x < 7 where x is an integer",
    "Show that 1/x = 0 has a root between -1 and 1",
    "Given log 2 = 0.3010, find log 7",
]


@pytest.mark.parametrize(("question", "answer"), mostly_slow(ANSWERS))
def test_answers(question, answer):
    assert verified(question) == answer


@pytest.mark.parametrize("question", DECLINED)
def test_declines(question):
    assert is_declined(question)


@pytest.mark.parametrize("seed", range(3))
def test_the_integers_in_a_range_are_counted(seed):
    low, high = sorted(random.Random(seed).sample(range(-20, 20), 2))
    count = sum(low < 3 * n + 1 <= high for n in range(-20, 20))
    assert verified(f"How many integers satisfy {low} < 3x + 1 ≤ {high}") == str(count)


def test_a_number_line_shows_which_ends_are_included():
    diagram = solve(Question("solve -2 < 3x + 1 <= 7")).diagram
    assert [dot.hollow for dot in diagram.dots] == [True, False]
    assert {"−1", "2"} <= {label.text for label in diagram.labels}
