"""An exercise is found among headings, hints and scenery, and nothing that bears on it is lost."""

import pytest

from core.maths.engine import solve
from core.maths.results import Question, Solved

SHARED = "For the following exercises,"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (f"{SHARED} find the period. Solve 2x + 1 = 7", "x = 3"),
        (f"{SHARED} find $f(g(x))$. Find the domain of $h(x)=\\sqrt{{x-4}}$", "x ≥ 4"),
        (f"{SHARED} let x = 3. Simplify 2x + x", "9"),
        ("Solve 3x = 12 (Hint: divide (carefully) by 3.)", "x = 4"),
        ("Check that you know your graphs. What is the y- intercept of y = 2x - 5?", "−5"),
        ("The Moon is 384,467 km away. Round this number to the nearest thousand.", "384000"),
        ("Two twins got 35% in a test. Write the percentage as a decimal.", "0.35"),
        ("In 1990 a town had 52,000 people. Write 52,000 in standard form.", "5.2 × 10⁴"),
        ("evaluate f(x) = 5^x, x = 3", "125"),
    ],
)
def test_the_exercise_is_answered(text, answer):
    assert answer in solve(Question(text)).answer.maths.text


def test_the_student_is_told_that_a_heading_was_left_out():
    solved = solve(Question(f"{SHARED} find $f(g(x))$. Solve 2x + 1 = 7"))
    assert "own instruction" in " ".join(solved.reading.assumed)


@pytest.mark.parametrize(
    "text",
    [
        "Find the Laplace transform. Evaluate sin(2t)",
        f"{SHARED} find the wobble, where $x<0$. Solve $x^2=4$",
        f"{SHARED} find the wobble on $[0,1]$. Solve $x^2=4$",
        f"{SHARED} look for the natural ones. Solve $x^2=4$",
        f"{SHARED} use the wobble $a=2$. Simplify $a+a$",
        "A pen costs 12.34 and a pad costs 5.67. Round this number to the nearest whole number.",
        "Find the valid lengths. Solve the equation x^2 + x - 6 = 0",
        f"{SHARED} x is a length. Solve x^2 = 9",
        f"{SHARED} differentiate twice. Find the derivative of x^3",
        "The wobble is small. Solve x^2 = 4",
    ],
)
def test_a_heading_that_may_change_the_answer_is_not_dropped(text):
    assert not isinstance(solve(Question(text)), Solved)
