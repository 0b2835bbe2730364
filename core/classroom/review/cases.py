"""The review queue. Each case lies in its student's namespace, and goes when they go."""

from dataclasses import dataclass
from typing import Literal

from core.agent.kit import Kit
from core.classroom import words
from core.classroom.records import Classroom
from core.classroom.register import class_shelf
from core.classroom.roster import roster, teachers
from core.memory.notebook import Notebook
from core.memory.records import Problem
from core.messages import Person, Reply, Status
from core.record import Record

MOST_WAITING = 10  # of one kind, from one student
NOTE_CHARACTERS = 500
REMINDER_SECONDS = 6 * 3600

Kind = Literal["asked", "disputed", "unchecked"]
URGENCY: tuple[Kind, ...] = ("asked", "disputed", "unchecked")


class Case(Record):
    number: int  # what the teacher calls it
    kind: Kind
    problem: str
    note: str = ""  # the student's question to the teacher, or their objection
    attempt: str = ""
    at: float
    closed: bool = False


class Count(Record):
    last: int = 0


@dataclass(frozen=True)
class Waiting:
    case: Case
    student: Person
    problem: Problem


async def file_case(
    kit: Kit, room: Classroom, student: Person, problem: Problem, kind: Kind, note: str = ""
) -> bool:
    """Put a problem in the queue, or add to its case there. False if too many wait already."""
    notebook = kit.notebook(student)
    cases = await notebook.read_all(_prefix(room), Case)
    case = cases.get(problem.id)
    if case and kind == "unchecked":  # the teacher has it, or has dealt with it
        return True
    if case is None or case.closed:
        if sum(c.kind == kind and not c.closed for c in cases.values()) >= MOST_WAITING:
            return False
        count = await class_shelf(kit, room.id).update("cases", Count, _one_more, None)
        case = Case(number=count.last, kind=kind, problem=problem.id, at=kit.clock())
    case = case.but(
        kind=min(kind, case.kind, key=URGENCY.index),
        note=kit.policy.mask(note)[:NOTE_CHARACTERS] or case.note,
        attempt=kit.policy.mask(problem.last_attempt)[:NOTE_CHARACTERS]
        if kind == "asked"
        else case.attempt,
    )
    notebook.put(_prefix(room) + problem.id, case, notebook.work_days)
    await notebook.save()
    if kind != "unchecked":
        await _remind(kit, room)
    return True


async def is_waiting(notebook: Notebook, room: Classroom, problem: Problem) -> bool:
    case = await notebook.read(_prefix(room) + problem.id, Case)
    return case is not None and not case.closed


async def queue(kit: Kit, room: Classroom) -> list[Waiting]:
    """List what waits: requests first, and the oldest first."""
    waiting = []
    for seat in await roster(kit, room.id):
        notebook = kit.notebook(seat.person)
        cases = {} if seat.left else await notebook.read_all(_prefix(room), Case)
        for case in cases.values():
            is_open = not case.closed and case.at >= seat.visible_from
            if is_open and (problem := await notebook.problem(case.problem)):
                waiting.append(Waiting(case, seat.person, problem))
    return sorted(waiting, key=lambda each: (URGENCY.index(each.case.kind), each.case.number))


async def close(kit: Kit, room: Classroom, waiting: Waiting) -> None:
    notebook, case = kit.notebook(waiting.student), waiting.case
    notebook.put(_prefix(room) + case.problem, case.but(closed=True), notebook.work_days)
    await notebook.save()


async def _remind(kit: Kit, room: Classroom) -> None:
    """The letter names nobody, since its reader may no longer be a teacher."""
    letter = await kit.gate.admit(Reply.saying(Status.DONE, words.something_waits(room.name)))
    once = f"review/{room.id}/{kit.clock() // REMINDER_SECONDS}"
    for seat in await teachers(kit, room.id):
        await kit.post.send(seat.person, letter, once)


def _one_more(count: Count | None) -> Count:
    return Count(last=(count or Count()).last + 1)


def _prefix(room: Classroom) -> str:
    return f"case/{room.id}/"
