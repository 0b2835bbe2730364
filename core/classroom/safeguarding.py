"""Worrying messages. They go to the adults whom the operator has named, and to nobody else."""

import hashlib
from dataclasses import dataclass

from core.agent.kit import Kit
from core.classroom import words
from core.classroom.roster import studied_by
from core.messages import Event, Person, Reply, Status
from core.record import Record
from core.storage.shelf import Shelf, path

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


async def raise_concern(kit: Kit, event: Event, text: str) -> None:
    """Keep a message for the named adults. With none named, nothing is kept."""
    if not kit.terms.safeguarding:
        return
    student, now = event.person, kit.clock()
    name = hashlib.sha256(path(student.platform, student.id, event.id).encode()).hexdigest()[:16]
    notebook, index = kit.notebook(student), _index(kit)
    concern = Concern(student=student, text=text, quoted=event.quoted, at=now)
    index.put(_row(student), student.but(name=""), notebook.work_days)
    await index.save()
    notebook.put(_CONCERNS + name, concern, notebook.work_days)
    await notebook.save()
    letter = await kit.gate.admit(Reply.saying(Status.DONE, words.CONCERN_WAITS))
    for adult in kit.terms.safeguarding:
        await kit.post.send(adult, letter, f"concern/{name}", student, now + TOLD_FIRST_SECONDS)


async def concerns(kit: Kit) -> list[Raised]:
    """List the messages that no adult has dealt with, the oldest first."""
    raised = []
    for student in (await _index(kit).read_all("", Person)).values():
        notebook = kit.notebook(student)
        rooms = await studied_by(kit, notebook)
        for name, concern in (await notebook.read_all(_CONCERNS, Concern)).items():
            raised.append(Raised(name, concern, tuple(room.name for room in rooms)))
    return sorted(raised, key=lambda each: each.concern.at)


async def settle(kit: Kit, raised: Raised) -> None:
    """Delete a message that an adult has dealt with."""
    notebook = kit.notebook(raised.concern.student)
    notebook.remove(_CONCERNS + raised.id)
    await notebook.save()


async def is_listed(kit: Kit, person: Person) -> bool:
    return await _index(kit).read(_row(person), Person) is not None


async def unlist(kit: Kit, person: Person) -> None:
    index = _index(kit)
    index.remove(_row(person))
    await index.save()


def _index(kit: Kit) -> Shelf:
    return kit.shelf("safeguarding")


def _row(person: Person) -> str:
    return path(person.platform, person.id)
