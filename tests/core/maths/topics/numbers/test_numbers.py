import pytest
import sympy as sp

from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import plain
from core.maths.presenting import present
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from tests.rigs.expressions import answer, read, solved


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1 + 0.2", "0.3"),
        ("-3^2", "−9"),
        ("2 1/2 + 1 3/4", "4 1/4"),
        ("15% × 80", "12"),
        ("8^(-2/3)", "1/4"),
        ("cbrt(-8)", "−2"),
        ("3/(2 + sqrt(5))", "−6 + 3√5"),
        ("sqrt(3 + 2sqrt(2))", "1 + √2"),
        ("log(20) + log(5)", "2"),
        ("sec(4pi/3)", "−2"),
        ("tan(15°)", "2 − √3"),
        ("sin(asin(3/5) + acos(5/13))", "63/65"),
        ("sin(40°)", "sin 40° ≈ 0.642788"),
        ("30° + 45°", "75°"),
        ("10!/(8! × 2!)", "45"),
        ("100C50", "100891344545564193334812497256"),
        ("(3 + 2i)/(1 - i)", "1/2 + 5i/2"),
        ("i^22", "−1"),
        ("e^(i pi)", "−1"),
        ("sqrt(-2) sqrt(-8)", "−4"),
        ("1/0", "undefined"),
        ("0/(3 - 3)", "undefined"),
        ("tan(pi/2)", "undefined"),
        ("ln(-1)", "undefined"),
    ],
)
def test_evaluate(text, value):
    assert answer("evaluate", text) == value


def test_values_are_put_in_before_anything_cancels():
    assert answer("evaluate", "x^2 - 2x", at=(read("x = -3"),)) == "15"
    assert answer("evaluate", "x^2/x", at=(read("x = 0"),)) == "undefined"


def test_a_named_method_is_used():
    steps = solved("evaluate", "cos(pi/12)", method="half_angle").steps
    assert "half-angle" in steps[0].say


@pytest.mark.parametrize(
    ("goal", "text", "value"),
    [
        ("decide", "0.1 + 0.2 = 0.3", sp.true),
        ("decide", "2/3 <= 3/5", sp.false),
        ("decide", "1 < sqrt(2) < 1.5", sp.true),
        ("is_prime", "1", sp.false),
        ("is_composite", "1", sp.false),
        ("is_prime", "2", sp.true),
        ("is_prime", "561", sp.false),
        ("is_prime", "1000000007", sp.true),
        ("is_composite", "91", sp.true),
        ("prime_factors", "360", sp.FiniteSet(2, 3, 5)),
        ("divisors", "16", sp.FiniteSet(1, 2, 4, 8, 16)),
        ("hcf", "84; 120", 12),
        ("hcf", "1007; 1219; 53", 53),
        ("hcf", "12x^2 y - 18x y^3", to_sympy(read("6xy"))),
        ("lcm", "12; 18; 7", 252),
        ("lcm", "x^2 - 1; 2x + 2", to_sympy(read("2(x - 1)(x + 1)"))),
        ("common_denominator", "2/4; -5/6", 12),
        ("remainder", "-7; 3", 2),
        ("remainder", "7^1000000; 13", 9),
        ("remainder", "x^3 + 2; 2x - 2", 3),
        ("remainder", "x^3; x^2 + 1", to_sympy(read("-x"))),
        ("percentage_of", "12; 80", 15),
        ("percentage_change", "80; 60", -25),
        ("mean", "1; 2; 4.5", sp.Rational(5, 2)),
        ("median", "5; 1; 4; 2", 3),
        ("mode", "1; 2; 2; 3; 3", sp.FiniteSet(2, 3)),
        ("mode", "1; 2; 3", sp.S.EmptySet),
        ("range", "4; -2; 9", 11),
        ("interquartile_range", "1; 3; 4; 8; 9", sp.Rational(13, 2)),
        ("standard_deviation", "2; 4; 4; 4; 5; 5; 7; 9", 2),
    ],
)
def test_other_questions(goal, text, value):
    solution = solved(goal, text)
    assert solution.answer == value
    assert solution.confirmed_by and (solution.steps or text == "1")


def test_spread_says_which_divisor_it_used():
    assert "population" in solved("variance", "1; 2; 3").assumed[0]
    assert answer("variance", "1; 2; 3", method="sample") == "1"


def test_a_prime_too_large_for_trial_division_is_not_called_confirmed():
    solution = solved("is_prime", "2^61 - 1")
    assert solution.answer is sp.true and solution.confirmed_by is None


@pytest.mark.parametrize(
    ("goal", "text"),
    [("is_prime", "2.5"), ("remainder", "5; 0"), ("percentage_of", "1; 0")],
)
def test_questions_with_no_answer_are_declined(goal, text):
    with pytest.raises(CannotSolve):
        solved(goal, text)


@pytest.mark.parametrize(
    ("text", "fields", "shown"),
    [
        ("2.675", {"rounding": Rounding(2)}, "2.68"),
        ("-0.125", {"rounding": Rounding(2)}, "−0.13"),
        ("1/2", {"rounding": Rounding(3)}, "0.500"),
        ("1250", {"rounding": Rounding(-2)}, "1300"),
        ("0.0009996", {"rounding": Rounding(3, "figures")}, "0.00100"),
        ("pi", {"rounding": Rounding(30)}, "3.141592653589793238462643383280"),
        ("1/(1 + 2i)", {"rounding": Rounding(1)}, "0.2 − 0.4i"),
        ("1.0001^10000", {"rounding": Rounding(4)}, "2.7181"),
        ("0.375", {"written_as": "fraction"}, "3/8"),
        ("3/8", {"written_as": "percent"}, "37.5%"),
        ("35%", {"written_as": "decimal"}, "0.35"),
        ("2/3", {"written_as": "decimal"}, "2/3 ≈ 0.666667"),
        ("-7/2", {"written_as": "mixed"}, "−3 1/2"),
        ("0.00042", {"written_as": "standard_form"}, "4.2 × 10⁻⁴"),
        ("99960", {"written_as": "standard_form", "rounding": Rounding(2, "figures")}, "1.0 × 10⁵"),
    ],
)
def test_an_answer_is_given_in_the_form_asked_for(text, fields, shown):
    assert plain(solved("evaluate", text, **fields).shown) == shown


def test_each_root_of_an_equation_is_rounded():
    roots = sp.FiniteSet(1 - sp.sqrt(2), 1 + sp.sqrt(2))
    exact = Solution(roots, read("x = 1 ± sqrt(2)"), (), "quadratic_equations", None)
    solution = present(Task("solve", (), rounding=Rounding(2)), exact)
    assert plain(solution.shown) == "x ≈ −0.41 or x ≈ 2.41"
    assert solution.answer == sp.FiniteSet(sp.Rational(-41, 100), sp.Rational(241, 100))


def test_too_many_places_are_refused():
    with pytest.raises(TooBig):
        solved("evaluate", "pi", rounding=Rounding(10**6))
