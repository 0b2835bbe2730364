"""Every goal's solver."""

from collections.abc import Callable

from core.maths.solvers import algebra, calculus, equations, matrices, numbers
from core.maths.steps import Solution
from core.maths.task import Goal, Task

SOLVERS: dict[Goal, Callable[[Task], Solution]] = (
    numbers.SOLVERS | algebra.SOLVERS | matrices.SOLVERS | equations.SOLVERS | calculus.SOLVERS
)


def solver_for(goal: Goal) -> Callable[[Task], Solution]:
    """Give the function that answers tasks with this goal."""
    return SOLVERS[goal]
