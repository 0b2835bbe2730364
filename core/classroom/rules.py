"""What a student's classes ask of one turn."""

from typing import Literal

from core.maths.results import Conventions
from core.record import Record

Answers = Literal["open", "hints-first", "hints-only", "locked"]  # from the least strict


class Rules(Record):
    """The defaults are those of a student in no class."""

    answers: Answers = "open"
    classes: tuple[str, ...] = ()  # whose notes and approved answers this turn may use
    shown_to: tuple[str, ...] = ()  # the classes whose teachers may see this turn's work
    replies: Literal["channel", "thread", "private"] = "channel"
    web: bool = True
    models: bool = True  # False once the day's budget is spent
    level: int | None = None  # of practice, from 1 to 3
    conventions: Conventions = Conventions()
