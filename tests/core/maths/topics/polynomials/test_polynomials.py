import random

import pytest

from tests.rigs.answers import is_declined, mostly_slow, verified

ANSWERS = [
    ("find k if x^2+kx+9=0 has equal roots", "k = −6 or k = 6"),
    ("For what values of k does kx^2+4x+1=0 have two distinct real roots?", "k < 0 or 0 < k < 4"),
    ("x^2+(k-3)x+3-2k=0 has no real roots. Find the set of values of k.", "−3 < k < 1"),
    ("Find the nature of the roots of x^2-6x+9=0", "Two equal real roots"),
    ("if α, β are roots of x^2-5x+6=0 find α^2+β^2", "13"),
    ("The roots of x^3-2x^2+3x-4=0 are p, q and r. Find p^2+q^2+r^2", "−2"),
    ("find the sum of the roots of x^2 - 5x + 6 = 0", "5"),
    ("Form a quadratic equation whose roots are 2 and -1/3", "3x² − 5x − 2 = 0"),
    ("Find k if x-1 is a factor of 4x^3+3x^2-4x+k", "k = −3"),
    ("If 2 is a root of x^2+kx-10=0, find k", "k = 3"),
    ("Find the degree of 3x^2y^3+xy", "5"),
    ("Find the leading coefficient of 7x-2x^2+13", "−2"),
    ("Find the degree of (x+1)^2 - x^2", "1"),
    ("What number must be added to x^2+10x to complete the square?", "25"),
]
DECLINED = [
    "if α, β are roots of x^2-5x+6=0 find α - β",
    "Find the degree of x^2 + 1/x",
    "Find a and b if x-1 is a factor of x^3+ax+b",
]


@pytest.mark.parametrize(("question", "answer"), mostly_slow(ANSWERS))
def test_answers(question, answer):
    assert verified(question) == answer


@pytest.mark.parametrize("question", DECLINED)
def test_declines(question):
    assert is_declined(question)


@pytest.mark.parametrize("seed", range(3))
def test_the_sum_of_the_squares_of_planted_roots(seed):
    p, q = random.Random(seed).sample(range(1, 12), 2)
    question = f"If α and β are the roots of x^2 - {p + q}x + {p * q} = 0, find α^2 + β^2"
    assert verified(question) == str(p * p + q * q)
