"""What is stored about a class, and about each person's place in it."""

from typing import Literal

from core.maths.results import Conventions
from core.messages import Person
from core.values.record import Record
from core.values.rules import Replies

AnswerPolicy = Literal["open", "hints-first", "hints-only"]
Role = Literal["student", "manager", "co-teacher"]


class Site(Record):
    """Where a class meets: a whole server or group, or one channel or role of a server."""

    platform: str
    group: str  # the id of the server, or of the group
    is_server: bool = False
    kind: Literal["group", "channel", "role"] = "group"
    id: str = ""  # of the channel or the role
    name: str = ""


class Window(Record):
    start: float
    end: float


class Classroom(Record):
    id: str
    name: str
    site: Site
    code: str  # for /join
    zone: str = "UTC"
    level: int | None = None  # of practice, from 1 to 3
    web: bool = True
    conventions: Conventions = Conventions()
    answers: AnswerPolicy = "hints-first"
    replies: Replies = "channel"
    budget: int | None = None  # model tokens for each student each day
    exam: Window | None = None
    archived: float | None = None  # when

    def in_exam(self, now: float) -> bool:
        return self.exam is not None and self.exam.start <= now < self.exam.end


class Absence(Record):
    """From a student's leaving a class to their coming back."""

    start: float
    end: float | None = None  # None while they are away
    in_exam: bool = False


class Seat(Record):
    """One person's place in one class. It is kept in that person's own namespace."""

    person: Person
    # A manager teaches only while the platform says that they manage the group.
    role: Role = "student"
    founder: bool = False  # they set the class up
    joined: bool = False  # by their own /join, so work in direct messages shows too
    left: bool = False
    seen: float = 0.0  # to the day
    since: float = 0.0  # when they first came
    visible_from: float = 0.0  # earlier work is no longer the teacher's to see
    register_name: str = ""  # what the teacher calls them
    away: tuple[Absence, ...] = ()  # oldest first

    @property
    def name(self) -> str:
        return self.register_name or self.person.name or self.person.id

    def was_away(self, since: float) -> bool:
        return any(each.end is None or each.end >= since for each in self.away)

    @property
    def studies(self) -> bool:
        return self.role == "student" and not self.left
