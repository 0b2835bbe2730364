"""The limits that every calculus solver works within."""

from core.maths.errors import CannotSolve
from core.maths.goals import Solver
from core.maths.steps import Solution
from core.maths.task import Task
from core.maths.topics.calculus.attempts import attempt
from core.maths.tree import Const, walk

MOST_SECONDS = 7.0


def limited(solver: Solver) -> Solver:
    """Keep a solver to real numbers, and to its share of CPU."""

    def solve(task: Task) -> Solution:
        if any(Const("i") in walk(node) for node in task.given):
            raise CannotSolve("I only do calculus with real numbers.")
        solution = attempt(MOST_SECONDS, solver, task)
        if solution is None:
            raise CannotSolve("I couldn't find a way to work that out.")
        return solution

    return solve
