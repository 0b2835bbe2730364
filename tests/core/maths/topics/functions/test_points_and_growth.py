"""Functions from their points, their zeros and their joins, and amounts that grow."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import solve
from core.maths.results import Question, Solved

COLONY = "A colony starts with 200 bacteria and doubles every 3 hours."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Find the domain and range of {(1,2),(3,4),(5,2)}", "Domain: {1, 3, 5}. Range: {2, 4}"),
        ("Is {(1,2),(1,3),(2,4)} a function?", "It is not a function"),
        ("Is {(1,2),(2,2),(3,4)} a function?", "It is a function"),
        ("Find the quadratic function through (0,1), (1,3) and (2,7)", "y = x² + x + 1"),
        ("x | 0 | 1 | 2\ny | 1 | 3 | 5\nFind the linear function.", "y = 2x + 1"),
        ("Find the domain of the inverse of f(x) = e^x + 2", "x > 2"),
        ("Find k so that f is continuous: f(x) = kx + 1 if x < 2, x^2 if x >= 2", "k = 3/2"),
        ("Where is f(x) = ln(x-3) continuous?", "x > 3"),
        ("Find the rational zeros of 2x^3 - x^2 - 4x + 2", "x = 1/2"),
        ("Find the rational zeros of x^3 - 2", "There are no rational zeros"),
        ("List all possible rational zeros of f(x) = x^3 + x - 3", "1, −1, 3, −3"),
        ("Given that x - 1 is a factor, solve x^3 - 7x + 6 = 0", "x = −3 or x = 1 or x = 2"),
        ("find the remainder when f(x) = 7x^2 - 5x - 8 is divided by x - 1", "−6"),
        ("If p(x) = x^3 + 1, find the remainder when p(x) is divided by x - 2", "9"),
        ("Start with x_0 = 1 and use x_(n+1) = 2x_n + 5 to find x_2", "x₂ = 19"),
        (f"{COLONY} How many will there be after 12 hours?", "3200"),
        (f"{COLONY} How long does it take to reach 1600?", "9 hours"),
        ("An 80 mg sample has a half-life of 4 hours. How much is left after 12 hours?", "10 mg"),
        (
            "Sam deposits $200 each month into an annuity at 6% interest compounded monthly. "
            "Find the value after 10 years.",
            "about $32775.87",
        ),
        ("A force of 20 N moves a box 5 m. Find the work done.", "100 J"),
        ("A force of 50 N acts at 30° to the horizontal. Find the vertical component.", "25 N"),
        ("The bill was $80. Jo leaves a 15% tip. How much should the tip be?", "$12"),
    ],
)
def test_it_is_answered_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert (solved.answer.words or solved.answer.maths.text) == answer
    assert solved.steps and solved.confirmed_by


@pytest.mark.parametrize(
    "text",
    [
        "Find the zeros of x^3 - 7x + 6 if x - 5 is a factor",
        "x | 0 | 1 | 2\ny | 1 | 3 | 6\nFind the linear function.",
        "Find the domain of the inverse of f(x) = x^2",
        "Where is f(x) = floor(x) continuous?",
        "The original price was $80, with a 15% increase. How sweet is the total cost?",
    ],
)
def test_what_does_not_hold_together_is_declined(text):
    assert not isinstance(solve(Question(text)), Solved)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.integers(1, 5), st.integers(-5, 5), st.integers(-5, 5))
def test_a_planted_quadratic_is_found_from_three_of_its_points(a, b, c):
    points = ", ".join(f"({x}, {a * x * x + b * x + c})" for x in (-1, 2, 3))
    found = solve(Question(f"Find the quadratic function through {points}"))
    planted = solve(Question(f"simplify {a}x^2 + ({b})x + ({c})"))
    assert found.answer.srepr == planted.answer.srepr
