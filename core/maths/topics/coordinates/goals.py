"""What can be asked about points and lines."""

from functools import partial

from core.maths.goals import Goal
from core.maths.task import Task
from core.maths.topics.coordinates import equations, features, figures, lines, moving, points
from core.maths.topics.coordinates.sheet import in_words, labelled

_TWO_POINTS = {"first": "point", "second": "point"}
_TWO_LINES = {"first_line": "anything+", "second_line": "anything+"}  # an equation, or two points
_FORM = {"form": tuple(equations.FORMS)}


def _in_form(start: str, task: Task) -> str:
    return f"{start} {equations.FORMS.get(task.choice('form') or '', '')}".strip()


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
    Goal(
        "line_equation",
        partial(_in_form, "Find the equation of the line"),
        equations.line_equation,
        {
            "through": "point*",
            "gradient": "expression?",
            "parallel_to": "anything*",
            "perpendicular_to": "anything*",
            "bisecting": "point*",
        },
        choices=_FORM,
        answer="equation",
        show=labelled,
        graph="curves",
    ),
    Goal(
        "line_form",
        partial(_in_form, "Write the line"),
        equations.line_form,
        {"line": "equation"},
        choices=_FORM,
        answer="equation",
    ),
    Goal(
        "line_features",
        lambda task: f"Find the {in_words(task.find or ['features'])}".replace(
            " intercept", "-intercept"
        ),
        features.line_features,
        {"line": "anything+"},
        handles=("find",),
        quantities=features.FEATURES,
        answer="list",
        graph="curves",
    ),
    Goal(
        "compare_lines",
        lambda task: (
            f"Say whether they are {task.choice('whether') or 'parallel or perpendicular'}"
        ),
        features.compare_lines,
        _TWO_LINES,
        choices={"whether": ("parallel", "perpendicular")},
        answer="word",
        show=labelled,
        graph="curves",
    ),
    Goal(
        "angle_of_lines",
        "Find the acute angle between the lines",
        features.angle_of_lines,
        _TWO_LINES,
        show=labelled,
        graph="curves",
    ),
    Goal(
        "is_linear",
        "Say whether this is a linear function",
        features.is_linear,
        {"equation": "equation"},
        answer="word",
        graph="curves",
    ),
    Goal(
        "is_on_curve",
        "Say whether {place} is on the graph",
        features.is_on_curve,
        {"place": "point", "curve": "equation"},
        answer="word",
    ),
    Goal(
        "point_quadrant", "Find the quadrant", figures.quadrant, {"place": "point"}, answer="word"
    ),
    Goal(
        "section_point",
        lambda task: f"Divide the segment {task.choice('divided') or 'internally'}",
        figures.section_point,
        {"start": "point", "end": "point", "in_the_ratio": "ratio"},
        choices={"divided": ("internally", "externally")},
        answer="point",
        show=labelled,
    ),
    Goal(
        "other_end",
        "Find the other end",
        figures.other_end,
        {"one_end": "point", "midpoint": "point"},
        answer="point",
        show=labelled,
    ),
    Goal(
        "triangle_centroid",
        "Find the centroid",
        figures.centroid,
        {"corners": "point+"},
        answer="point",
    ),
    Goal(
        "area_from_corners",
        "Find the area of the shape with these corners",
        figures.polygon_area,
        {"corners": "point+"},
    ),
    Goal(
        "collinear",
        "Say whether these points are on one line",
        figures.collinear,
        {"points": "point+"},
        answer="word",
    ),
    Goal(
        "distance_to_line",
        "Find the shortest distance between these",
        figures.distance_to_line,
        {"start": "anything", "line": "equation"},
    ),
    Goal(
        "move_points",
        moving.instruction,
        moving.move_points,
        {
            "points": "point+",
            "mirror": "equation?",
            "angle": "number?",
            "vector": "point?",
            "scale_factor": "number?",
            "centre": "point?",
        },
        choices={"turning": ("clockwise", "anticlockwise")},
        answer="point",
        show=labelled,
    ),
)
