"""What a student's classes ask of one turn."""

from typing import Literal

from core.maths.results import Conventions
from core.values.record import Record

Answers = Literal["open", "hints-first", "hints-only", "locked"]  # from the least strict
Replies = Literal["channel", "thread", "private"]


class Rules(Record):
    """The defaults are those of a student in no class."""

    answers: Answers = "open"
    locked_until: str = ""  # the end of the exam, in words
    hints_only: tuple[str, ...] = ()  # the classes that ask for that
    classes: tuple[str, ...] = ()  # whose notes and approved answers this turn may use
    shown_to: tuple[str, ...] = ()  # the classes whose teachers may see this turn's work
    may_ask: tuple[str, ...] = ()  # the classes whose teachers the student may ask from here
    budgeted: tuple[str, ...] = ()  # the counters that this turn's model tokens are added to
    replies: Replies = "channel"
    web: bool = True
    models: bool = True  # False once the day's budget is spent
    level: int | None = None  # of practice, from 1 to 3
    conventions: Conventions = Conventions()
    newcomer: bool = False  # this turn puts the student on a roster
