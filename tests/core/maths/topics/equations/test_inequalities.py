import pytest

from core.maths.errors import CannotSolve
from core.maths.notation import plain
from tests.rigs.equations import answer, solved


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("-2x>6", "x < −3"),
        ("3<=1-2x<9", "−4 < x ≤ −1"),
        ("5<x<2", "x ∈ ∅"),
        ("x+1<0 or 2x>=6", "x < −1 or x ≥ 3"),
        ("|2x+1|<=5", "−3 ≤ x ≤ 2"),
        ("|x-3|>0", "x ≠ 3"),
        ("|x|>=x", "x ∈ ℝ"),
        ("x^2+1<0", "x ∈ ∅"),
        ("(x-1)^2(x+2)<=0", "x ≤ −2 or x = 1"),
        ("1/x<2", "x < 0 or x > 1/2"),
        ("x^2/x>=0", "x > 0"),
        ("sqrt(x+2)>x", "−2 ≤ x < 2"),
        ("log_(1/2)(x)>2", "0 < x < 1/4"),
        ("2^x>8", "x > 3"),
    ],
)
def test_inequalities(text, shown):
    assert plain(solved(text).shown) == shown


def test_a_trig_inequality_needs_a_range():
    assert answer("sin(x)>1/2", where="0<=x<2pi") == "π/6 < x < 5π/6"
    with pytest.raises(CannotSolve, match="range"):
        answer("sin(x)>1/2")


def test_dividing_by_a_letter_of_unknown_sign_is_declined():
    with pytest.raises(CannotSolve, match="positive or negative"):
        answer("a x>1", find="x")
