"""What can be asked about polar and parametric forms."""

from core.maths.goals import Goal
from core.maths.task import Task
from core.maths.topics.coordinates.sheet import filled, listed
from core.maths.topics.polar import curves, points, regions


def _region_wanted(task: Task) -> str:
    part = {
        "above": "above the axis, ",
        "below": "below the axis, ",
        "first_quadrant": "in the first quadrant, ",
    }
    region = regions.REGIONS[task.choice("region") or "inside"]
    return f"Find the area {part.get(task.choice('part') or '', '')}{region}"


GOALS = (
    Goal(
        "polar_region",
        _region_wanted,
        regions.polar_region,
        {"radii": "formula+"},
        choices={"region": tuple(regions.REGIONS), "part": tuple(regions.HALVES)},
        show=lambda task: listed(filled("r = f", f=radius) for radius in task.given),
    ),
    Goal(
        "polar_point",
        "Convert to polar coordinates",
        points.to_polar,
        {"place": "point"},
        choices={"angles": ("degrees", "radians")},
        answer="point",
    ),
    Goal(
        "cartesian_point",
        "Convert to Cartesian coordinates",
        points.to_cartesian,
        {"place": "point"},
        answer="point",
    ),
    Goal(
        "polar_equation",
        "Convert to a polar equation",
        curves.polar_equation,
        {"curve": "equation"},
        answer="equation",
        graph="curves",
    ),
    Goal(
        "cartesian_equation",
        "Convert to a Cartesian equation",
        curves.cartesian_equation,
        {"curve": "equation"},
        answer="equation",
        graph="curves",
    ),
    Goal(
        "eliminate_parameter",
        "Eliminate the parameter",
        curves.eliminate,
        {"x": "formula", "y": "formula"},
        answer="equation",
        show=lambda task: listed(filled(f"{axis} = f", f=task.slot(axis)) for axis in "xy"),
    ),
)
