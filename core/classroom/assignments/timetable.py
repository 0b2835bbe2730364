"""When each assignment next needs attention, so that a chore need not read every class."""

from core.services.services import Services
from core.storage.records import DAY
from core.storage.store import Entry
from core.values.record import Record

_TIMETABLE = "timetable"
_GRACE_DAYS = 7  # after which what was missed, while the tutor was off, is not worth sending


class Alarm(Record):
    classroom: str
    assignment: str
    at: float


async def wake_now(services: Services, class_id: str, assignment_id: str) -> None:
    """Have an assignment looked at afresh, as when it is set or its times change."""
    alarm = Alarm(classroom=class_id, assignment=assignment_id, at=services.clock())
    await services.store.write(_TIMETABLE, [_entry(alarm, alarm.at)])


async def ringing(services: Services) -> list[Alarm]:
    alarms = await services.records_in(_TIMETABLE).read_all("", Alarm)
    return [alarm for alarm in alarms.values() if alarm.at <= services.clock()]


async def put_off(services: Services, alarm: Alarm, until: float | None) -> None:
    """Move an alarm, or remove it, unless it has been set again meanwhile."""
    await services.store.swap(_TIMETABLE, _entry(alarm, until), alarm.model_dump_json())


def _entry(alarm: Alarm, at: float | None) -> Entry:
    key = f"{alarm.classroom}/{alarm.assignment}"
    if at is None:
        return Entry(key, None)
    return Entry(key, alarm.but(at=at).model_dump_json(), at + _GRACE_DAYS * DAY)
