"""Solvers that put an expression into another form."""

from collections.abc import Callable

from core.maths.solvers.algebra.division import divide
from core.maths.solvers.algebra.forms import complete_square, expand, factor
from core.maths.solvers.algebra.partial_fractions import partial_fractions
from core.maths.solvers.algebra.simplify import simplify
from core.maths.steps import Solution
from core.maths.task import Goal, Task

SOLVERS: dict[Goal, Callable[[Task], Solution]] = {
    Goal.SIMPLIFY: simplify,
    Goal.RATIONALISE: simplify,
    Goal.EXPAND: expand,
    Goal.FACTOR: factor,
    Goal.COMPLETE_SQUARE: complete_square,
    Goal.PARTIAL_FRACTIONS: partial_fractions,
    Goal.DIVIDE: divide,
}
