import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.errors import CannotSolve
from core.maths.task import Task
from core.maths.tree import Sum, Var
from tests.rigs.calculus import equals, maths, rules_of, solve


def add_up(term, low, high):
    return solve("sum", Sum(maths(term), Var("k"), maths(low), maths(high)))


def progression(goal, terms, **fields):
    slots = {key: maths(text) for key, text in fields.items()}
    task = Task.of(goal, terms=maths(terms).items, **slots)
    return solve(goal, *task.given, names=task.names)


@pytest.mark.parametrize(
    ("term", "low", "high", "total", "rule"),
    [
        ("2k + 1", "1", "4", "24", "write_out_terms"),
        ("k^2", "1", "20", "2870", "standard_sums"),
        ("k", "5", "100", "5040", "standard_sums"),
        ("k(k + 1)", "1", "n", "n(n + 1)(n + 2)/3", "standard_sums"),
        ("2^k", "0", "9", "1023", "geometric_progression"),
        ("3(-1/2)^k", "0", "∞", "2", "geometric_progression"),
        ("1/(k(k + 2))", "1", "∞", "3/4", "telescoping"),
        ("ln(k/(k + 1))", "1", "50", "-ln(51)", "telescoping"),
    ],
)
def test_each_sum_is_found_by_its_method(term, low, high, total, rule):
    solution = add_up(term, low, high)
    assert equals(solution, total)
    assert rule in rules_of(solution)
    assert solution.confirmed_by


def test_a_sum_with_no_school_method_has_no_steps():
    solution = add_up("1/k^2", "1", "∞")
    assert (solution.answer, solution.steps) == (sp.pi**2 / 6, ())


@pytest.mark.parametrize(("term", "total"), [("1/k", sp.oo), ("2^k", sp.oo), ("(-1)^k", sp.nan)])
def test_divergent_series(term, total):
    assert add_up(term, "1", "∞").answer == total


def test_a_ratio_that_is_a_letter_must_be_small():
    assert "|r| < 1" in add_up("r^k", "0", "∞").assumed[0]


@pytest.mark.parametrize("question", [("1/(k - 3)", "1", "20"), ("k", "5", "2"), ("k", "1", "2.5")])
def test_a_sum_with_no_meaning_is_declined(question):
    with pytest.raises(CannotSolve):
        add_up(*question)


@pytest.mark.parametrize(
    ("goal", "terms", "fields", "answer"),
    [
        ("nth_term", "3, 7, 11", {}, "4n - 1"),
        ("nth_term", "2, 6, 18", {"count": "10"}, "39366"),
        ("nth_term", "3, 8, 15, 24", {}, "n^2 + 2n"),
        ("series_sum", "3, 7, 11", {"last": "99"}, "1275"),
        ("series_sum", "1, 3, 5", {"count": "n"}, "n^2"),
        ("series_sum", "2, -6, 18", {"last": "162"}, "122"),
        ("series_sum", "8, 4, 2", {"count": "∞"}, "16"),
    ],
)
def test_progressions(goal, terms, fields, answer):
    solution = progression(goal, terms, **fields)
    assert equals(solution, answer)
    assert solution.confirmed_by


@pytest.mark.parametrize(
    ("goal", "terms", "fields"),
    [
        ("nth_term", "2, 4", {}),
        ("nth_term", "1, 1, 2, 3, 5", {}),
        ("nth_term", "3, 7, 11", {"count": "2.5"}),
        ("series_sum", "3, 7, 11", {"last": "100"}),
        ("series_sum", "2, -6, 18", {"last": "54"}),
    ],
)
def test_an_unclear_progression_is_declined(goal, terms, fields):
    with pytest.raises(CannotSolve):
        progression(goal, terms, **fields)


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.integers(-9, 9), st.integers(-9, 9), st.integers(1, 40))
def test_an_arithmetic_series_equals_its_terms_added_up(first, step, count):
    terms = ", ".join(str(first + step * k) for k in range(3))
    solution = progression("series_sum", terms, count=str(count))
    assert solution.answer == sum(first + step * k for k in range(count))
