"""The model tokens that a student has used today, where a class limits them."""

from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.records import Classroom
from core.memory.notebook import Notebook
from core.record import Record

KEPT_DAYS = 2


class Spent(Record):
    tokens: int = 0


def counter(room: Classroom, now: float) -> str:
    """Name the count for the day that it now is in the class's time zone."""
    return f"spent/{room.id}/{datetime.fromtimestamp(now, ZoneInfo(room.zone)).date()}"


async def is_spent(room: Classroom, notebook: Notebook, now: float) -> bool:
    if room.budget is None:
        return False
    return (await notebook.read(counter(room, now), Spent) or Spent()).tokens >= room.budget


async def charge(notebook: Notebook, counters: Iterable[str], tokens: int) -> None:
    """Add a turn's tokens. They are saved with the turn, and so count once."""
    for key in counters if tokens else ():
        before = await notebook.read(key, Spent) or Spent()
        notebook.put(key, Spent(tokens=before.tokens + tokens), KEPT_DAYS)
