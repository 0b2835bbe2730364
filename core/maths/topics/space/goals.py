"""What can be asked about lines and planes in space."""

from core.maths.goals import Goal
from core.maths.topics.coordinates.sheet import labelled
from core.maths.topics.space import solving

# A direction is given by a vector, a line or a plane.
_FIXED_BY = {"through": "point+", "parallel_to": "anything*", "perpendicular_to": "anything*"}
_TWO = {"first": "anything", "second": "anything"}

GOALS = (
    Goal(
        "plane_equation",
        "Find the equation of the plane",
        solving.plane_equation,
        _FIXED_BY,
        answer="equation",
        show=labelled,
    ),
    Goal(
        "line_in_space",
        "Find the equation of the line",
        solving.line_equation,
        _FIXED_BY,
        choices={"form": ("vector", "cartesian")},
        answer="equation",
        show=labelled,
    ),
    Goal("distance_in_space", "Find the shortest distance between these", solving.distance, _TWO),
    Goal("angle_in_space", "Find the acute angle between these", solving.angle, _TWO),
    Goal("meeting_in_space", "Find where these meet", solving.meeting, _TWO, answer="point"),
)
