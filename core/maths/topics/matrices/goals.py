"""What can be asked about matrices and vectors."""

from functools import partial

from core.maths.goals import Goal
from core.maths.topics.matrices import eigen, elimination, operations, vectors

_of_a_matrix = partial(Goal, slots={"matrix": "array"}, handles=("complex_numbers",))

GOALS = (
    _of_a_matrix("matrix", "Work out", operations.calculate),
    _of_a_matrix("determinant", "Find the determinant", operations.determinant),
    _of_a_matrix("inverse_matrix", "Find the inverse", elimination.inverse),
    _of_a_matrix("rank", "Find the rank", elimination.rank),
    _of_a_matrix("row_reduce", "Row reduce", elimination.row_reduce),
    _of_a_matrix("eigenvalues", "Find the eigenvalues", eigen.eigenvalues, answer="set"),
    _of_a_matrix("eigenvectors", "Find the eigenvectors", eigen.eigenvectors),
    Goal("unit_vector", "Find the unit vector", vectors.unit_vector, {"vector": "array"}),
    Goal(
        "angle_between",
        "Find the angle between the vectors",
        vectors.angle_between,
        {"first": "array", "second": "array"},
    ),
)
