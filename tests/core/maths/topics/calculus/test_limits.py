import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.errors import CannotSolve
from core.maths.symbolic import to_sympy
from core.maths.tree import Limit
from tests.rigs.calculus import X, maths, rules_of, solve


def limit(function, point, side="+-", **fields):
    return solve("limit", Limit(maths(function), X, maths(point), side), **fields)


@pytest.mark.parametrize(
    ("function", "point", "answer", "rule"),
    [
        ("(x + 5)/(x - 1)", "3", "4", "direct_substitution"),
        ("root(x, 3)", "-8", "-2", "direct_substitution"),
        ("(x^2 - 9)/(x - 3)", "3", "6", "factor_and_cancel"),
        ("(1/x - 1/2)/(x - 2)", "2", "-1/4", "factor_and_cancel"),
        ("x/x", "0", "1", "factor_and_cancel"),
        ("(sqrt(x + 4) - 2)/x", "0", "1/4", "conjugate"),
        ("sqrt(x^2 + 6x) - x", "∞", "3", "conjugate"),
        ("sin(5x)/tan(2x)", "0", "5/2", "standard_limit"),
        ("sin(a x)/x", "0", "a", "standard_limit"),
        ("(3x^2 - x)/(2x^2 + 5)", "∞", "3/2", "dominant_term"),
        ("sqrt(9x^2 + 1)/(x - 4)", "-∞", "-3", "dominant_term"),
        ("(3^x + 2^x)/(3^x - 1)", "∞", "1", "dominant_term"),
        ("x^3 - 2x", "-∞", "-∞", "dominant_term"),
        ("(e^x - 1 - x)/x^2", "0", "1/2", "lhopital"),
        ("(1 + 2/x)^(3x)", "∞", "e^6", "limit_by_logarithms"),
        ("x^2 cos(1/x)", "0", "0", "squeeze"),
        ("1/(x - 1)^2", "1", "∞", "limit_laws"),
    ],
)
def test_each_limit_is_found_by_its_method(function, point, answer, rule):
    solution = limit(function, point)
    assert solution.answer == to_sympy(maths(answer))
    assert rule in rules_of(solution)
    assert solution.confirmed_by


@pytest.mark.parametrize(
    ("function", "point", "left", "right"),
    [("abs(x)/x", "0", -1, 1), ("1/x", "0", -sp.oo, sp.oo), ("floor(x)", "2", 1, 2)],
)
def test_sides_that_differ_leave_no_limit(function, point, left, right):
    answers = [limit(function, point, side).answer for side in ("-", "+", "+-")]
    assert answers == [left, right, sp.nan]


def test_a_function_that_swings_has_no_limit():
    solution = limit("sin(1/x)", "0")
    assert (solution.answer, solution.answer_words) == (sp.nan, "The limit does not exist")


def test_the_edge_of_the_domain_is_named():
    solution = limit("x ln(x)", "0")
    assert solution.answer == 0
    assert "only defined on the right" in solution.assumed[0]


def test_a_point_outside_the_domain_is_declined():
    with pytest.raises(CannotSolve):
        limit("sqrt(x - 5)", "1")


def test_lhopital_is_used_on_request_but_only_where_it_applies():
    assert rules_of(limit("(x^2 - 9)/(x - 3)", "3", method="lhopital"))[0] == "lhopital"
    plain = limit("(x + 1)/(x + 2)", "0", method="lhopital")
    assert plain.answer == sp.S.Half
    assert plain.assumed


@settings(derandomize=True, deadline=None, max_examples=8)
@given(st.integers(1, 6), st.integers(1, 6), st.integers(1, 6))
def test_a_hole_is_cancelled_before_the_value_goes_in(a, b, c):
    solution = limit(f"((x - {a})(x + {b}))/((x - {a})(x + {c}))", str(a))
    assert solution.answer == sp.Rational(a + b, a + c)
    assert rules_of(solution)[0] == "factor_and_cancel"
