"""What can be measured with an integral."""

from typing import Any

from core.maths.goals import Goal, Solver
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.calculus.limiting import limited
from core.maths.topics.integration_uses import lengths, measures
from core.maths.topics.integration_uses.estimates import ESTIMATES, estimate
from core.maths.tree import Group, Node, Relation, Var, equation

# Each is a formula for y, or an equation in x and y.
_REGION = {"curves": "anything+"}
_QUADRANT = {"quadrant": ("first",)}
# One formula, or x and y in terms of a parameter.
_PATH = {"curve": "formula+"}
_AXES = {"y = 0": "the x-axis", "x = 0": "the y-axis"}


def _goal(name: str, say: Any, solver: Solver, slots: dict[str, str], **more: Any) -> Goal:
    return Goal(name, say, limited(solver), slots, ("conditions",), on_interval=True, **more)


def _region(task: Task) -> str:
    first, *others = task.slots("curves")
    is_closed = isinstance(first, Relation) and not isinstance(first.sides[0], Var)
    edges = "these edges" if others or is_closed else "the curve and the axis"
    where = "in the first quadrant " if task.choice("quadrant") else ""
    return f"the region {where}bounded by {edges}"


def _about(task: Task) -> str:
    axis = plain(task.slot("axis"))
    return f"about {_AXES.get(axis, axis)}"


def _show_region(task: Task) -> Node:
    curves = task.slots("curves")
    return curves[0] if len(curves) == 1 else Group("list", curves)


def _show_path(task: Task) -> Node:
    path = task.slots("curve")
    return Group("list", tuple(map(equation, (Var("x"), Var("y")), path))) if path[1:] else path[0]


def _say_estimate(task: Task) -> str:
    rule = ESTIMATES[task.choice("rule") or "trapezium"]
    return f"Estimate by {rule.name}, with {plain(task.slot('strips'))} strips"


GOALS = (
    _goal(
        "area",
        lambda t: f"Find the area of {_region(t)}",
        measures.area,
        _REGION,
        choices=_QUADRANT,
    ),
    _goal(
        "centroid_of_region",
        lambda task: f"Find the centroid of {_region(task)}",
        measures.centroid,
        _REGION,
        choices=_QUADRANT,
        answer="point",
    ),
    _goal(
        "sliced_solid",
        lambda task: (
            f"Find the volume of {task.choice('shape')} across the {task.choice('across')}-axis, "
            f"on {_region(task)}"
        ),
        measures.sliced_solid,
        _REGION,
        choices=_QUADRANT | {"shape": tuple(measures.SECTIONS), "across": ("x", "y")},
    ),
    _goal(
        "volume_of_revolution",
        lambda task: f"Find the volume when {_region(task)} turns {_about(task)}",
        measures.volume,
        _REGION | {"axis": "equation"},
        choices=_QUADRANT | {"slices": ("discs", "shells")},
        show=_show_region,
    ),
    _goal(
        "curve_length", "Find the length of the curve", lengths.along_curve, _PATH, show=_show_path
    ),
    _goal(
        "surface_of_revolution",
        lambda task: f"Find the area of the surface when the curve turns {_about(task)}",
        lengths.along_curve,
        _PATH | {"axis": "equation"},
        show=_show_path,
    ),
    _goal(
        "average_value",
        lambda task: f"Find {'where it takes ' * bool(task.choice('give'))}the average value",
        lengths.mean_height,
        {"curve": "formula"},
        choices={"give": ("places",)},
    ),
    _goal(
        "polar_area", "Find the area that r sweeps out", lengths.polar_area, {"radius": "formula"}
    ),
    Goal(
        "estimate_integral",
        _say_estimate,
        limited(estimate),
        {"integral": "expression", "strips": "integer"},
        choices={"rule": tuple(ESTIMATES)},
        show=lambda task: task.slot("integral"),
    ),
)
