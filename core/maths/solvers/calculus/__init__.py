"""Derivatives, limits, integrals, sums and progressions."""

from collections.abc import Callable

from core.maths.errors import CannotSolve
from core.maths.solvers.calculus.attempts import attempt
from core.maths.solvers.calculus.derivatives.implicit import differentiate_implicitly
from core.maths.solvers.calculus.operators import work_out
from core.maths.solvers.calculus.series.progressions import nth_term, series_sum
from core.maths.steps import Solution
from core.maths.task import Goal, Task
from core.maths.tree import Const, walk

Solver = Callable[[Task], Solution]

MOST_SECONDS = 7.0


def _limited(solver: Solver) -> Solver:
    """Keep a solver to real numbers and to its share of the CPU."""

    def solve(task: Task) -> Solution:
        if task.complex_numbers or any(Const("i") in walk(node) for node in task.given):
            raise CannotSolve("I only do calculus with real numbers.")
        solution = attempt(MOST_SECONDS, solver, task)
        if solution is None:
            raise CannotSolve("I couldn't find a way to work that out.")
        return solution

    return solve


SOLVERS: dict[Goal, Solver] = {
    Goal.DIFFERENTIATE: _limited(work_out),
    Goal.IMPLICIT: _limited(differentiate_implicitly),
    Goal.INTEGRATE: _limited(work_out),
    Goal.LIMIT: _limited(work_out),
    Goal.SUM: _limited(work_out),
    Goal.NTH_TERM: _limited(nth_term),
    Goal.SERIES_SUM: _limited(series_sum),
}
