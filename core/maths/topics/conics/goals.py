"""What can be asked about conics."""

from core.maths.goals import Goal
from core.maths.task import Task
from core.maths.topics.conics import building, features, polar
from core.maths.topics.conics.standard import KINDS
from core.maths.topics.coordinates.sheet import in_words, labelled


def _features_wanted(task: Task) -> str:
    kind, asked = task.choice("kind") or "conic", in_words(task.find or ["features"])
    if kind == "parabola":
        asked = asked.replace("vertices", "vertex").replace("foci", "focus")
    return f"Find the {asked} of the {kind}"


GOALS = (
    Goal(
        "conic_features",
        _features_wanted,
        features.conic_features,
        {"curve": "equation"},
        handles=("find",),
        quantities=features.FEATURES,
        choices={"kind": KINDS},
        answer="list",
        graph="curves",
    ),
    Goal(
        "conic_equation",
        lambda task: f"Find the equation of the {task.choice('kind') or 'conic'}",
        building.conic_equation,
        dict.fromkeys(building.POINTS, "point*")
        | dict.fromkeys(building.SIZES, "number?")
        | dict.fromkeys(building.LINES, "equation*"),
        choices={"kind": KINDS, "lying": ("x", "y"), "form": ("standard", "general")},
        answer="equation",
        show=labelled,
        graph="curves",
    ),
    Goal(
        "focal_equation",
        "Find the polar equation of the conic with a focus at the origin",
        polar.focal_equation,
        {"directrix": "equation", "eccentricity": "number"},
        answer="equation",
        show=labelled,
    ),
)
