"""Tasks on a list of data."""

from collections.abc import Callable
from functools import partial

from core.maths import tree
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import of_data, of_subject
from core.maths.task import Task
from core.maths.tree import variables


def data_or_function_range(parts: Parts) -> Task:
    """Find the range of a function if there is a letter, and otherwise of the data."""
    if not any(map(variables, parts.pieces())):
        return of_data("range", parts)
    task = of_subject("function_range", parts)
    if isinstance(task.given[0], tree.Var):
        raise Unclear  # "the range of x" asks for an inequality to be solved
    return task


_MEASURES = ("mean", "median", "mode", "variance", "standard_deviation", "interquartile_range")
AIMS: dict[str, Callable[[Parts], Task]] = {
    **{goal: partial(of_data, goal) for goal in _MEASURES},
    "range": data_or_function_range,
}
