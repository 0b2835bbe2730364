"""How well a student knows each skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from core.memory.evidence import Evidence, all_evidence, sittings
from core.memory.reviews import next_review
from core.memory.tracing import MASTERED, trace
from core.records.student import StudentRecords

MEDIUM_FROM, HARD_FROM = 0.5, 0.85


@dataclass(frozen=True)
class Mastery:
    skill: str
    rows: Sequence[Evidence]  # oldest first, and at least one
    retention_days: int

    @cached_property
    def credits(self) -> list[tuple[float, float]]:
        """List when each question was tried, and how it went."""
        scored = ((sitting.at, sitting.credit) for sitting in sittings(self.rows))
        return [(at, credit) for at, credit in scored if credit is not None]

    @property
    def tried(self) -> bool:
        """Whether the student has worked at it, as against only asking about it."""
        return bool(self.credits)

    @cached_property
    def known(self) -> float:
        return trace(credit for _, credit in self.credits)

    @property
    def mastered(self) -> bool:
        return self.known >= MASTERED

    @property
    def level(self) -> int:
        return 1 + (self.known >= MEDIUM_FROM) + (self.known >= HARD_FROM)

    @property
    def last(self) -> float:
        return self.rows[-1].at

    @cached_property
    def due(self) -> float | None:
        """The time of its next review, which comes well before its evidence expires."""
        longest = max(self.retention_days // 2, 1)
        return next_review(self.credits, longest) if self.tried else None


async def read_mastery(records: StudentRecords) -> dict[str, Mastery]:
    """Work out every skill that the student has met."""
    by_skill = await all_evidence(records)
    return {skill: Mastery(skill, rows, records.work_days) for skill, rows in by_skill.items()}
