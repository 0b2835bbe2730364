"""How much one student, and all students together, may ask."""

from dataclasses import dataclass

from core.messages import MOST_CHARACTERS, Event
from core.storage.records import DAY, Records
from core.values.record import Record

MOST_WAITING = 10  # of one student's events
_MINUTE = 60


@dataclass(frozen=True)
class Limits:
    messages_per_minute: int = 30  # from one student
    most_waiting: int = 2000  # from all students, in one gateway


class Pace(Record):
    times: tuple[float, ...]  # of the messages that were accepted in the last minute


class _TooFast(Exception):
    pass


def is_too_long(event: Event) -> bool:
    return max(len(event.text), len(event.quoted), len(event.key or "")) > MOST_CHARACTERS


async def keeps_pace(records: Records, now: float, per_minute: int) -> bool:
    """Count a message against its sender's rate, unless that would pass the limit."""

    def counted(pace: Pace | None) -> Pace:
        recent = [time for time in pace.times if time > now - _MINUTE] if pace else []
        if len(recent) >= per_minute:
            raise _TooFast
        return Pace(times=(*recent, round(now, 1)))

    try:
        await records.update("pace", Pace, counted, _MINUTE / DAY)
    except _TooFast:
        return False
    return True
