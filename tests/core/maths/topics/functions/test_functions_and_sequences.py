"""Features of functions, sequences from any facts, and the binomial theorem."""

from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import solve, work
from core.maths.results import Question, Solved


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Find the coefficient of x^3 in (2 - x)^5", "−40"),
        ("Find the third term of (x - 2y)^6", "60x⁴y²"),
        ("Find the constant term in the expansion of (x + 3/x)^4", "54"),
        ("The 3rd term of an AP is 7 and the 9th term is 25. Find the 20th term.", "58"),
        ("The 2nd term of a GP is 6 and the 5th term is 48. Find the common ratio.", "2"),
        ("Which term of the sequence 5, 9, 13, ... is 101?", "25"),
        ("Find the nth term of the sequence 1/3, 1/2, 3/5, 2/3", "n/(n + 2)"),
        ("u_1 = 3, u_(n+1) = 2u_n + 1. Find u_5", "63"),
        ("Write the first 4 terms of the sequence with nth term n^2 + 3", "4, 7, 12, 19"),
        ("asymptotes of (x^2 - 1)/(x^2 - 3x + 2)", "x = 2, y = 1"),
        ("is x^3 - x even or odd", "odd"),
        ("maximum value of -x^2 + 4x", "4"),
        ("f(x) = x^2 if x < 0, 2x + 1 if x >= 0. Find f(-3) and f(2)", "9, 5"),
        ("y = x^2 is reflected in the x-axis and shifted 3 units left", "y = −(x + 3)²"),
        ("x | 1 | 2 | 3\nf(x) | 3 | 1 | 2\ng(x) | 2 | 3 | 1\nFind f(g(2))", "2"),
        ("write 2^5 = 32 in logarithmic form", "log₂ 32 = 5"),
    ],
)
def test_it_is_answered_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert solved.answer.maths.text == answer
    assert solved.steps and solved.confirmed_by


@pytest.mark.parametrize(
    "text",
    [
        "a_3 = 7 and a_9 = 25. Find a_20.",
        "Find the common ratio of the sequence 2, 5, 8, 11",
        "The 3rd term of an AP is 7 and the 9th term is 25. Find the first negative term.",
        "y = x^2 is compressed horizontally by a factor of 2",
        "minimum value of -x^2 + 4x",
    ],
)
def test_what_is_left_open_is_not_guessed_at(text):
    assert not isinstance(solve(Question(text)), Solved)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(2, 5), st.integers(4, 9), st.integers(2, 4))
def test_a_coefficient_is_what_the_theorem_says(a, n, r):
    found = work(Question(f"Find the coefficient of x^{r} in (1 + {a}x)^{n}"))
    assert found.solution.answer == comb(n, r) * a**r
