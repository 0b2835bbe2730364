"""Derivatives, limits, integrals, sums and progressions."""

from collections.abc import Callable

from core.maths.errors import CannotSolve
from core.maths.solvers.calculus.attempts import attempt
from core.maths.solvers.calculus.derivatives.implicit import differentiate_implicitly
from core.maths.solvers.calculus.operators import work_out
from core.maths.solvers.calculus.series.progressions import nth_term, series_sum
from core.maths.solvers.contract import accept
from core.maths.steps import Solution
from core.maths.task import Goal, Task
from core.maths.tree import Const, walk

Solver = Callable[[Task], Solution]

MOST_SECONDS = 7.0
OF_FUNCTIONS = ("unknowns", "method", "conditions", "at")


def _limited(solver: Solver, *handled: str) -> Solver:
    """Keep a solver to real numbers, the task's fields that it handles and its share of CPU."""

    def solve(task: Task) -> Solution:
        accept(task, *handled)
        if any(Const("i") in walk(node) for node in task.given):
            raise CannotSolve("I only do calculus with real numbers.")
        solution = attempt(MOST_SECONDS, solver, task)
        if solution is None:
            raise CannotSolve("I couldn't find a way to work that out.")
        return solution

    return solve


SOLVERS: dict[Goal, Solver] = {
    Goal.DIFFERENTIATE: _limited(work_out, *OF_FUNCTIONS),
    Goal.IMPLICIT: _limited(differentiate_implicitly, *OF_FUNCTIONS),
    Goal.INTEGRATE: _limited(work_out, *OF_FUNCTIONS),
    Goal.LIMIT: _limited(work_out, *OF_FUNCTIONS),
    Goal.SUM: _limited(work_out, *OF_FUNCTIONS),
    Goal.NTH_TERM: _limited(nth_term, "count"),
    Goal.SERIES_SUM: _limited(series_sum, "count", "last"),
}
