"""Whole questions as students and textbooks put them, and the answers that they see."""

import pytest

from core.maths.engine import hints_for, solve
from core.maths.marking.attempts import mark_answer
from core.maths.plotting import plot
from core.maths.results import Conventions, Declined, Question

RUN_ONS = [
    ("x+y=10 x-y=2", "x = 6 and y = 4"),
    ("solve 2x + 3y = 12 4x - y = 10", "x = 3 and y = 2"),
    ("x+y=10 -x+y=2", "x = 4 and y = 6"),
    ("solve x^2=4 x>0", "x = 2"),
    ("solve 0 < 2 x < 6", "0 < x < 3"),
    ("3a+2b a=2 b=3", "12"),
    ("2x+3=7 x=?", "x = 2"),
    ("q3 2x+1=7", "x = 3"),
    ("integrate x^2 from 0 to 3 dx", "9"),
]
AMOUNTS = [
    ("20% of £20", "£4"),
    ("15% off $80", "$68"),
    ("12.5% of Rs. 1,640", "₹205"),
    ("£2.50 + £3", "£5.50"),
    ("£10 ÷ 3", "£3.33, to 2 decimal places"),
    ("£12 ÷ £3", "4"),
    ("decrease 240 kg by 35%", "156 kg"),
    ("write £30 as a percentage of £120", "25%"),
    ("$2+3$", "5"),
]
NUMBERS = [
    ("decrease 80 by a quarter", "60"),
    ("the value of lim x->0 sin(2x)/x", "2"),
    ("sin x + cos 2x when x = 30", "1"),
    ("percentage decrease from 80 to 60", "25%"),
    ("percentage change from 80 to 60", "−25%"),
    ("20% more than 50", "60"),
    ("30 is 20% of what number", "150"),
    ("1/3 of 2/5 of 90", "12"),
    ("simplify 0.5:2", "1 : 4"),
    ("write 0.363636... as a fraction", "4/11"),
    ("round 45678 to the nearest 1000", "46000"),
    ("which is smaller: -2/7 or -0.3?", "−0.3"),
    ("HCF and LCM of 24 and 36", "HCF: 12. LCM: 72"),
    ("mean, median and mode of 1, 2, 2, 7, 8", "Mean: 4. Median: 2. Mode: 2"),
]
EQUATIONS = [
    ("x+y=3, x-y=1, 2x+y=5", "x = 2 and y = 1"),
    ("x+y=3, x-y=1, 2x+y=6", "No solution"),
    ("general solution of tan x = 1 in degrees", "x = 45° + 180° n, n ∈ ℤ"),
    ("solve tan(x - 20) = 1", "x = 65° + 180° n, n ∈ ℤ"),
    ("solve cos x = 0.3 in degrees to 1 dp", "x ≈ 72.5° + 360° n or x ≈ 287.5° + 360° n, n ∈ ℤ"),
    ("the negative root of x^2 = 9", "x = −3"),
    ("does x = 3 satisfy 2x + 1 = 8", "No, x = 3 is not a solution"),
    ("is x - 2 a factor of x^3 - 8", "Yes, that is true"),
    ("discriminant of the equation 2x^2 = 4x - 3", "−8"),
]
GRAPHS = [
    ("domain and range of f(x) = sqrt(x-2)", "Domain: x ≥ 2. Range: y ≥ 0"),
    ("range of f(x) = x^2 - 4x + 1", "y ≥ −3"),
    ("range of y = (x^2-1)/(x-1)", "y ≠ 2"),
    ("range of y = 3 - |x-2|", "y ≤ 3"),
    ("range of f(x) = 2x+1 for 0 <= x < 3", "1 ≤ y < 7"),
    ("range of 3 cos x + 1", "−2 ≤ y ≤ 4"),
    ("area under y = x^2 - 1 from 0 to 2", "2"),
    ("area between y = x^3 and y = x", "1/2"),
    ("area bounded by y = x^2, the x-axis and the lines x = 2 and x = 1", "7/3"),
    ("stationary points of y = x^4 - 4x^3", "(0, 0), (3, −27)"),
    ("turning points of y = x^4 - 4x^3", "(3, −27)"),
    ("equation of the tangent to y = ln x at (1, 0)", "y = x − 1"),
    ("y-intercept of y = 3x - 7", "−7"),
    ("slope of the line through (1,2) and (4,11)", "3"),
    ("midpoint of (2,3) and (8,-1)", "(5, 1)"),
    ("average rate of change of f(x) = x^2 on [1, 5]", "6"),
]


@pytest.mark.parametrize(("text", "answer"), RUN_ONS + AMOUNTS + NUMBERS + EQUATIONS + GRAPHS)
def test_answers_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert (solved.answer.words or solved.answer.maths.text) == answer
    assert solved.steps
    assert solved.confirmed_by


@pytest.mark.parametrize(
    ("text", "answer", "most_steps"),
    [
        ("|x-1| + |x+2| = 5", "x = −3 or x = 2", 12),
        ("|x-1| + |x+2| = 3", "−2 ≤ x ≤ 1", 16),
        ("|x-1| < |x+2|", "x > −1/2", 8),
        ("2^x > 8", "x > 3", 3),
        ("(1/2)^x >= 4", "x ≤ −2", 3),
        ("5^x < 7", "x < log₅ 7", 2),
        ("2^(x+1) > 4^x", "x < 1", 5),
        ("e^x > -1", "x ∈ ℝ", 1),
        ("log_2(x-1) < 3", "1 < x < 9", 5),
        ("log_(1/2)(2x) > 1", "0 < x < 1/4", 4),
        ("ln(2x-1) <= ln(x+3)", "1/2 < x ≤ 4", 8),
    ],
)
def test_takes_the_short_way(text, answer, most_steps):
    solved = solve(Question(text))
    assert solved.answer.maths.text == answer
    assert 0 < len(solved.steps) <= most_steps
    assert solved.confirmed_by


@pytest.mark.parametrize(
    "text",
    [
        "area under y = 1/x from -1 to 1",
        "area under y = x^2",
        "find f(2) if f(x) = x^2 for x < 1",
        "range of floor(x)",
        "turning points of y = |x|",
        "tangent to y = x^2 at (1, 5)",
        "which is bigger, 1/2 or 0.5",
    ],
)
def test_declines_where_there_is_no_sure_answer(text):
    assert isinstance(solve(Question(text)), Declined)


def test_asks_what_an_added_percentage_is_a_percentage_of():
    answers = [solve(Question("150 + 10%", choice)).answer.maths.text for choice in (0, 1)]
    assert answers == ["165", "150.1"]
    assert len(solve(Question("150 + 10%")).readings) == 2


@pytest.mark.parametrize(
    ("text", "angles", "unit"),
    [
        ("solve sin(x + 30) = 1 for 0 <= x <= 360", "auto", "degrees"),
        ("solve sin x = 1", "degrees", "degrees"),
        ("solve sin(x + 30) = 1", "radians", "radians"),
    ],
)
def test_names_one_unit_for_the_angles(text, angles, unit):
    solved = solve(Question(text, conventions=Conventions(angles=angles)))
    said = " ".join(solved.reading.assumed)
    assert f"The angles are in {unit}." in said
    assert unit == "radians" or "radians" not in said


@pytest.mark.parametrize(
    ("typed", "reading", "answer"),
    [("0.7 recurring", "0.777…", "7/9"), ("2.1666...", "2.1666…", "13/6")],
)
def test_a_recurring_decimal_is_not_read_as_its_own_answer(typed, reading, answer):
    question = Question(f"write {typed} as a fraction")
    solved = solve(question)
    assert (solved.reading.maths.text, solved.answer.maths.text) == (reading, answer)
    assert answer not in repr((solved.reading.assumed, hints_for(question)))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("1000(1 + 0.05/365)^3650 to 2 dp", "1648.66"),
        ("1000(1 + 0.05/365)^3650", "1648.664814"),
        ("1000 × (1 + 0.05/12)^360 to 2 dp", "4467.74"),
        ("1.0001^10000 to 4 dp", "2.7181"),
    ],
)
def test_a_value_that_is_too_long_to_write_exactly_is_rounded(text, answer):
    solved = solve(Question(text))
    assert (solved.answer.maths.text, solved.confirmed_by) == (answer, "recalculating")


def test_the_plot_is_in_the_unit_of_the_answer():
    assert "(30°, 0.5)" in plot(Question("solve sin x = 0.5 in degrees")).plot.description


@pytest.mark.parametrize(
    ("text", "attempt", "correct"),
    [
        ("range of f(x) = x^2 + 1", "f(x) >= 1", True),
        ("range of f(x) = x^2 + 1", "f(x) > 1", False),
        ("domain and range of sqrt(x-2)", "[2, inf), [0, inf)", True),
        ("20% of £150", "£30", True),
    ],
)
def test_attempts_are_marked(text, attempt, correct):
    assert mark_answer(Question(text), attempt).correct is correct


def test_a_general_solution_is_given_in_decimals_too():
    last = solve(Question("solve tan x = 2 in degrees")).steps[-1]
    assert last.maths.text == "x ≈ 63.435° + 180° n"
