"""What a student types while a problem is open."""

import pytest

from core.maths.results import Question
from core.maths.working import attempt, attempt_against

LINEAR = "4(x - 3) = 56"
QUADRATIC = "solve x^2 - 7x + 10 = 0"
SYSTEM = "solve x + y = 9, x - y = 1"


def outcome(mark):
    if mark is None:
        return "no attempt"
    if mark.credit:
        return "credit"
    return {True: "so far", False: "wrong", None: "unsure"}[mark.correct]


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (LINEAR, "17", "credit"),
        (LINEAR, "I think it's x = 17", "credit"),
        (LINEAR, "4x - 12 = 56", "so far"),
        (LINEAR, "so x - 3 = 14 (divide by 4)", "so far"),
        (LINEAR, "x = 68/4", "so far"),
        (LINEAR, "56/4 = 14", "so far"),
        (LINEAR, "4x - 12 = 56\n4x = 68\nx = 17", "credit"),
        (LINEAR, "4x = 68 so x = 17", "credit"),
        (LINEAR, "4x - 12 = 56\n4x = 44", "wrong"),
        (LINEAR, "4x - 12 = 56\n4x = 44\nx = 17", "wrong"),
        (LINEAR, "is it 16?", "wrong"),
        (LINEAR, "no solution", "wrong"),
        (LINEAR, "4x - 12", "unsure"),
        (LINEAR, "what do I do first?", "no attempt"),
        (LINEAR, "divide by 4", "no attempt"),
        (LINEAR, "solve 7x = 21", "no attempt"),
        (LINEAR, "expand (x+1)^2", "no attempt"),
        (LINEAR, "what is 15% of 80", "no attempt"),
        (LINEAR, "2y + 1 = 9", "no attempt"),
        (LINEAR, "d/dx x^2", "no attempt"),
        (LINEAR, "", "no attempt"),
        (LINEAR, "yes", "no attempt"),
        (LINEAR, "no", "no attempt"),
        (QUADRATIC, "(x-2)(x-5) = 0", "so far"),
        (QUADRATIC, "(x-2)(x-5)", "so far"),
        (QUADRATIC, "x - 2 = 0 or x - 5 = 0", "so far"),
        (QUADRATIC, "a = 1, b = -7, c = 10", "so far"),
        (QUADRATIC, "b^2 - 4ac = 9", "so far"),
        (QUADRATIC, "(x+2)(x+5) = 0", "wrong"),
        (QUADRATIC, "x = 2", "wrong"),
        (QUADRATIC, "x = 2\nx = 5", "credit"),
        (QUADRATIC, "5, 2", "credit"),
        ("solve sqrt(x+12) = x", "x + 12 = x^2", "so far"),
        ("solve sqrt(x+12) = x", "x = 4 or x = -3", "wrong"),
        ("solve 5 - 2x > 11", "-2x > 6", "so far"),
        ("solve 5 - 2x > 11", "x < -3", "credit"),
        ("solve x^2 > 9", "x^2 - 9 = 0", "so far"),
        (SYSTEM, "2x = 10", "so far"),
        (SYSTEM, "x = 5", "so far"),
        (SYSTEM, "y = 9 - x", "so far"),
        (SYSTEM, "2x = 8", "wrong"),
        (SYSTEM, "x = 5\ny = 4", "credit"),
        (SYSTEM, "x = 4, y = 5", "wrong"),
        ("make t the subject of v = u + at", "v - u = at", "so far"),
        ("make t the subject of v = u + at", "t = (v - u)/a", "credit"),
        ("expand (x+4)^2", "(x+4)(x+4)", "so far"),
        ("expand (x+4)^2", "= x^2 + 4x + 4x + 16\n= x^2 + 8x + 16", "credit"),
        ("1/2 + 1/3", "3/6 + 2/6", "so far"),
        ("1/2 + 1/3", "1/2 = 3/6", "so far"),
        ("1/2 + 1/3", "3/6 + 2/6 = 5/6", "credit"),
        ("1/2 + 1/3", "x + 1 = 3", "no attempt"),
        ("differentiate x^2 sin x", "dy/dx = 2x sin x + x^2 cos x", "credit"),
        ("differentiate x^2 sin x", "u = x^2, v = sin x", "unsure"),
        ("integrate 6x^2", "2x^3", "so far"),
        ("integrate 6x^2", "6x^3/3 + C\n= 2x^3 + C", "credit"),
        ("find the mean of 2, 4, 9", "2 + 4 + 9 = 15", "so far"),
        ("find the mean of 2, 4, 9", "2 + 4 + 9 = 15\n15/3 = 5", "credit"),
        ("find the mean of 2, 4, 9", "4", "wrong"),
        ("is 91 prime?", "no", "credit"),
    ],
)
def test_an_attempt_at_a_solved_question(question, text, expected):
    assert outcome(attempt(Question(question), text)) == expected


@pytest.mark.parametrize(
    ("question", "text", "name"),
    [
        (LINEAR, "4x - 3 = 56", "first_term_only"),
        (LINEAR, "59/4", "first_term_only"),
        (LINEAR, "4x = 44", "moved_without_sign_change"),
        ("solve 5 - 2x > 11", "x > -3", "inequality_not_flipped"),
        ("expand (x+4)^2", "x^2 + 16", "square_of_sum"),
        ("1/2 + 1/3", "2/5", "denominators_added"),
        ("differentiate sin(5x)", "cos(5x)", "chain_rule_missed"),
    ],
)
def test_a_slip_from_the_question_or_a_line_of_its_solution_is_named(question, text, name):
    assert attempt(Question(question), text).slip.misconception == name


@pytest.mark.parametrize(
    ("key", "text", "expected"),
    [
        ("24", "24", "credit"),
        ("24", "the answer is 24 cm", "credit"),
        ("24", "24 sweets", "credit"),
        ("24", "25", "wrong"),
        ("24", "x = 25", "wrong"),
        ("24", "48/2 = 24", "credit"),
        ("24", "12 × 4 = 48\n48/2 = 24", "credit"),
        ("24", "x = 48/2 = 24", "credit"),
        ("24", "2x = 48\nx = 24", "credit"),
        ("24", "12 × 4 = 48", "so far"),
        ("24", "12 × 4", "unsure"),
        ("24", "12 × 4 = 46", "wrong"),
        ("24", "2x + 2 = 50", "so far"),
        ("24", "2x + 2 = 50\n2x = 52", "wrong"),
        ("24", "3n = 36", "unsure"),
        ("x = 5, y = 4", "x + y = 9", "so far"),
        ("x = 5, y = 4", "x = 5, y = 4", "credit"),
        ("x = 5, y = 4", "x = 5\ny = 4", "credit"),
        ("2 hours", "2", "credit"),
        ("2 hours", "2 minutes", "wrong"),
        ("2 hours", "120 minutes", "credit"),
        ("2 hours", "120/60 = 2 minutes", "unsure"),
        ("$10", "10", "credit"),
        ("72 pears", "72", "credit"),
        ("72 pears", "48 + 24 = 72", "credit"),
        ("24", "yes", "no attempt"),
        ("yes", "yes", "credit"),
        ("B", "b", "credit"),
        ("B", "(c)", "wrong"),
        ("24", "I don't understand the question", "no attempt"),
        ("24", "solve 2x = 48", "no attempt"),
        ("24", "Sam has 3 bags of 8 sweets. How many has he?", "no attempt"),
    ],
)
def test_an_attempt_against_a_key(key, text, expected):
    assert outcome(attempt_against(key, text)) == expected


def test_one_root_of_two_is_unfinished_and_no_slip():
    mark = attempt(Question(QUADRATIC), "x = 2")
    assert (mark.correct, mark.form, mark.slip) == (False, "unfinished", None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("24", "so far"), ("24 pears", "so far"), ("72", "credit"), ("48", "wrong")],
)
def test_a_value_that_a_step_reaches_is_right_so_far(text, expected):
    steps = ["48/2 = 24", "48 + 24 = 72"]
    assert outcome(attempt_against("72 pears", text, steps)) == expected


def test_a_jumble_of_statements_and_values_earns_nothing():
    assert not attempt(Question("x^2+2x-15=0"), "x=5 or x=-3, 5 and -3").credit
