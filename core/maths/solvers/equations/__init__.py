"""Solvers for equations, inequalities, systems, domains and inverse functions."""

from collections.abc import Callable

from core.maths.solvers.equations.functions import domain, inverse
from core.maths.solvers.equations.solving import solve
from core.maths.steps import Solution
from core.maths.task import Goal, Task

SOLVERS: dict[Goal, Callable[[Task], Solution]] = {
    Goal.SOLVE: solve,
    Goal.DOMAIN: domain,
    Goal.INVERSE_FUNCTION: inverse,
}
