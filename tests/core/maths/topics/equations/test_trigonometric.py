import pytest
import sympy as sp

from core.maths.goals import solution_of
from core.maths.notation import plain
from core.maths.presenting import present
from core.maths.task import Rounding
from tests.rigs.equations import answer, solved, task_for


@pytest.mark.parametrize(
    ("text", "twelfths"),
    [
        ("2sin^2(x)+cos(x)=2", [4, 6, 18, 20]),
        ("sin(2x)=sin(x)", [0, 4, 12, 20]),
        ("sin(x)+cos(x)=1", [0, 6]),
        ("tan(x)cos(x)=0", [0, 12]),
        ("sec(x)=1/2", []),
    ],
)
def test_one_turn(text, twelfths):
    found = solved(text, where="0<=x<2pi").answer
    assert found == sp.FiniteSet(*(sp.pi * k / 12 for k in twelfths))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("sin(x)=1/2", "x = π/6 + 2πn or x = 5π/6 + 2πn, n ∈ ℤ"),
        ("sin(x)=cos(x)", "x = π/4 + πn, n ∈ ℤ"),
        ("sin(x)/(1+cos(x))=0", "x = 2πn, n ∈ ℤ"),
        ("x sin(x)=0", "x = πn, n ∈ ℤ"),
    ],
)
def test_general_solutions(text, shown):
    assert answer(text) == shown


def test_a_range_up_to_360_means_degrees():
    solution = solution_of(task_for("sin(2x-30)=1/2", where="0<=x<=360"))
    assert solution.answer == sp.FiniteSet(30, 90, 210, 270)
    assert solution.assumed == ("The angles are in degrees.",)


def test_degrees_are_rounded_as_degrees():
    task = task_for("cos(x)=0.3", where="0°<=x<=360°", rounding=Rounding(1))
    solution = present(task, solution_of(task))
    assert plain(solution.shown) == "x ≈ 72.5° or x ≈ 287.5°"
