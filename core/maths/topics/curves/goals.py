"""What can be asked about a graph."""

from core.maths.goals import Goal
from core.maths.task import Task
from core.maths.topics.curves.areas import area
from core.maths.topics.curves.slopes import stationary_points, tangent

_CURVE = {"curve": "formula"}


def _say_area(task: Task) -> str:
    edges = "the curves" if task.given[1:] else "the curve and the horizontal axis"
    return f"Find the area between {edges}"


GOALS = (
    Goal(
        "area", _say_area, area, {"curves": "formula+"}, handles=("conditions",), on_interval=True
    ),
    *(
        Goal(
            f"{kind}_points",
            f"Find the {kind} points",
            stationary_points,
            _CURVE,
            handles=("conditions",),
            on_interval=True,
            answer="set",
            graph="function",
        )
        for kind in ("stationary", "turning")
    ),
    Goal("tangent", "Find the tangent", tangent, _CURVE, handles=("at",), answer="equation"),
)
