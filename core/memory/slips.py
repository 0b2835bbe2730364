"""The misconceptions that a student keeps showing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from core.engine.client import Engine
from core.memory.evidence import digest
from core.memory.misconceptions import advice_on, has_pattern
from core.records.problems import Problem
from core.records.student import StudentRecords
from core.values.record import Record

SLIPS = "slip/"
RECURS_AT = 2  # different questions
CLEARED_BY = 3  # different questions that invited it, right first time


class Sighting(Record):
    """A slip that was made, or a chance to make it that was passed."""

    misconception: str
    made: bool
    problem: str
    turn: int
    question: str  # a digest
    skill: str | None
    at: float


@dataclass(frozen=True)
class Habit:
    """One misconception over time."""

    id: str
    made: tuple[Sighting, ...]  # oldest first, one to a question
    avoided: int  # since it was last made

    @property
    def recurring(self) -> bool:
        return len(self.made) >= RECURS_AT and self.avoided < CLEARED_BY

    @property
    def last(self) -> float:
        return self.made[-1].at

    @property
    def skills(self) -> list[str]:
        """List the skills in which it was made, latest first."""
        return list(dict.fromkeys(each.skill for each in reversed(self.made) if each.skill))


def put_sighting(records: StudentRecords, event_id: str, row: Sighting) -> None:
    records.put(f"{SLIPS}{row.misconception}/{digest(event_id)}", row, records.work_days)


async def read_habits(records: StudentRecords) -> list[Habit]:
    """List every slip that the student has made, the commonest first."""
    by_id = defaultdict(list)
    for row in sorted((await records.read_all(SLIPS, Sighting)).values(), key=lambda r: r.at):
        by_id[row.misconception].append(row)
    habits = []
    for name, rows in by_id.items():
        made = {row.question: row for row in rows if row.made}
        if made and advice_on(name):
            in_order = tuple(sorted(made.values(), key=lambda row: row.at))
            since = {row.question for row in rows if not row.made and row.at >= in_order[-1].at}
            habits.append(Habit(name, in_order, len(since - made.keys())))
    return sorted(habits, key=lambda habit: (len(habit.made), habit.last), reverse=True)


async def recurring(records: StudentRecords) -> list[Habit]:
    return [habit for habit in await read_habits(records) if habit.recurring]


async def invited_by(
    problem: Problem, skill: str | None, habits: Sequence[Habit], engine: Engine
) -> list[Habit]:
    """Keep the slips that could be made here. Where the engine cannot tell, the skill decides."""
    is_engines = problem.solution is not None and problem.solution.by == "engine"
    matched = tuple(habit.id for habit in habits if is_engines and has_pattern(habit.id))
    invited = await engine.invited(problem.asked, matched) if matched else ()
    found = [h for h in habits if (h.id in invited if h.id in matched else skill in h.skills)]
    return sorted(found, key=lambda habit: skill not in habit.skills)
