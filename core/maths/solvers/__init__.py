"""Every goal's solver."""

from collections.abc import Callable
from functools import partial

from core.maths.solvers import algebra, calculus, curves, equations, matrices, numbers
from core.maths.solvers.several import solve_each
from core.maths.steps import Solution
from core.maths.task import Goal, Task


def solver_for(goal: Goal) -> Callable[[Task], Solution]:
    """Give the function that answers tasks with this goal."""
    return SOLVERS[goal]


SOLVERS: dict[Goal, Callable[[Task], Solution]] = {
    **numbers.SOLVERS,
    **algebra.SOLVERS,
    **matrices.SOLVERS,
    **equations.SOLVERS,
    **calculus.SOLVERS,
    **curves.SOLVERS,
    Goal.SEVERAL: partial(solve_each, solver_for),
}
