"""The students of a class, each with the work that its teachers may see."""

import unicodedata
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from core.classroom.assignments.records import Assignment, digest
from core.classroom.assignments.terms import Terms, as_set_for, terms_in
from core.classroom.records import Seat
from core.classroom.roster import roster
from core.classroom.statistics.work import Work, work_in
from core.records.student import namespace_of
from core.services.services import Services
from core.storage.records import DAY

STUCK_DAYS = 7
NAME_CHARACTERS = 40
_UNSEEN = ("Cc", "Cf", "Cs")  # such as the mark that turns the rest of a line backwards


@dataclass(frozen=True)
class Pupil:
    seat: Seat
    name: str  # fit to show, and unlike any other in the class
    handle: str  # stands for them in a teacher's button, which outlives their /forget
    work: tuple[Work, ...]  # oldest first
    terms: dict[str, Terms] = field(default_factory=dict)

    @cached_property
    def _by_place(self) -> dict[str | None, Work]:
        return {work.assignment: work for work in self.work}

    def on(self, assignment: Assignment) -> list[Work | None]:
        """Give their work on each question of an assignment."""
        return [self._by_place.get(assignment.place(n)) for n in range(len(assignment.tasks))]

    def has_begun(self, assignment: Assignment) -> bool:
        return any(work and work.begun for work in self.on(assignment))

    def as_set(self, assignment: Assignment) -> Assignment | None:
        """Give an assignment with their own due time; None if it is not theirs."""
        own = None if self.seat.left else as_set_for(assignment, self.terms)
        was_absent = own is not None and (own.is_quiz or own.due < self.seat.since)
        return None if was_absent and not self.has_begun(assignment) else own

    def marks(self, assignment: Assignment) -> float:
        done = zip(assignment.tasks, self.on(assignment), strict=True)
        return sum(task.marks * work.share for task, work in done if work)

    def left_to_do(self, assignment: Assignment) -> int:
        done = zip(assignment.tasks, self.on(assignment), strict=True)
        return sum(not (work and (work.is_closed(task) or work.waits)) for task, work in done)

    def stuck_on(self, now: float) -> Iterator[Work]:
        """Yield their recent dead ends, latest first, but for skills they have since got right."""
        mended: set[str | None] = set()
        for work in reversed(self.work):
            if now - work.updated > STUCK_DAYS * DAY:
                return
            if work.stuck and (work.assignment or work.skill not in mended):
                yield work
            elif work.right_at is not None and work.skill:
                mended.add(work.skill)


async def pupils_of(services: Services, class_id: str) -> AsyncIterator[Pupil]:
    """Yield a class by name. One who has left has no work."""
    taken = set()
    for seat in await roster(services, class_id):
        records = services.records_of(seat.person)
        stored = [] if seat.left else await work_in(records, class_id)
        work = tuple(
            each for each in stored if each.assignment or each.started >= seat.visible_from
        )
        own = name = fit_to_show(seat.name[:NAME_CHARACTERS]) or "(no name)"
        twins = 1
        while name.casefold() in taken:
            name = f"{own} ({(twins := twins + 1)})"
        taken.add(name.casefold())
        handle = digest(class_id + namespace_of(seat.person))
        yield Pupil(seat, name, handle, work, await terms_in(records, class_id))


def called(name: str, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Find those with a name, on the register or in the chat, or else with one that starts so."""
    wanted = " ".join(name.casefold().split()).removeprefix("@")
    if not wanted:
        return []
    own = [p for p in pupils if wanted in (p.name.casefold(), p.seat.person.name.casefold())]
    words = [pupil for pupil in pupils if f" {wanted} " in f" {pupil.name.casefold()} "]
    return own or words or [p for p in pupils if f" {wanted}" in f" {p.name.casefold()}"]


def fit_to_show(text: str) -> str:
    """Put a student's words on one line."""
    text = " ⏎ ".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    return "".join(c for c in text if c in "\u200c\u200d" or unicodedata.category(c) not in _UNSEEN)
