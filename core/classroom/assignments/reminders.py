"""One reminder to each student who has not finished, and a summary to the teachers afterwards."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from core.classroom.assignments import wording
from core.classroom.assignments.records import Assignment, AssignmentStore
from core.classroom.assignments.timetable import put_off, ringing
from core.classroom.classes import live_classes
from core.classroom.records import Classroom
from core.classroom.roster import teachers
from core.classroom.statistics.pupils import Pupil, pupils_of
from core.classroom.statistics.results import Results
from core.classroom.statistics.summary import in_figures
from core.messages import Person, Reply, Status
from core.services.services import Services
from core.storage.records import DAY

FIRST_HOUR, LAST_HOUR = 8, 20  # between which a child may be reminded, in the class's zone
SHORTEST_SECONDS = 2 * 3600  # work that is due sooner than this after it is set needs no reminder


async def send_reminders(services: Services) -> None:
    for alarm in await ringing(services):
        rooms = await live_classes(services, [alarm.classroom])
        assignment = await AssignmentStore(services, alarm.classroom).get(alarm.assignment)
        times = await _attend(services, rooms[0], assignment) if rooms and assignment else []
        await put_off(services, alarm, min(times, default=None))


def reminder_time(assignment: Assignment, zone: str) -> float | None:
    """Choose a day before it is due, or half way there, and earlier if that is at night."""
    start = assignment.set_at or 0
    moment = datetime.fromtimestamp(
        max(assignment.due - DAY, (start + assignment.due) / 2), ZoneInfo(zone)
    )
    if not FIRST_HOUR <= moment.hour < LAST_HOUR:
        evening = moment.replace(hour=LAST_HOUR - 1, minute=0, second=0)
        moment = evening - timedelta(days=moment.hour < FIRST_HOUR)
    return moment.timestamp() if moment.timestamp() - start >= SHORTEST_SECONDS / 2 else None


async def _attend(services: Services, room: Classroom, assignment: Assignment) -> list[float]:
    """Send what is due, and list the times at which more will be."""
    now, times = services.clock(), [assignment.due]
    pupils = [pupil async for pupil in pupils_of(services, room.id)]
    for pupil in pupils:
        own = pupil.as_set(assignment)
        if own is None or (at := reminder_time(own, room.zone)) is None:
            continue
        times.append(at)
        if at <= now < own.due and pupil.seat.joined and (left := pupil.left_to_do(own)):
            text = wording.reminder(own, room, left)
            await _send(services, pupil.seat.person, [text], f"reminder/{assignment.id}")
    if assignment.due <= now:
        await _sum_up(services, room, assignment, pupils)
    return [at for at in times if at > now]


async def _sum_up(
    services: Services, room: Classroom, assignment: Assignment, pupils: Sequence[Pupil]
) -> None:
    """The letter names nobody, since its reader may no longer be a teacher."""
    results = Results.of(assignment, pupils)
    texts = [wording.is_due(assignment, room), *in_figures(results)]
    texts.append(wording.see_more(assignment, room))
    for seat in await teachers(services, room.id):
        await _send(services, seat.person, texts, f"summary/{assignment.id}/{assignment.due}")


async def _send(services: Services, person: Person, texts: list[str], once: str) -> None:
    letter = await services.gate.admit(Reply.saying(Status.DONE, *texts))
    await services.outbox.send(person, letter, once)
