"""Solvers for matrices and vectors."""

from collections.abc import Callable

from core.maths.solvers.matrices import eigen, elimination, operations, vectors
from core.maths.steps import Solution
from core.maths.task import Goal, Task

SOLVERS: dict[Goal, Callable[[Task], Solution]] = {
    Goal.MATRIX: operations.calculate,
    Goal.DETERMINANT: operations.determinant,
    Goal.INVERSE_MATRIX: elimination.inverse,
    Goal.RANK: elimination.rank,
    Goal.ROW_REDUCE: elimination.row_reduce,
    Goal.EIGENVALUES: eigen.eigenvalues,
    Goal.EIGENVECTORS: eigen.eigenvectors,
    Goal.UNIT_VECTOR: vectors.unit_vector,
    Goal.ANGLE_BETWEEN: vectors.angle_between,
}
