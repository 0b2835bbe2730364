"""Worrying messages. They go to the adults whom the operator has named, and to nobody else."""

import hashlib
from dataclasses import dataclass

from core.classroom.roster import studied_by
from core.messages import Event, Person, Reply, Status
from core.safety.wording import NOT_PASSED_ON
from core.services.services import Services
from core.storage.records import Records, path
from core.text import class_wording, stock_lines
from core.values.record import Record

TOLD_FIRST_SECONDS = 60  # the adult's letter waits this long, behind the reply to the student
_CONCERNS = "concern/"


class Concern(Record):
    student: Person
    text: str
    quoted: str = ""  # a message that they were replying to
    at: float


@dataclass(frozen=True)
class Raised:
    id: str
    concern: Concern
    classes: tuple[str, ...]  # the names of those that the student is in


def caring_reply(services: Services, passed_on: bool = True) -> Reply:
    """Answer a student who may be at risk. The reply repeats nothing that they said."""
    adults = class_wording.PASSED_ON if passed_on else NOT_PASSED_ON
    told = [adults] if services.operator.safeguarding else []
    return Reply.saying(Status.DONE, stock_lines.CARE, *told, services.help_contacts, private=True)


async def raise_concern(services: Services, event: Event, text: str) -> None:
    """Keep a message for the named adults. With none named, nothing is kept."""
    if not services.operator.safeguarding:
        return
    student, now = event.person, services.clock()
    name = hashlib.sha256(path(student.platform, student.id, event.id).encode()).hexdigest()[:16]
    records, index = services.records_of(student), _index(services)
    concern = Concern(student=student, text=text, quoted=event.quoted, at=now)
    index.put(_row(student), student.but(name=""), records.work_days)
    await index.save()
    records.put(_CONCERNS + name, concern, records.work_days)
    await records.save()
    letter = await services.gate.admit(Reply.saying(Status.DONE, class_wording.CONCERN_WAITS))
    for adult in services.operator.safeguarding:
        await services.outbox.send(
            adult, letter, f"concern/{name}", student, now + TOLD_FIRST_SECONDS
        )


async def concerns(services: Services) -> list[Raised]:
    """List the messages that no adult has dealt with, the oldest first."""
    raised = []
    for student in (await _index(services).read_all("", Person)).values():
        records = services.records_of(student)
        rooms = await studied_by(services, records)
        for name, concern in (await records.read_all(_CONCERNS, Concern)).items():
            raised.append(Raised(name, concern, tuple(room.name for room in rooms)))
    return sorted(raised, key=lambda each: each.concern.at)


async def settle(services: Services, raised: Raised) -> None:
    """Delete a message that an adult has dealt with."""
    records = services.records_of(raised.concern.student)
    records.remove(_CONCERNS + raised.id)
    await records.save()


async def is_listed(services: Services, person: Person) -> bool:
    return await _index(services).read(_row(person), Person) is not None


async def unlist(services: Services, person: Person) -> None:
    index = _index(services)
    index.remove(_row(person))
    await index.save()


def _index(services: Services) -> Records:
    return services.records_in("safeguarding")


def _row(person: Person) -> str:
    return path(person.platform, person.id)
