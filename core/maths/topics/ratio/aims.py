"""Tasks on a ratio of two parts."""

from dataclasses import replace

from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.tree import Div, Node


def share(parts: Parts) -> Task:
    """Keep "divide 60 in the ratio 1:5" from being a division. readers.py has longer ratios."""
    match parts.take_one("amount"), parts.take_one("ratio"):
        case Node() as amount, Div(first, second, ":"):
            return Task.of("share", amount=amount, parts=(first, second))
    raise Unclear


def _ratio(task: Task, _parts: Parts) -> Task:
    match task:
        case Task("evaluate" | "simplify", (Div(sign=":"),), written_as=None, rounding=None):
            return replace(task, goal="simplify_ratio")
    return task


AIMS = {"share": share}
NARROWINGS = (_ratio,)
