"""The review queue. Each case lies in its student's namespace, and goes when they go."""

from dataclasses import dataclass
from typing import Literal

from core.classroom.classes import class_records
from core.classroom.records import Classroom
from core.classroom.roster import roster, teachers
from core.messages import Person, Reply, Status
from core.records.problems import Problem
from core.records.student import StudentRecords
from core.services.services import Services
from core.text import class_wording
from core.values.record import Record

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
    services: Services,
    room: Classroom,
    student: Person,
    problem: Problem,
    kind: Kind,
    note: str = "",
) -> bool:
    """Put a problem in the queue, or add to its case there. False if too many wait already."""
    records = services.records_of(student)
    cases = await records.read_all(_prefix(room), Case)
    case = cases.get(problem.id)
    if case and kind == "unchecked":  # the teacher has it, or has dealt with it
        return True
    if case is None or case.closed:
        if sum(c.kind == kind and not c.closed for c in cases.values()) >= MOST_WAITING:
            return False
        count = await class_records(services, room.id).update("cases", Count, _one_more, None)
        case = Case(number=count.last, kind=kind, problem=problem.id, at=services.clock())
    case = case.but(
        kind=min(kind, case.kind, key=URGENCY.index),
        note=services.policy.mask(note)[:NOTE_CHARACTERS] or case.note,
        attempt=services.policy.mask(problem.last_attempt)[:NOTE_CHARACTERS]
        if kind == "asked"
        else case.attempt,
    )
    records.put(_prefix(room) + problem.id, case, records.work_days)
    await records.save()
    if kind != "unchecked":
        await remind(services, room)
    return True


async def is_waiting(records: StudentRecords, room: Classroom, problem: Problem) -> bool:
    case = await records.read(_prefix(room) + problem.id, Case)
    return case is not None and not case.closed


async def queue(services: Services, room: Classroom) -> list[Waiting]:
    """List what waits: requests first, and the oldest first."""
    waiting = []
    for seat in await roster(services, room.id):
        records = services.records_of(seat.person)
        cases = {} if seat.left else await records.read_all(_prefix(room), Case)
        for case in cases.values():
            is_open = not case.closed and case.at >= seat.visible_from
            if is_open and (problem := await records.problem(case.problem)):
                waiting.append(Waiting(case, seat.person.but(name=seat.name), problem))
    return sorted(waiting, key=lambda each: (URGENCY.index(each.case.kind), each.case.number))


async def close(services: Services, room: Classroom, waiting: Waiting) -> None:
    records, case = services.records_of(waiting.student), waiting.case
    records.put(_prefix(room) + case.problem, case.but(closed=True), records.work_days)
    await records.save()


async def remind(services: Services, room: Classroom) -> None:
    """The letter names nobody, since its reader may no longer be a teacher."""
    letter = await services.gate.admit(
        Reply.saying(Status.DONE, class_wording.something_waits(room.name))
    )
    once = f"review/{room.id}/{services.clock() // REMINDER_SECONDS}"
    for seat in await teachers(services, room.id):
        await services.outbox.send(seat.person, letter, once)


def _one_more(count: Count | None) -> Count:
    return Count(last=(count or Count()).last + 1)


def _prefix(room: Classroom) -> str:
    return f"case/{room.id}/"
