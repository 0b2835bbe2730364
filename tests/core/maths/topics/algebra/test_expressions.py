import pytest

from core.maths.confirming import confirmed
from core.maths.errors import CannotSolve, TooBig
from tests.rigs.expressions import answer, read, solved


@pytest.mark.parametrize(
    ("text", "simplest"),
    [
        ("4x + 3 - x + 2x^2", "2x² + 3x + 3"),
        ("((2x^3 y^2)/(-x^2 y^5))^(-2)", "y⁶/(4x²)"),
        ("12 : 18", "2 : 3"),
        ("12 : 3", "4 : 1"),
        ("(x + 1)^1000/(x + 1)^998", "(x + 1)²"),
        ("|-x|", "|x|"),
        ("3^x × 9^x", "27ˣ"),
        ("(x^a)^b", "x^(ab)"),
        ("(2 - x)/(x^2 - 4)", "−1/(x + 2)"),
        ("1/(x^2 - 1) - 1/(x + 1)", "(2 − x)/((x − 1)(x + 1))"),
        ("(1/(x + h) - 1/x)/h", "−1/(x(x + h))"),
        ("(x + 1)/2 + (x - 2)/3", "(5x − 1)/6"),
        ("sqrt(x^2)", "|x|"),
        ("(x^2)^(1/2)", "|x|"),
        ("sqrt(x^2 + 6x + 9)", "|x + 3|"),
        ("sqrt(50x^3 y^4)", "5xy²√(2x)"),
        ("(x - 4)/(sqrt(x) - 2)", "√x + 2"),
        ("ln(x^2 - 1) - ln(x + 1)", "ln(x − 1)"),
        ("(n + 1)!/n!", "n + 1"),
        ("sin(x) cot(x)", "cos x"),
        ("(1 - cos(x)^2)/sin(x)", "sin x"),
        ("sin(2x)/(1 + cos(2x))", "tan x"),
        ("cos(28°)^2 - sin(28°)^2", "cos 56°"),
    ],
)
def test_simplify(text, simplest):
    assert answer("simplify", text) == simplest


@pytest.mark.parametrize(
    ("text", "condition", "simplest"),
    [
        ("sqrt(b^2)", "b > 0", "b"),
        ("sqrt(b^2)", "b < 0", "−b"),
        ("|x - 1|", "x >= 3", "x − 1"),
        ("(b^4)^(3/4)/b^(1/2)", "b > 0", "b^(5/2)"),
    ],
)
def test_conditions_are_used(text, condition, simplest):
    assert answer("simplify", text, conditions=(read(condition),)) == simplest


def test_excluded_values_are_named_even_if_they_cancel():
    (note,) = solved("simplify", "(x^2 - x)/(x^2 - 1)").assumed
    assert "x ≠ 1" in note and "x ≠ −1" in note


@pytest.mark.parametrize(
    ("goal", "text", "result"),
    [
        ("expand", "(2x - 3)^3", "8x³ − 36x² + 54x − 27"),
        ("expand", "2(x + 1)(x + 2)(x - 3)", "2x³ − 14x − 12"),
        ("expand", "(x + 1/x)^2", "x² + 2 + 1/x²"),
        ("expand", "ln(x^2/y)", "2 ln x − ln y"),
        ("factor", "x^2 - 5x + 6", "(x − 2)(x − 3)"),
        ("factor", "8x^3 - 27", "(2x − 3)(4x² + 6x + 9)"),
        ("factor", "ax + ay + bx + by", "(x + y)(a + b)"),
        ("factor", "x^3 - 7x + 6", "(x − 1)(x + 3)(x − 2)"),
        ("factor", "x^4 - 8x^2 + 16", "(x + 2)²(x − 2)²"),
        ("factor", "x(x + 1)^(-1/2) + 2(x + 1)^(1/2)", "(x + 1)^(−1/2)(3x + 2)"),
        ("complete_square", "x^2 + 6x + 5", "(x + 3)² − 4"),
        ("complete_square", "2x^2 - 6x + 1", "2(x − 3/2)² − 7/2"),
        ("rationalise", "6/sqrt(3)", "2√3"),
        ("rationalise", "6/cbrt(4)", "3∛2"),
        ("rationalise", "1/(sqrt(x) + 1)", "(√x − 1)/(x − 1)"),
        ("partial_fractions", "1/(x^2 - 1)", "1/(2(x − 1)) − 1/(2(x + 1))"),
        ("partial_fractions", "(x^3 + 1)/(x - 2)^2", "x + 4 + 12/(x − 2) + 9/(x − 2)²"),
        ("partial_fractions", "1/(x^3 + x)", "1/x − x/(x² + 1)"),
        ("divide", "2x^3 - 3x^2 + 4x + 5; x + 2", "2x² − 7x + 18 − 31/(x + 2)"),
        ("divide", "x^3 - 1; x - 1", "x² + x + 1"),
    ],
)
def test_other_forms(goal, text, result):
    assert answer(goal, text) == result


def test_complex_factors_only_when_asked():
    assert answer("factor", "x^2 + 4", complex_numbers=True) == "(x + 2i)(x − 2i)"
    assert "doesn't factorise" in solved("factor", "x^2 + 4").assumed[0]


def test_factors_beyond_the_techniques_come_with_no_steps():
    solution = solved("factor", "x^4 + 4")
    assert solution.answer.is_Mul and not solution.steps


@pytest.mark.parametrize(
    ("goal", "text", "fields"),
    [
        ("simplify", "x + x", {"method": "elimination"}),
        ("simplify", "x + y", {"conditions": (read("x + y = 3"),)}),
        ("expand", "(x + 1)^2", {"at": (read("x = 1"),)}),
        ("expand", "(1 + x)^(-1)", {}),
        ("complete_square", "x^3 + x", {}),
        ("rationalise", "1/(1 + cbrt(2))", {}),
    ],
)
def test_what_cannot_be_honoured_is_declined(goal, text, fields):
    with pytest.raises(CannotSolve):
        solved(goal, text, **fields)


@pytest.mark.parametrize("goal", ["expand", "factor"])
def test_a_huge_expansion_is_refused(goal):
    with pytest.raises(TooBig):
        solved(goal, "(a + b + c + d)^100 - 1")


def test_an_answer_that_fails_its_check_is_never_given():
    assert confirmed(None, "recalculating") is None
    with pytest.raises(CannotSolve):
        confirmed(False, "recalculating")
