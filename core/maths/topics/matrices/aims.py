"""Tasks on matrices and vectors."""

from collections.abc import Callable
from functools import partial

from core.maths import tree
from core.maths.requests.definitions import (
    take_subject,
)
from core.maths.requests.parts import Parts
from core.maths.requests.subjects import arrays, by_shape
from core.maths.task import Task
from core.maths.tree import Call


def _operation(name: str, count: int, parts: Parts) -> Task:
    return by_shape(Call(name, arrays(parts, count)), parts)


def _determinant(parts: Parts) -> Task:
    subject = take_subject(parts)
    is_written = isinstance(subject, Call) and subject.name in ("det", "abs")
    return Task("determinant", tuple(tree.children(subject)) if is_written else (subject,))


AIMS: dict[str, Callable[[Parts], Task]] = {
    "determinant": _determinant,
    "transpose": partial(_operation, "transpose", 1),
    "trace": partial(_operation, "trace", 1),
    "magnitude": partial(_operation, "abs", 1),
    "dot": partial(_operation, "dot", 2),
    "cross": partial(_operation, "cross", 2),
    "angle_between": lambda parts: Task("angle_between", arrays(parts, 2)),
}
