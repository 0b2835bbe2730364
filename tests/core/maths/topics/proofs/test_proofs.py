import random

import pytest

from tests.rigs.answers import is_declined, mostly_slow, verified

SAME = "Shown: the left side equals the right side"
ANSWERS = [
    ("prove that (1-cos 2x)/sin 2x = tan x", SAME),
    ("show that (x+1)(x+2)(x+3) = x^3+6x^2+11x+6", SAME),
    ("Prove that sin(x)/(1+cos(x)) = (1-cos(x))/sin(x)", SAME),
    ("prove that sin^2 x + cos^2 x = 1", SAME),
    ("show that (x+1)^2 = x^2+1", "That is not always true: it fails when x = 1"),
    ("Prove that n^3-n is divisible by 6", "Shown: it is always a multiple of 6"),
    ("Prove by induction that 7^n - 1 is divisible by 6", "Shown: it is always a multiple of 6"),
    ("Prove that n^2+n is a multiple of 4", "That is not always true: when n = 1, it is 2"),
    ("Prove that (2n+1)^2 is always odd", "Shown: it is always odd"),
    ("prove that a^2+b^2 >= 2ab", "Shown: a² + b² ≥ 2ab for all real values"),
    ("Show that x^2-2x+1 is always positive", "That is not always true: it fails when x = 1"),
    ("Find a and b if x^2+6x+2 = (x+a)^2 + b for all x", "a = 3 and b = −7"),
    ("(2x+1)(x-4) = ax^2+bx+c. Find b", "b = −7"),
]
DECLINED = ["show that y = 2x + 1", "show that x^2 - 3x = 10", "prove that sqrt(2) is irrational"]


@pytest.mark.parametrize(("question", "answer"), mostly_slow(ANSWERS))
def test_answers(question, answer):
    assert verified(question) == answer


@pytest.mark.parametrize("question", DECLINED)
def test_declines(question):
    assert is_declined(question)


@pytest.mark.parametrize("seed", range(3))
def test_a_planted_identity_is_shown_and_a_near_miss_is_not(seed):
    p, q = random.Random(seed).sample(range(1, 12), 2)
    claim = f"show that (x + {p})(x + {q}) = x^2 + {p + q}x + "
    assert verified(claim + str(p * q)) == SAME
    assert verified(claim + str(p * q + 1)).startswith("That is not always true")
