"""The model tokens that a student has used today, where a class limits them."""

from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.records import Classroom
from core.records.student import StudentRecords
from core.values.record import Record

KEPT_DAYS = 2


class Spent(Record):
    tokens: int = 0


def counter(room: Classroom, now: float) -> str:
    """Name the count for the day that it now is in the class's time zone."""
    return f"spent/{room.id}/{datetime.fromtimestamp(now, ZoneInfo(room.zone)).date()}"


async def is_spent(room: Classroom, records: StudentRecords, now: float) -> bool:
    if room.budget is None:
        return False
    return (await records.read(counter(room, now), Spent) or Spent()).tokens >= room.budget


async def charge(records: StudentRecords, counters: Iterable[str], tokens: int) -> None:
    """Add a turn's tokens. They are saved with the turn, and so count once."""
    for key in counters if tokens else ():
        before = await records.read(key, Spent) or Spent()
        records.put(key, Spent(tokens=before.tokens + tokens), KEPT_DAYS)
