"""What is stored about an assignment. None of it names a student or holds their words."""

import hashlib
from typing import NamedTuple, Self

from core.classroom.assignments.likeness import Likeness
from core.classroom.classes import class_records
from core.maths.results import Conventions
from core.media.worksheets import Item, pick
from core.records.problems import Solution
from core.services.services import Services
from core.storage.records import DAY
from core.storage.store import Entry
from core.values.record import Record


class Task(Record):
    """One question of an assignment."""

    label: str
    text: str = ""  # empty if each student gets a variant
    read: str = ""  # as the engine read it
    reading: str | None = None  # as srepr
    answer: str = ""  # the engine's
    key: str = ""  # the teacher's
    differs: bool = False  # the two are not the same, so the teacher's counts
    both: bool = False  # they differ only in form, so the engine's counts as well
    worked: Solution | None = None  # by a model, and so not to be had again for nothing
    remark: str = ""  # for the teacher
    skill: str | None = None
    likeness: Likeness | None = None  # in a draft: a set assignment keeps these apart

    @property
    def by_teacher(self) -> bool:
        return bool(self.key) and ((self.differs and not self.both) or not self.answer)

    @property
    def expected(self) -> str:
        return self.key if self.by_teacher else self.answer


class Assignment(Record):
    id: str
    classroom: str
    title: str
    tasks: tuple[Task, ...]
    due: float
    set_at: float | None = None  # None for a draft
    skill: str | None = None  # of which each student gets variants
    level: int = 1
    conventions: Conventions = Conventions()

    def place(self, index: int) -> str:
        return str(Place(self.classroom, self.id, index))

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

    async def file(self, assignment: Assignment) -> None:
        """Store an assignment, or a change to it, all at once."""
        kept = self._days_kept(assignment)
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

    async def variant_keys(self, assignment: Assignment) -> dict[str, str]:
        """Give the answer to each variant that was dealt, by its question."""
        return {each.question: each.answer for each in (await self._held(assignment)).values()}

    async def claim(self, assignment: Assignment, index: int, variant: Held) -> bool:
        """Note a variant, and say whether nobody had it for that question yet."""
        expires = self._services.clock() + self._days_kept(assignment) * DAY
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

    def _days_kept(self, assignment: Assignment) -> float:
        return (
            assignment.due - self._services.clock()
        ) / DAY + self._services.operator.retention_days
