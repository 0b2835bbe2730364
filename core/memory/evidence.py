"""What a student did, and what help they had, one row to an event.

No row is ever changed, and all that is known of a skill is worked out from them. So no two
writers can lose each other's update, and nothing that is known outlives the rows.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from core.maths.skills import skills
from core.records.student import StudentRecords
from core.storage.records import DAY
from core.values.record import Record

EVIDENCE = "evidence/"

Deed = Literal["right", "wrong", "hint", "gave_up"]
Aid = Literal["hints", "steps", "reasons", "retelling", "graph"]
SHOWS_THE_ANSWER: tuple[Aid, ...] = ("steps", "reasons", "retelling")


class Evidence(Record):
    skill: str
    question: str  # a digest, which is the same when the question is asked again
    at: float
    turn: int = 0  # of its problem
    deed: Deed | None = None
    aid: Aid | None = None  # what the tutor gave
    method: str | None = None  # and by which method


@dataclass
class Sitting:
    """One go at one question, up to the student's finding the answer or seeing it."""

    rows: list[Evidence] = field(default_factory=list)

    @property
    def over(self) -> bool:
        return any(row.deed == "right" or row.aid in SHOWS_THE_ANSWER for row in self.rows)

    @property
    def at(self) -> float:
        return self.rows[-1].at

    @property
    def credit(self) -> float | None:
        """Score it from 0 to 1; None if it says nothing, as when a question was only asked."""
        deeds = [row.deed for row in self.rows if row.deed]
        if "right" in deeds:
            return 1 / (1 + deeds.count("hint") + 2 * deeds.count("wrong"))
        return 0.0 if "wrong" in deeds or (deeds and self.over) else None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def put_evidence(records: StudentRecords, problem: str, event_id: str, row: Evidence) -> None:
    records.put(f"{EVIDENCE}{row.skill}/{problem}/{digest(event_id)}", row, records.work_days)


async def evidence_on(records: StudentRecords, skill: str | None) -> list[Evidence]:
    """Read the rows of one skill, oldest first."""
    rows = await records.read_all(f"{EVIDENCE}{skill}/", Evidence) if skill else {}
    return _in_order(rows.values())


async def all_evidence(records: StudentRecords) -> dict[str, list[Evidence]]:
    """Read every row, by skill."""
    by_skill = defaultdict(list)
    for row in _in_order((await records.read_all(EVIDENCE, Evidence)).values()):
        if row.skill in skills():
            by_skill[row.skill].append(row)
    return dict(by_skill)


def sittings(rows: Iterable[Evidence]) -> list[Sitting]:
    """Group one skill's rows. Work on a question whose answer was seen that day counts for none."""
    found: list[Sitting] = []
    latest: dict[str, tuple[Sitting, float]] = {}
    for row in rows:
        sitting, touched = latest.get(row.question, (None, 0.0))
        if sitting is None or (sitting.over and row.at - touched > DAY):
            found.append(sitting := Sitting())
        if not sitting.over:
            sitting.rows.append(row)
        latest[row.question] = sitting, row.at
    return sorted(found, key=lambda sitting: sitting.at)


def _in_order(rows: Iterable[Evidence]) -> list[Evidence]:
    return sorted(rows, key=lambda row: (row.at, row.turn))
