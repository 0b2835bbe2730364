"""Homework answers that wait for the teacher. The same one from many students is one item."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.classroom.assignments.marking import gist
from core.classroom.assignments.records import Assignment, digest
from core.classroom.assignments.task import Task
from core.classroom.statistics.pupils import Pupil
from core.classroom.statistics.results import Results, SharedAnswer
from core.storage.records import DAY

MANY = 3  # students with one wrong answer, which may mean that the key is at fault
RECENT_DAYS = 14  # after the due time, for which such an answer is put to her


@dataclass(frozen=True)
class WaitingAnswer:
    assignment: Assignment
    shared: SharedAnswer

    @property
    def task(self) -> Task:
        return self.assignment.tasks[self.shared.index]

    @property
    def id(self) -> str:
        place, shared = self.assignment.place(self.shared.index), self.shared
        return digest(f"{place}/{shared.question}/{gist(shared.answer)}")


def waiting_answers(
    pupils: Sequence[Pupil], assignments: Sequence[Assignment], now: float
) -> list[WaitingAnswer]:
    """List those that could not be marked, and then wrong ones that many gave."""
    found = [
        WaitingAnswer(assignment, shared)
        for assignment in assignments
        if not assignment.is_quiz
        for shared in Results.of(assignment, pupils).shared_answers()
        if _waits(shared, is_recent=now - assignment.due < RECENT_DAYS * DAY)
    ]
    return sorted(found, key=lambda each: not each.shared.is_unmarked)


def _waits(shared: SharedAnswer, is_recent: bool) -> bool:
    unsettled = [each for _, work, each in shared.givers if not (each.ruled or work.is_settled)]
    if any(each.outcome == "unmarked" for each in unsettled):
        return True
    is_new = not any(each.ruled for *_, each in shared.givers)
    return bool(unsettled) and is_new and is_recent and len(shared.givers) >= MANY
