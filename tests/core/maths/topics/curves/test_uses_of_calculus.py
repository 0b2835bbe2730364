"""Curves, regions, series and differential equations, from the question as typed to its answer."""

import random

import pytest
import sympy as sp

from core.maths.dice import poly
from core.maths.engine import solve, work
from core.maths.results import Question, Solved

SUM = r"\sum_{n=1}^{\infty}"
QUICK = [
    ("find the equation of the normal to y = x^3 - 2x at x=1", "y = −x"),
    ("find the tangent to x^2+y^2=25 at (3,4)", "y = −3x/4 + 25/4"),
    ("Find the points of inflection of y = x^4 - 6x^2", "(−1, −5), (1, −5)"),
    ("Find the area bounded by x = y^2 and x = y + 2", "9/2"),
    ("volume when y = sqrt(x) from 0 to 4 is rotated about the x axis", "8π"),
    ("Compute L_4 for f(x) = 1/(x-1) on [2,3]", "319/420"),
    ("Find the Maclaurin series of e^(2x) up to x^3", "1 + 2x + 2x² + 4x³/3"),
    (f"Does {SUM} 1/n converge?", "It diverges"),
    ("solve dy/dx = y, y(0)=1", "y = eˣ"),
]
SLOW = [
    ("y = x^2. Find x when dy/dx = 6", "3"),
    ("Find the tangent to y = x^2 - 4x + 1 at the point P(3, -2)", "y = 2x − 8"),
    ("Find the tangent to x^2 + y^2 = 25 at (5, 0)", "x = 5"),
    ("Find the normal to y = x^2 at the origin", "x = 0"),
    ("Find the equation of the tangent line to x = t^2, y = t^3 at t = 2", "y = 3x − 4"),
    ("Find d^2y/dx^2 when x = 2cos t and y = 3 sin t", "−3/(4 sin³t)"),
    (
        "find the stationary points of y = x^3 - 3x and determine their nature",
        "(−1, 2) is a maximum and (1, −2) is a minimum",
    ),
    ("Find the points of inflection of y = x^4", "There are none"),
    ("Find where y = x^3 is increasing", "(−∞, ∞)"),
    ("Find where y = 1/x is decreasing", "(−∞, 0) ∪ (0, ∞)"),
    ("where is f(x) = x e^x concave up", "(−2, ∞)"),
    ("find the critical numbers of y = x^(2/3)(x-5)", "0, 2"),
    ("Find the absolute maximum of f(x) = x^3 - 3x on [0, 3]", "18"),
    ("Find the absolute maximum of f(x) = x^3 - 3x on (0, 3)", "There is no greatest value"),
    ("Find the minimum value of x + 4/x for x > 0", "4"),
    ("Use linear approximation to estimate sqrt(4.1)", "2.025"),
    ("Use the mean value theorem to find c for f(x) = x^3 on [0, 2]", "2√3/3"),
    ("Use Newton's method to solve x^3 - 2x - 5 = 0 starting at 2, to 4 dp", "2.0946"),
    ("Use Newton's method to solve x^2 = 3 to 4 decimal places", "−1.7321, 1.7321"),
    ("s = t^3 - 6t^2 + 9t find the velocity when t=2", "−3"),
    ("v = t^2 - 4. Find the total distance travelled from t = 0 to t = 3", "23/3"),
    ("If x^2 + y^2 = 25 and dx/dt = 2, find dy/dt when x = 3 and y = 4", "−3/2"),
    ("If h(x) = f(g(x)), g(0) = 2, g'(0) = 5 and f'(2) = 3, find h'(0)", "15"),
    ("x | f(x) | f'(x)\n1 | 3 | 2\n2 | 5 | 7\nIf h(x) = x f(x), find h'(2)", "19"),
    (r"If $\int_0^4 f(x)dx=5$ and $\int_0^2 f(x)dx=-3$, find $\int_2^4 (3f(x)+1)dx$", "26"),
    ("Find the area of the region bounded by y = sqrt(x), y = x - 2 and the x-axis", "10/3"),
    ("Find the area of the region bounded by the ellipse x^2/16 + y^2/9 = 1", "12π"),
    ("Find the volume when the region bounded by y = x^2 and y = 4 turns about the y-axis", "8π"),
    ("Find the volume when the region between y = x and y = x^2 is rotated about y = 2", "8π/15"),
    ("Find the centroid of the region bounded by y = x^2 and y = x", "(1/2, 2/5)"),
    ("Find the length of the curve x = 3cos t, y = 3 sin t, 0 <= t <= pi", "3π"),
    ("Find the arc length of y = sin x from 0 to pi, to 3 decimal places", "3.820"),
    ("find the average value of sin x on [0, pi]", "2/π"),
    ("trapezium rule with 4 strips for integral of e^(x^2) from 0 to 1", "1.490679"),
    ("Find the first three non-zero terms of the Maclaurin series of tan x", "x + x³/3 + 2x⁵/15"),
    (f"Does {SUM} (-1)^n/sqrt(n) converge?", "It converges conditionally"),
    (f"Does {SUM} n!/n^n converge?", "It converges"),
    (f"Find the interval of convergence of {SUM} (2x-1)^n/n", "[0, 1)"),
    ("Find the limit of the sequence a_n = 2^n/n!", "0"),
    ("solve dy/dx = x/y, y(0) = -2", "y = −√(x² + 4)"),
    ("solve y' = y(1-y), y(0) = 1", "y = 1"),
    ("solve y' + y/x = x^2", "y = x³/4 + C/x"),
    ("solve x dy - y dx = 0", "y = Cx"),
    ("solve y'' - 3y' + 2y = e^(3x)", "y = Aeˣ + Be²ˣ + e³ˣ/2"),
    ("dy/dx = 3x^2 - 4 and the curve passes through (1,2). find y", "y = x³ − 4x + 5"),
    ("Verify that y = e^(3x) is a solution of y'' - 4y = 0", "No, it is not a solution"),
    ("Use Euler's method with h = 0.1 to estimate y(0.3) for y' = x + y, y(0) = 1", "1.362"),
]
UNANSWERABLE = [
    "Find the tangent to x^2 + y^2 = 25 at (1, 1)",
    "Use the mean value theorem to find c for f(x) = |x| on [-1, 2]",
    "Use Newton's method to solve x^2 - 2 = 0 starting at 0",
    "Use Simpson's rule with 3 strips for the integral of x^2 from 0 to 3",
    "Find the volume when the region between y = x^2 and y = x + 2 is rotated about the y-axis",
    "If h(x) = f(x)g(x), f(1) = 2 and g'(1) = 4, find h'(1)",
    "Find the Maclaurin series of ln x",
    "Find the area of the region bounded by x^2 + y^2 = 4 and x + y = 2",
    "Find the volume when y = x^3 from x = 0 to x = 2 is rotated about the y-axis",
    "s = t^3 - 3t. Find the acceleration when it is at rest",
    f"Does {SUM} 1/(n-3)^2 converge?",
]


@pytest.mark.parametrize(
    ("text", "answer"), [*QUICK, *(pytest.param(*row, marks=pytest.mark.slow) for row in SLOW)]
)
def test_answers_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert isinstance(solved, Solved), solved
    assert (solved.answer.words or solved.answer.maths.text) == answer
    assert solved.steps
    assert solved.confirmed_by


@pytest.mark.parametrize("text", UNANSWERABLE)
def test_a_question_with_no_true_answer_is_declined(text):
    assert not isinstance(solve(Question(text)), Solved)


@pytest.mark.parametrize("seed", range(3))
def test_a_chord_cuts_off_the_area_that_archimedes_found(seed):
    dice = random.Random(seed)
    low, width, a = dice.randint(-5, 3), dice.randint(1, 6), dice.randint(1, 4)
    chord = poly(a * (2 * low + width), -a * low * (low + width))
    worked = work(Question(f"Find the area between y = {poly(a, 0, 0)} and y = {chord}"))
    assert worked.solution.answer == sp.Rational(a * width**3, 6)
