"""The task for "the third term of (a + b)⁷"."""

from dataclasses import replace

from core.maths.requests.parts import Parts
from core.maths.task import Task


def place(parts: Parts) -> Task:
    task = Task.of(
        "binomial_term", binomial=parts.take_one("binomial"), which=parts.take_one("position")
    )
    return replace(task, choices=(("wanted", "term number"),))


AIMS = {"binomial_place": place}
