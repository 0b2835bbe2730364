"""What a class's teachers may see of a student's work. It is kept in that student's namespace."""

from typing import Literal

from core.records.problems import Outcome, Problem
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.record import Record

QUESTION_CHARACTERS = 300
ANSWER_CHARACTERS = 200
MOST_TRIES = 30  # of one question: the first, and the latest
STUCK_TRIES, STUCK_HINTS = 2, 3

Result = Literal["right unaided", "right", "not right yet", "saw the solution", "not tried"]


class Try(Record):
    at: float
    outcome: Outcome
    answer: str
    helped: bool = False  # it came after a hint
    misconception: str | None = None


class Work(Record):
    """One question, and what the student did with it before they saw its solution.

    It holds no key, since the student can export it.
    """

    question: str = ""  # empty for a turn that only spent tokens
    skill: str | None = None
    assignment: str | None = None
    started: float
    updated: float
    tries: tuple[Try, ...] = ()
    hints: int = 0
    shown: bool = False
    tokens: int = 0

    @property
    def first_try(self) -> Try | None:
        """The first that was right or wrong: a right step on the way is neither."""
        return next((each for each in self.tries if each.outcome != "unfinished"), None)

    @property
    def right_at(self) -> float | None:
        return next((each.at for each in self.tries if each.outcome == "right"), None)

    @property
    def unaided(self) -> bool:
        first = self.first_try
        return first is not None and first.outcome == "right" and not first.helped

    @property
    def begun(self) -> bool:
        """Whether the student did more than look at it."""
        return bool(self.tries or self.hints)

    @property
    def stuck(self) -> bool:
        wrong = sum(each.outcome == "wrong" for each in self.tries)
        struggled = wrong >= STUCK_TRIES or self.hints >= STUCK_HINTS
        return struggled and self.right_at is None and not self.shown

    @property
    def result(self) -> Result:
        if self.right_at is not None:
            return "right unaided" if self.unaided else "right"
        if self.shown:
            return "saw the solution"
        return "not right yet" if self.tries else "not tried"


async def work_in(records: StudentRecords, class_id: str) -> list[Work]:
    found = await records.read_all(f"work/{class_id}/", Work)
    return sorted(found.values(), key=lambda work: work.updated)


async def work_on(records: StudentRecords, class_id: str, assignment_id: str) -> dict[int, Work]:
    """Give a student's work on one assignment, by the index of the question."""
    found = await records.read_all(f"work/{class_id}/{assignment_id}/", Work)
    return {int(index): work for index, work in found.items()}


async def add_work(
    key: str,
    problem: Problem,
    services: Services,
    records: StudentRecords,
    tries: tuple[Try, ...] = (),
    tokens: int = 0,
) -> None:
    """Add to a question's record. It is saved with the event's id, and so counts once."""
    now, solution = services.clock(), problem.solution
    work = await records.read(f"work/{key}", Work) or Work(started=now, updated=now)
    hints = max(work.hints, problem.hints_used if solution and solution.hints else 0)
    new = () if work.shown else tuple(each.but(helped=hints > 0) for each in tries)
    kept = (*work.tries, *new) if work.right_at is None else work.tries
    work = work.but(
        question=solution.question[:QUESTION_CHARACTERS] if solution else "",
        skill=solution.skill if solution else None,
        assignment=problem.assignment,
        updated=now,
        tries=(*kept[:1], *kept[1:][1 - MOST_TRIES :]),
        hints=hints,
        shown=work.shown or problem.shown,
        tokens=work.tokens + tokens,
    )
    records.put(f"work/{key}", work, records.work_days)
