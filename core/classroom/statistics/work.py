"""What a class's teachers may see of a student's work. It is kept in that student's namespace."""

from typing import Literal

from core.classroom.assignments.records import AssignmentStore, Place
from core.classroom.assignments.task import Task
from core.classroom.roster import seats_of
from core.records.problems import Outcome, Problem
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.record import Record

QUESTION_CHARACTERS = 300
ANSWER_CHARACTERS = 1000
MOST_TRIES = 30  # of one question: the first, and the latest
STUCK_TRIES, STUCK_HINTS = 2, 3

Result = Literal[
    "right unaided",
    "right",
    "part marks",
    "wrong",
    "waits for you",
    "not right yet",
    "saw the solution",
    "not tried",
]


class Try(Record):
    at: float
    outcome: Outcome | Literal["unmarked"]
    answer: str
    helped: bool = False  # it came after a hint, or after time away from the class
    misconception: str | None = None
    ruled: bool = False  # the outcome is the teacher's own, which no change of key undoes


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
    given: float | None = None  # the share of its marks that the teacher gave, which is final

    @property
    def first_try(self) -> Try | None:
        """The first that was right or wrong: a right step on the way is neither."""
        return next((each for each in self.tries if each.outcome in ("right", "wrong")), None)

    @property
    def right_at(self) -> float | None:
        at = next((each.at for each in self.tries if each.outcome == "right"), None)
        if self.given is None:
            return at
        return at or self.started if self.given == 1 else None

    @property
    def share(self) -> float:
        """The share of the question's marks that it has earned."""
        return float(self.right_at is not None) if self.given is None else self.given

    @property
    def is_settled(self) -> bool:
        return self.given is not None or self.right_at is not None

    @property
    def waits(self) -> bool:
        """Whether an answer that could not be marked is for the teacher to look at."""
        return not self.is_settled and any(each.outcome == "unmarked" for each in self.tries)

    @property
    def wrong_tries(self) -> int:
        return sum(each.outcome == "wrong" for each in self.tries)

    def is_closed(self, task: Task) -> bool:
        """Say whether no further try can count."""
        return self.is_settled or (task.tries is not None and self.wrong_tries >= task.tries)

    def with_mark(self, share: float) -> "Work":
        """Give it the teacher's own mark, and make its tries agree with that."""
        verdict = "right" if share == 1 else "unfinished" if share else "wrong"
        last = len(self.tries) - 1
        has_right = any(each.outcome == "right" for each in self.tries)

        def ruled(at: int, each: Try) -> Try:
            if each.outcome != "right" and (has_right or at < last):
                return each
            slip = each.misconception if verdict == "wrong" else None
            return each.but(outcome=verdict, misconception=slip, ruled=True)

        return self.but(given=share, tries=tuple(ruled(*pair) for pair in enumerate(self.tries)))

    def is_late(self, due: float) -> bool:
        """Say whether its marks were earned after the due time."""
        earning = next((e for e in self.tries if e.outcome == "right"), None)
        earning = earning or next(reversed(self.tries), None)
        return self.share > 0 and earning is not None and earning.at >= due

    @property
    def unaided(self) -> bool:
        first = self.first_try
        return first is not None and first.outcome == "right" and not first.helped

    @property
    def begun(self) -> bool:
        """Whether the student did more than look at it."""
        return bool(self.tries or self.hints) or self.given is not None

    @property
    def stuck(self) -> bool:
        struggled = self.wrong_tries >= STUCK_TRIES or self.hints >= STUCK_HINTS
        return struggled and not (self.is_settled or self.shown)

    @property
    def result(self) -> Result:
        if self.right_at is not None:
            return "right unaided" if self.unaided else "right"
        if self.given is not None:
            return "part marks" if self.given else "wrong"
        if self.waits:
            return "waits for you"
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
) -> Work:
    """Add to a question's record. It is saved with the event's id, and so counts once."""
    now, solution = services.clock(), problem.solution
    work = await records.read(f"work/{key}", Work) or Work(started=now, updated=now)
    hints = max(work.hints, problem.hints_used if solution and solution.has_hints else 0)
    kept = work.tries
    if tries and not (work.shown or work.is_settled):
        task, since = await _as_set(problem.assignment, services) or (None, work.started)
        seat = (await seats_of(records)).get(key.partition("/")[0])
        helped = hints > 0 or (seat is not None and seat.was_away(since))
        if task and task.by_hand:  # the latest is the one that is handed in
            kept = tuple(each.but(helped=helped, outcome="unmarked") for each in tries)
        elif not (task and work.is_closed(task)):
            kept += tuple(each.but(helped=helped) for each in tries)
    work = work.but(
        question=solution.question[:QUESTION_CHARACTERS] if solution else "",
        skill=solution.skill if solution else None,
        assignment=problem.assignment,
        updated=now,
        tries=_fewer(kept),
        hints=hints,
        shown=work.shown or problem.shown,
        tokens=work.tokens + tokens,
    )
    records.put(f"work/{key}", work, records.work_days)
    return work


async def _as_set(place: str | None, services: Services) -> tuple[Task, float] | None:
    """Find a set question, and when it was set."""
    if place is None:
        return None
    classroom, id_, index = Place.parse(place)
    assignment = await AssignmentStore(services, classroom).get(id_)
    return (assignment.tasks[index], assignment.set_at or 0) if assignment else None


def _fewer(tries: tuple[Try, ...]) -> tuple[Try, ...]:
    """Drop one that is neither the first nor the last, and a wrong one only if all are."""
    if len(tries) <= MOST_TRIES:
        return tries
    at = next((n for n in range(1, MOST_TRIES) if tries[n].outcome != "wrong"), 1)
    return tries[:at] + tries[at + 1 :]
