"""What is stored about an assignment. None of it names a student."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from typing import NamedTuple, Self

from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.task import Task
from core.classroom.assignments.timetable import wake_now
from core.classroom.classes import class_records
from core.maths.results import Conventions
from core.media.worksheets import Item, pick
from core.messages import Attachment
from core.services.services import Services
from core.storage.records import DAY
from core.storage.store import Entry
from core.values.record import Record

DRAFT_DAYS = 30


class Assignment(Record):
    id: str
    classroom: str
    title: str
    tasks: tuple[Task, ...]
    due: float
    set_at: float | None = None  # None for a draft
    level: int = 1  # of its variants
    conventions: Conventions = Conventions()
    last_due: float = 0  # the end of the longest extension
    for_some: bool = False  # only for the students who have terms for it
    is_quiz: bool = False  # asked live, and so only for those who took part

    @property
    def marks(self) -> float:
        return sum(task.marks for task in self.tasks)

    def place(self, index: int) -> str:
        return str(Place(self.classroom, self.id, index))

    def parts(self, label: str) -> list[int]:
        """Give the index of the question that a label names, or those of its parts."""
        if (index := self.find(label)) is not None:
            return [index]
        return [n for n, task in enumerate(self.tasks) if task.part_of == label.lstrip("qQ")]

    def find(self, label: str) -> int | None:
        """Give the index of the question that "4b" or "Q4(b)" names."""
        items = [Item(task.label, "") for task in self.tasks]
        exact = next((item for item in items if item.label == label), None)
        item = exact or pick(items, label)
        return items.index(item) if item else None


class Held(Record):
    """A question whose solution is kept back. A variant has its words here, but not its student."""

    likeness: Likeness
    question: str = ""
    answer: str = ""


class Place(NamedTuple):
    """Which question of which assignment, as `Problem.assignment` holds it."""

    classroom: str
    assignment: str
    number: int  # from 0

    def __str__(self) -> str:
        return f"{self.classroom}/{self.assignment}/{self.number}"

    @classmethod
    def parse(cls, text: str) -> Self:
        classroom, assignment, number = text.split("/")
        return cls(classroom, assignment, int(number))


def titled(
    text: str, assignments: Sequence[Assignment], needs_a_stop: bool = False
) -> tuple[Assignment | None, str]:
    """Split off the title that a text starts with. Of two with one title, the later is meant."""
    gap = "" if needs_a_stop else r"|\s+"
    for each in sorted(assignments, key=lambda each: (-len(each.title), -(each.set_at or 0))):
        pattern = rf"[“\"]?{re.escape(each.title)}[”\"]?(?:$|[ \t]*[:\n]\s*{gap})"
        if found := re.match(pattern, text, re.IGNORECASE):
            return each, text[found.end() :]
    return None, text


def digest(text: str) -> str:
    """Make an id that comes out the same if an event is run again."""
    return hashlib.sha256(text.encode()).hexdigest()[:10]


class AssignmentStore:
    """One class's assignments. Those not yet due are kept twice, since every turn reads them."""

    def __init__(self, services: Services, class_id: str) -> None:
        self._services = services
        self._records = class_records(services, class_id)

    async def get(self, assignment_id: str) -> Assignment | None:
        return await self._records.read(f"homework/set/{assignment_id}", Assignment)

    async def every(self) -> list[Assignment]:
        """List them by due time."""
        found = await self._records.read_all("homework/set/", Assignment)
        return sorted(found.values(), key=lambda each: (each.due, each.set_at))

    async def live(self) -> list[Assignment]:
        found = await self._records.read_all("homework/live/", Assignment)
        return [each for each in found.values() if each.due > self._services.clock()]

    async def likenesses(self, assignment: Assignment) -> list[Likeness]:
        return [each.likeness for each in (await self._held(assignment)).values()]

    async def set_likenesses(self, assignment: Assignment) -> dict[int, Likeness]:
        """Give those of the questions that are the same for everyone, by index."""
        held = await self._held(assignment)
        return {int(name): each.likeness for name, each in held.items() if name.isdigit()}

    async def picture(self, name: str | None) -> Attachment | None:
        return await self._records.read(f"homework/picture/{name}", Attachment) if name else None

    async def keep_picture(self, picture: Attachment) -> str:
        """Store a draft's picture, and give its name. Setting the work keeps it for longer."""
        name = secrets.token_hex(8)
        self._records.put(f"homework/picture/{name}", picture, DRAFT_DAYS)
        await self._records.save()
        return name

    async def file(self, assignment: Assignment) -> None:
        """Store an assignment, or a change to it, all at once."""
        kept = self.days_kept(assignment)
        for task in assignment.tasks:
            if picture := await self.picture(task.picture):
                self._records.put(f"homework/picture/{task.picture}", picture, kept)
        fresh = {
            str(n): Held(likeness=task.likeness)
            for n, task in enumerate(assignment.tasks)
            if task.likeness
        }
        assignment = assignment.but(tasks=tuple(t.but(likeness=None) for t in assignment.tasks))
        self._records.put(f"homework/set/{assignment.id}", assignment, kept)
        brief = assignment.but(tasks=tuple(t.but(worked=None) for t in assignment.tasks))
        self._records.put(
            f"homework/live/{assignment.id}", brief, kept - self._services.operator.retention_days
        )
        known = await self._held(assignment)
        for name, held in (known | fresh).items():
            self._records.put(f"homework/like/{assignment.id}/{name}", held, kept)
        await self._records.save()
        if not assignment.is_quiz:
            await wake_now(self._services, assignment.classroom, assignment.id)

    async def keep_until(self, assignment: Assignment, due: float) -> None:
        """See that an assignment outlasts an extension."""
        if filed := await self.get(assignment.id):
            await self.file(filed.but(last_due=max(filed.last_due, due)))

    async def variant_keys(self, assignment: Assignment) -> dict[str, str]:
        """Give the answer to each variant that was dealt, by its question."""
        return {each.question: each.answer for each in (await self._held(assignment)).values()}

    async def claim(self, assignment: Assignment, index: int, variant: Held) -> bool:
        """Note a variant, and say whether nobody had it for that question yet."""
        expires = self._services.clock() + self.days_kept(assignment) * DAY
        entry = Entry(
            f"homework/like/{assignment.id}/{index}/{digest(variant.question)}",
            variant.model_dump_json(),
            expires,
        )
        return await self._services.store.swap(self._records.namespace, entry, None)

    async def withdraw(self, assignment: Assignment) -> None:
        for name in await self._held(assignment):
            self._records.remove(f"homework/like/{assignment.id}/{name}")
        self._records.remove(f"homework/set/{assignment.id}")
        self._records.remove(f"homework/live/{assignment.id}")
        await self._records.save()

    async def _held(self, assignment: Assignment) -> dict[str, Held]:
        return await self._records.read_all(f"homework/like/{assignment.id}/", Held)

    def days_kept(self, assignment: Assignment) -> float:
        seconds = max(assignment.due, assignment.last_due) - self._services.clock()
        return seconds / DAY + self._services.operator.retention_days
