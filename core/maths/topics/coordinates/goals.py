"""What can be asked about points and lines."""

from core.maths.goals import Goal
from core.maths.topics.coordinates import lines, points

_TWO_POINTS = {"first": "point", "second": "point"}

GOALS = (
    Goal(
        "gradient",
        "Find the gradient of the line through these points",
        lines.gradient,
        _TWO_POINTS,
    ),
    Goal("midpoint", "Find the midpoint", points.midpoint, _TWO_POINTS, answer="point"),
    Goal("distance", "Find the distance between these points", points.distance, _TWO_POINTS),
    Goal(
        "y_intercept",
        "Find the y-intercept",
        lines.y_intercept,
        {"curve": "formula"},
        graph="function",
    ),
)
