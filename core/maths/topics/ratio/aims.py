"""Spots a ratio among plain sums."""

from dataclasses import replace

from core.maths.requests.parts import Parts
from core.maths.task import Task
from core.maths.tree import Div


def _ratio(task: Task, _parts: Parts) -> Task:
    match task:
        case Task("evaluate" | "simplify", (Div(sign=":"),), written_as=None, rounding=None):
            return replace(task, goal="simplify_ratio")
    return task


NARROWINGS = (_ratio,)
