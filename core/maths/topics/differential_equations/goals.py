"""What can be asked about a differential equation."""

from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.calculus.limiting import limited
from core.maths.topics.differential_equations import describing, solving
from core.maths.topics.differential_equations.equation import STARTS, starts_of
from core.maths.tree import Derivative, Group, Node, Var, walk

_EQUATION = {"equation": "equation"}
_STARTED = _EQUATION | dict.fromkeys(STARTS, "point*")


def _show(task: Task) -> Node:
    rates = (p.body for p in walk(task.slot("equation")) if isinstance(p, Derivative))
    y = next((each for each in rates if isinstance(each, Var)), Var("y"))
    lines = (task.slot("equation"), *(start.written(y) for start in starts_of(task)))
    return Group("list", lines) if lines[1:] else lines[0]


def _say_solve(task: Task) -> str:
    place = task.optional("place")
    return f"Solve the differential equation{f', for its value at {plain(place)}' if place else ''}"


GOALS = (
    Goal(
        "differential_equation",
        _say_solve,
        limited(solving.solve),
        _STARTED | {"place": "number?"},
        choices={"by": ("factor",)},
        answer="equation",
        form="tidy",
        show=_show,
    ),
    Goal(
        "solves_equation",
        "Check whether {solution} is a solution of",
        limited(solving.check),
        _STARTED | {"solution": "formula"},
        answer="word",
        show=_show,
    ),
    Goal("equation_order", "Find the order", limited(describing.order), _EQUATION),
    Goal("equation_degree", "Find the degree", limited(describing.degree), _EQUATION),
    Goal(
        "equation_is_linear",
        "Decide whether it is linear",
        limited(describing.is_linear),
        _EQUATION,
        answer="word",
    ),
    Goal(
        "integrating_factor",
        "Find the integrating factor",
        limited(describing.integrating_factor),
        _EQUATION,
    ),
    Goal(
        "equilibria",
        "Find the equilibrium solutions",
        limited(describing.equilibria),
        _EQUATION,
        answer="set",
    ),
    Goal(
        "euler",
        "Use Euler's method, with {steps} steps of {step}",
        limited(describing.euler),
        _STARTED | {"step": "number", "steps": "integer"},
        show=_show,
    ),
)
