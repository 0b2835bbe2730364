"""The short notice that comes with a person's first reply."""

from core.messages import GUEST, Event, Line, LineKind, Reply
from core.privacy.wording import NOTICE
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.record import Record

KEY = "notice"
_CARING = (LineKind.CARE, LineKind.CHECK_IN)


class Told(Record):
    at: float


async def introduce(
    reply: Reply, event: Event, services: Services, records: StudentRecords
) -> Reply:
    """Add the notice to a reply, if this person has not had it within the retention period."""
    nobody = event.person.platform == GUEST or event.anonymous or records.erased
    bad_moment = reply.notice or not reply.lines or any(map(reply.has, _CARING))
    if nobody or bad_moment or await records.read(KEY, Told):
        return reply
    records.put(KEY, Told(at=services.clock()), records.work_days)
    await records.save()
    return reply.but(lines=(*reply.lines, Line(say=NOTICE, kind=LineKind.PRIVACY_NOTICE)))
