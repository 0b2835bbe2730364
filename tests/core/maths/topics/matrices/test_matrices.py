import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.errors import CannotSolve
from tests.rigs.expressions import answer, lines, solved


@pytest.mark.parametrize(
    ("goal", "text", "result"),
    [
        ("matrix", "2[[1, 2], [3, 4]] - [[0, 1], [1, 0]]", "[[2, 3], [5, 8]]"),
        ("matrix", "[[0, 1], [1, 0]][[1, 1], [2, 3]]", "[[2, 3], [1, 1]]"),
        ("matrix", "[[1, 1], [1, 0]]^10", "[[89, 55], [55, 34]]"),
        ("matrix", "cross((1, 2, 3), (4, 5, 6))", "(−3, 6, −3)"),
        ("matrix", "dot((1, 2), (3, -4))", "−5"),
        ("matrix", "|(2, 2)|", "2√2"),
        ("determinant", "[[1, 2, 3], [0, 4, 5], [1, 0, 6]]", "22"),
        ("determinant", "[[x, 1], [4, x]]", "x² − 4"),
        ("inverse_matrix", "[[4, 7], [2, 6]]", "[[3/5, −7/10], [−1/5, 2/5]]"),
        ("inverse_matrix", "[[1, 2], [2, 4]]", "undefined"),
        ("rank", "[[1, 2, 3], [2, 4, 6], [1, 0, 1]]", "2"),
        ("row_reduce", "[[0, 2, 4], [3, 0, 3]]", "[[1, 0, 1], [0, 1, 2]]"),
        ("eigenvalues", "[[2, 1], [1, 2]]", "λ = 1 or λ = 3"),
        ("eigenvalues", "[[0, -1], [1, 0]]", "λ = i or λ = −i"),
        ("eigenvectors", "[[1, 1], [0, 1]]", "λ = 1 and v = (1, 0)"),
        ("unit_vector", "(3, 4)", "(3/5, 4/5)"),
        ("angle_between", "(1, 0); (1, 1)", "45°"),
    ],
)
def test_answers(goal, text, result):
    assert answer(goal, text) == result


def test_the_pattern_is_written_before_it_is_worked_out():
    assert lines(solved("determinant", "[[1, 2], [3, 4]]").steps) == ["1 × 4 − 2 × 3", "−2"]


@pytest.mark.parametrize(
    ("goal", "text"),
    [
        ("matrix", "[[1, 2]] + [[1], [2]]"),
        ("determinant", "[[1, 2, 3], [4, 5, 6]]"),
        ("rank", "[[1, k], [k, 1]]"),
        ("unit_vector", "(0, 0)"),
    ],
)
def test_questions_with_no_single_answer_are_declined(goal, text):
    with pytest.raises(CannotSolve):
        solved(goal, text)


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(st.lists(st.integers(-4, 4), min_size=3, max_size=3), min_size=3, max_size=3))
def test_any_small_matrix_is_inverted_or_found_singular(rows):
    matrix, inverse = sp.Matrix(rows), solved("inverse_matrix", str(rows)).answer
    assert inverse is sp.nan if matrix.det() == 0 else matrix * inverse == sp.eye(3)
