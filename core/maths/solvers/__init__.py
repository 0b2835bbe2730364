"""Every goal's solver."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from core.maths.steps import Solution
from core.maths.task import Goal, Task

FAMILIES = ("numbers", "algebra", "matrices", "equations", "calculus")


def solver_for(goal: Goal) -> Callable[[Task], Solution] | None:
    """Find the solver for a goal among the families that there are."""
    for name in (f"{__name__}.{family}" for family in FAMILIES):
        if find_spec(name) and goal in getattr(import_module(name), "SOLVERS", {}):
            return import_module(name).SOLVERS[goal]
    return None
