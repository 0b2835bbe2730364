"""What can be asked about matrices and vectors."""

from functools import partial

from core.maths.goals import Goal
from core.maths.topics.coordinates.sheet import in_words, labelled
from core.maths.topics.matrices import directions, eigen, elimination, operations, systems, vectors
from core.maths.topics.polar import points

_of_a_matrix = partial(Goal, slots={"matrix": "array"}, handles=("complex_numbers",))

GOALS = (
    _of_a_matrix("matrix", "Work out", operations.calculate),
    _of_a_matrix("determinant", "Find the determinant", operations.determinant),
    _of_a_matrix("inverse_matrix", "Find the inverse", elimination.inverse),
    _of_a_matrix("rank", "Find the rank", elimination.rank),
    _of_a_matrix("row_reduce", "Row reduce", elimination.row_reduce),
    _of_a_matrix("eigenvalues", "Find the eigenvalues", eigen.eigenvalues, answer="set"),
    _of_a_matrix("eigenvectors", "Find the eigenvectors", eigen.eigenvectors),
    Goal(
        "augmented_matrix",
        "Write the augmented matrix",
        systems.to_matrix,
        {"equations": "equation+"},
    ),
    Goal(
        "system_of_matrix",
        "Write the equations of this augmented matrix",
        systems.to_system,
        {"matrix": "array"},
        answer="set",
    ),
    Goal(
        "cramer", "Solve by Cramer's rule", systems.cramer, {"equations": "equation+"}, answer="set"
    ),
    Goal(
        "vector_between",
        "Find the vector",
        directions.between,
        {"from": "point", "to": "point"},
        answer="point",
        show=labelled,
    ),
    Goal(
        "vector_from_angle",
        "Find the components, from this magnitude and direction",
        points.to_cartesian,
        {"place": "point"},
        answer="point",
    ),
    Goal(
        "vector_direction",
        lambda task: f"Find the {in_words(task.find or ['direction'])}",
        directions.direction_of,
        {"vector": "point"},
        handles=("find",),
        quantities=("magnitude", "direction"),
        choices={"angles": ("degrees", "radians")},
        answer="list",
    ),
    Goal(
        "vector_with_length",
        "Find the vector",
        directions.with_length,
        {"along": "point", "length": "number"},
        answer="point",
        show=labelled,
    ),
    Goal(
        "vector_projection",
        lambda task: f"Find the {task.choice('as') or 'vector'} projection",
        directions.projection,
        {"of": "point", "onto": "point"},
        choices={"as": ("scalar", "vector")},
        show=labelled,
    ),
    Goal(
        "vectors_span",
        lambda task: (
            f"Find the size of the {task.choice('shape') or 'parallelogram'} with these edges"
        ),
        directions.spanned,
        {"edges": "point+"},
        choices={"shape": ("triangle", "parallelogram", "parallelepiped")},
    ),
    Goal(
        "vectors_perpendicular",
        "Say whether these vectors are perpendicular",
        directions.at_right_angles,
        {"first": "point", "second": "point"},
        answer="word",
    ),
    Goal("unit_vector", "Find the unit vector", vectors.unit_vector, {"vector": "array"}),
    Goal(
        "angle_between",
        "Find the angle between the vectors",
        vectors.angle_between,
        {"first": "array", "second": "array"},
    ),
)
