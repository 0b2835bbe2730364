import pytest

from core.maths.errors import CannotSolve
from tests.rigs.equations import answer


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("x^3-x", "x ∈ ℝ"),
        ("x/x", "x ≠ 0"),
        ("1/(1-1/x)", "x ≠ 0 and x ≠ 1"),
        ("sqrt(9-x^2)/ln(x)", "0 < x < 1 or 1 < x ≤ 3"),
        ("asin(2x-1)", "0 ≤ x ≤ 1"),
        ("tan(x)", "x ≠ π/2 + πn, n ∈ ℤ"),
    ],
)
def test_domains(text, shown):
    assert answer(text, goal="domain") == shown


@pytest.mark.parametrize(
    ("text", "where", "shown"),
    [
        ("(x+1)/(x-2)", "", "(2x + 1)/(x − 1)"),
        ("x^3+5", "", "∛(x − 5)"),
        ("e^(2x)+1", "", "ln(x − 1)/2"),
        ("(x-3)^2", "x<=3", "3 − √x"),
    ],
)
def test_inverses(text, where, shown):
    assert answer(text, goal="inverse_function", where=where) == f"f⁻¹(x) = {shown}"


@pytest.mark.parametrize(("text", "where"), [("x^2", ""), ("|x|", ""), ("(x-3)^2", "x>=2.9")])
def test_a_many_to_one_function_has_no_inverse(text, where):
    with pytest.raises(CannotSolve):
        answer(text, goal="inverse_function", where=where)
