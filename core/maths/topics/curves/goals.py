"""What can be asked about a graph."""

from typing import Any

from core.maths.build import ZERO
from core.maths.goals import AnswerType, Goal, Solver
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.calculus.limiting import limited
from core.maths.topics.curves import features, known_values, tangents
from core.maths.topics.curves.motion import motion
from core.maths.topics.curves.newton import newton
from core.maths.topics.curves.slopes import stationary_points
from core.maths.tree import Group, Node, Var, equation

_CURVE = {"curve": "formula"}
# A formula, an equation in x and y, or x and y in terms of a parameter.
_ANY_CURVE = {"curve": "anything+"}
_GIVE = {"give": ("points", "places", "heights")}
_MOTION = {
    "velocity": "Find the velocity",
    "speed": "Find the speed",
    "acceleration": "Find the acceleration",
    "displacement": "Find the displacement",
    "distance": "Find the distance travelled",
    "rest": "Find when it is at rest",
}


def _of_curve(name: str, say: str, solver: Solver, answer: AnswerType, **more: Any) -> Goal:
    more = {"slots": _CURVE, "graph": "function"} | more
    solver = limited(solver)
    return Goal(name, say, solver, handles=("conditions",), on_interval=True, answer=answer, **more)


def _at_a_place(name: str, say: str, solver: Solver, slots: dict[str, str], **more: Any) -> Goal:
    return Goal(name, say, limited(solver), slots, handles=("at",), **more)


def show_path(task: Task) -> Node:
    if len(task.given) == 1:
        return task.given[0]
    return Group("list", tuple(map(equation, (Var("x"), Var("y")), task.given)))


def _show_motion(task: Task) -> Node:
    return equation(Var("v" if task.choice("known") == "velocity" else "s"), task.given[0])


def _say_newton(task: Task) -> str:
    start, steps = ("".join(map(plain, task.slots(slot))) for slot in ("start", "steps"))
    wanted = f"take {steps} step{'s' * (steps != '1')} towards" if steps else "find"
    return f"Use Newton's method{f' from {start}' * bool(start)} to {wanted} a root"


GOALS = (
    _of_curve("stationary_points", "Find the stationary points", stationary_points, "set"),
    _of_curve("turning_points", "Find the turning points", stationary_points, "set"),
    _of_curve("nature", "Find the stationary points and their nature", features.peaks, "set"),
    _of_curve("local_maxima", "Find the local maxima", features.peaks, "set", choices=_GIVE),
    _of_curve("local_minima", "Find the local minima", features.peaks, "set", choices=_GIVE),
    _of_curve("absolute_maximum", "Find the greatest value", features.extreme, "value"),
    _of_curve("absolute_minimum", "Find the least value", features.extreme, "value"),
    _of_curve("critical_numbers", "Find the critical numbers", features.critical_numbers, "set"),
    _of_curve("inflections", "Find the points of inflection", features.inflections, "set"),
    *(
        _of_curve(name, f"Find where it is {words}", features.stretches, "interval", label=words)
        for name in features.STRETCHES
        for words in [name.replace("_", " ")]
    ),
    _of_curve(
        "where_gradient",
        "Find where the gradient is {gradient}",
        tangents.where_gradient,
        "set",
        slots=_CURVE | {"gradient": "number"},
        choices=_GIVE,
    ),
    _of_curve(
        "mean_value_point", "Find c in the mean value theorem", tangents.mean_value_point, "set"
    ),
    _of_curve(
        "inverse_derivative",
        "Find the derivative of the inverse at {height}",
        tangents.inverse_derivative,
        "value",
        slots=_CURVE | {"height": "number"},
    ),
    *(
        _at_a_place(
            name, say, tangents.touching_line, _ANY_CURVE, answer="equation", show=show_path
        )
        for name, say in {
            "tangent": "Find the tangent",
            "normal": "Find the normal",
            "linearise": "Find the linear approximation",
        }.items()
    ),
    _at_a_place(
        "linear_estimate",
        "Use the tangent to estimate the value at {near}",
        tangents.linear_estimate,
        _CURVE | {"near": "number"},
    ),
    Goal(
        "differential",
        lambda task: (
            "Find dy" + "".join(f", for a change of {plain(dx)}" for dx in task.slots("change"))
        ),
        limited(tangents.differential),
        _CURVE | {"change": "number?"},
        handles=("at",),
        show=lambda task: task.slot("curve"),
    ),
    Goal(
        "parametric_derivative",
        lambda task: "Find d²y/dx²" if task.choice("order") == "2" else "Find dy/dx",
        limited(tangents.parametric_derivative),
        {"across": "formula", "up": "formula"},
        handles=("at",),
        choices={"order": ("1", "2")},
        form="tidy",
        show=show_path,
    ),
    _at_a_place(
        "from_values",
        "Use these facts to find {wanted}",
        known_values.from_values,
        {"wanted": "expression", "facts": "equation+"},
        unknown_functions=True,
    ),
    Goal(
        "related_rate",
        "Find {wanted}",
        limited(known_values.related_rate),
        {"equation": "equation", "wanted": "expression", "rates": "equation+"},
        handles=("at", "conditions"),
    ),
    Goal(
        "newton",
        _say_newton,
        limited(newton),
        {"function": "formula", "start": "number?", "steps": "integer?"},
        handles=("conditions",),
        choices={"give": ("last", "each"), "first": ("0", "1")},
        show=lambda task: equation(task.slot("function"), ZERO),
    ),
    Goal(
        "motion",
        lambda task: _MOTION[task.choice("wanted") or "velocity"],
        limited(motion),
        {"formula": "formula"},
        handles=("at", "conditions"),
        choices={"known": ("position", "velocity"), "wanted": tuple(_MOTION)},
        form="tidy",
        show=_show_motion,
    ),
)
