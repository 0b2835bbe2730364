"""What can be asked about the polar form of a complex number."""

from core.maths.goals import Goal
from core.maths.topics.complex_numbers import polar
from core.maths.topics.coordinates.sheet import in_words

_ANGLES = {"angles": ("degrees", "radians")}

GOALS = (
    Goal(
        "complex_polar",
        lambda task: f"Find the {in_words(task.find or ['polar_form'])}",
        polar.polar_form,
        {"number": "number"},
        handles=("find", "complex_numbers"),
        quantities=polar.FORMS,
        choices=_ANGLES,
        form="any",
    ),
    Goal(
        "complex_roots",
        "Find all {index} complex roots",
        polar.roots,
        {"number": "number", "index": "integer"},
        handles=("complex_numbers",),
        choices=_ANGLES,
        answer="set",
    ),
)
