"""Solvers for questions about a graph. Each is put together from the other families' solutions."""

from collections.abc import Callable

from core.maths.solvers.curves.areas import area
from core.maths.solvers.curves.outputs import function_range
from core.maths.solvers.curves.slopes import stationary_points, tangent
from core.maths.steps import Solution
from core.maths.task import Goal, Task

SOLVERS: dict[Goal, Callable[[Task], Solution]] = {
    Goal.AREA: area,
    Goal.FUNCTION_RANGE: function_range,
    Goal.STATIONARY_POINTS: stationary_points,
    Goal.TURNING_POINTS: stationary_points,
    Goal.TANGENT: tangent,
}
