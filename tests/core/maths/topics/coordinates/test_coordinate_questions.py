"""Lines, conics, polar forms, space, vectors and complex numbers, as they are asked."""

import pytest
import sympy as sp

from core.maths.dice import Dice
from core.maths.engine import solve
from core.maths.plotting import plot
from core.maths.results import Question, Solved

ANSWERS = [
    ("Find the equation of the line through (1,2) and (3,8)", "y = 3x − 1"),
    ("equation of the line with gradient 3 through (2,-7) in point-slope form", "y + 7 = 3(x − 2)"),
    ("Find the equation of the line through (2,1) and (2,5)", "x = 2"),
    ("Find the perpendicular bisector of (1,2) and (5,8)", "y = −2x/3 + 7"),
    ("Find the gradient of 3x+2y=8", "−3/2"),
    ("Find the x-intercept of 2x+3y=6", "(3, 0)"),
    ("Are y=2x+1 and x+2y=4 parallel, perpendicular or neither?", "They are perpendicular"),
    ("In which quadrant does (-2,3) lie?", "Quadrant II"),
    ("Find the distance of the point (2,1) from the line 3x+4y+5=0", "3"),
    ("Find the area of the triangle with vertices (1,1), (4,2), (3,5)", "5"),
    ("Reflect the point (3,4) in the line y=x", "(4, 3)"),
    ("Rotate (3,4) 90 degrees clockwise about the origin", "(4, −3)"),
    ("Find the centre and radius of x^2+y^2-4x+6y-12=0", "centre: (2, −3); radius: 5"),
    ("Find the equation of the circle through (0,0), (4,0) and (0,6)", "(x − 2)² + (y − 3)² = 13"),
    ("Find the foci of the ellipse 9x^2+25y^2=225", "(−4, 0), (4, 0)"),
    (
        "Find the equation of the parabola with focus (2,3) and directrix y=-1",
        "(x − 2)² = 8(y − 1)",
    ),
    ("Identify the conic 2x^2+3xy+y^2-4=0", "It is a hyperbola"),
    ("Convert (-3,-3) to polar coordinates", "(3√2, 5π/4)"),
    ("Convert r = 4 sin θ to a Cartesian equation", "x² + y² − 4y = 0"),
    ("Find the area of one petal of r = 2 sin 3θ", "π/3"),
    ("Find the area inside the cardioid r = 1 + cos θ", "3π/2"),
    ("Find the area of the inner loop of r = 1 + 2 cos θ", "π − 3√3/2"),
    ("Find the vector from (1,2) to (4,-2)", "(3, −4)"),
    ("Eliminate the parameter: x = t+1, y = t^2", "y = x² − 2x + 1"),
    ("Find the equation of the plane through (1,0,0), (0,2,0) and (0,0,3)", "6x + 3y + 2z = 6"),
    ("Find the distance from (1,2,3) to the plane x+2y+2z=2", "3"),
    ("If a = 2i + j - k and b = i - 3j find a × b", "(−3, −1, −7)"),
    ("If B = [[2,5],[1,3]] find adj B", "[[3, −5], [−1, 2]]"),
    ("If A = [[1,2],[3,4]] find A^2 - 5A + 2I", "[[4, 0], [0, 4]]"),
    ("Solve using Cramer's rule: 2x+y=5, x-y=1", "x = 2 and y = 1"),
    ("Find the modulus and argument of 1-i", "√2, −π/4"),
    ("Find the cube roots of 8i", "√3 + i, −√3 + i, −2i"),
]
NO_ANSWER = [
    "Find the equation of the line through (1,2)",
    "Find the equation of the line through (1,2) and (1,2)",
    "Find the equation of the line not through (1,2) and (3,4)",
    "Find the centre of the circle x^2/4+y^2/9=1",
    "Find the radius of the circle x^2+y^2+4=0",
    "Find the equation of the ellipse with foci (±4,0)",
    "Find the equation of the plane through (1,1,1), (2,2,2) and (3,3,3)",
]


def sampled(rows):
    return [pytest.param(r, marks=[pytest.mark.slow] * bool(n % 4)) for n, r in enumerate(rows)]


@pytest.mark.parametrize("row", sampled(ANSWERS), ids=lambda row: row[0])
def test_the_answer_is_right_and_checked(row):
    solved = solve(Question(row[0]))
    assert isinstance(solved, Solved), solved
    assert (solved.answer.words or solved.answer.maths.text) == row[1]
    assert solved.confirmed_by and solved.steps


@pytest.mark.parametrize("text", sampled(NO_ANSWER))
def test_facts_that_fix_nothing_get_no_answer(text):
    assert not isinstance(solve(Question(text)), Solved)


@pytest.mark.parametrize("seed", sampled(range(8)))
def test_a_circle_multiplied_out_gives_back_its_centre_and_radius(seed):
    (h, k, size), (x, y) = Dice(seed).signed(3), sp.symbols("x y")
    left = str(sp.expand(3 * ((x - h) ** 2 + (y - k) ** 2 - size**2))).replace("**", "^")
    solved = solve(Question(f"Find the centre and radius of the circle {left} = 0"))
    assert solved.answer.srepr == sp.srepr(sp.Tuple(sp.Tuple(h, k), abs(size)))


def test_a_graph_shows_the_level_that_it_tends_to():
    assert plot(Question("y = (2x+1)/(x-3)")).plot.horizontal_asymptotes == (2,)
    assert plot(Question("y = x^2")).plot.horizontal_asymptotes == ()


@pytest.mark.parametrize("text", ["r = 4 cos θ", "x = 2 + 2cos t, y = 2 sin t"])
def test_a_polar_or_parametric_circle_is_round(text):
    ((points,),) = (curve.pieces for curve in plot(Question(text)).plot.curves)
    assert all(abs((x - 2) ** 2 + y**2 - 4) < 1e-2 for x, y in points)


def test_each_piece_ends_in_a_full_or_a_hollow_dot():
    markers = plot(Question("f(x) = x^2 if x<1, 4-x if x>=1")).plot.markers
    assert {(m.point, m.hollow) for m in markers} == {((1, 1), True), ((1, 3), False)}
