"""Tasks for the written methods, and for an estimate that may only be a rounding."""

from dataclasses import replace

from core.maths.build import numeral
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import take_operands
from core.maths.requests.unprompted import BY_VERB
from core.maths.task import Task
from core.maths.tree import Add, Div, Mul, Neg, Num, Pow, walk


def long_multiplication(parts: Parts) -> Task:
    match take_operands(parts):
        case (Mul((Num() as first, Num() as second)),) | (Num() as first, Num() as second):
            return Task("long_multiplication", (first, second))
    raise Unclear


def estimate(parts: Parts) -> Task:
    """Take a sum to estimate. With a number of places, it is only a value to be rounded."""
    is_rounded = "nearest" in parts.settings or any(
        map(parts.slots.get, ("places", "figures", "nearest"))
    )
    if is_rounded:
        return BY_VERB["find"](parts)
    match take_operands(parts):
        case (Add() | Mul() | Div() as sum_,) if all(
            isinstance(p, Add | Mul | Div | Neg | Pow | Num) for p in walk(sum_)
        ):
            return Task("estimate", (sum_,))
    raise Unclear


def _already_rounded(task: Task, _parts: Parts) -> Task:
    """In a question on bounds, the rounding is of the number and not of the answer."""
    if task.goal != "bounds" or not task.rounding:
        return task
    accuracy = {f"to_{task.rounding.kind}": numeral(task.rounding.digits)}
    return replace(task.with_slots(accuracy), rounding=None)


AIMS = {
    "long_multiplication": long_multiplication,
    "estimate": estimate,
}
NARROWINGS = (_already_rounded,)
