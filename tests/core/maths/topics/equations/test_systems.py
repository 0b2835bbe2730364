import pytest
import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.topics.equations import rules
from tests.rigs.equations import answer, solved


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("2x+3y=12, x-y=1", [(3, 2)]),
        ("x/2+y/3=4, 0.5x-y=0", [(6, 3)]),
        ("x+y+z=6, 2x-y+z=3, x+2y-z=2", [(1, 2, 3)]),
        ("x+y=2, 2x+2y=5", []),
        ("y=x+1, x^2+y^2=25", [(3, 4), (-4, -3)]),
        ("x^2+y^2=5, x^2-y^2=3", [(2, 1), (2, -1), (-2, 1), (-2, -1)]),
        ("y=sqrt(x), y=x-2", [(4, 2)]),
    ],
)
def test_systems(text, points):
    assert solved(text).answer == sp.FiniteSet(*points)


def test_a_dependent_system_keeps_a_free_letter():
    assert answer("x+y=2, 2x+2y=4") == "x = 2 − y"


def test_one_unknown_can_be_asked_for():
    assert solved("2x+3y=12, x-y=1", find="y").answer == sp.FiniteSet(2)
    with pytest.raises(CannotSolve, match="enough"):
        solved("x+y=2, 2x+2y=4", find="x")


@pytest.mark.parametrize(("method", "eliminates"), [("elimination", True), ("substitution", False)])
def test_the_method_asked_for_is_used(method, eliminates):
    steps = solved("2x+3y=12, x-y=1", method=method).steps
    assert (rules.ELIMINATE in [step.rule for step in steps]) is eliminates
