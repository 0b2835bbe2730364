"""The lessons, from each topic's lessons.toml."""

import re
from functools import cache

from pydantic import ConfigDict

from core.maths import catalogue
from core.values.record import Record

SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z])")


class IdeaLesson(Record):
    model_config = ConfigDict(extra="forbid")

    name: str
    words: tuple[str, ...]  # other names for it, and the heart of each usual question about it
    means: str
    why: str
    example: str  # a question, which the engine solves each time that the lesson is shown
    plot: str = ""  # a graph to show, where the example has no diagram
    skill: str  # to practise

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.words

    @property
    def citation(self) -> str:
        return f"Lesson: {self.name}"


@cache
def lessons() -> tuple[IdeaLesson, ...]:
    return tuple(IdeaLesson(**table) for table in catalogue.entries("lessons").values())
