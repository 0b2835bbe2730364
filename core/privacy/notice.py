"""The short notice that comes with a person's first reply."""

from core.agent.kit import Kit
from core.memory.notebook import Notebook
from core.messages import GUEST, Event, Line, Reply
from core.privacy.wording import NOTICE
from core.record import Record
from core.wording import CARE

KEY = "notice"


class Told(Record):
    at: float


async def introduce(reply: Reply, event: Event, kit: Kit, notebook: Notebook) -> Reply:
    """Add the notice to a reply, if this person has not had it within the retention period."""
    nobody = event.person.platform == GUEST or event.anonymous or notebook.erased
    bad_moment = reply.notice or not reply.lines or any(line.say == CARE for line in reply.lines)
    if nobody or bad_moment or await notebook.read(KEY, Told):
        return reply
    notebook.put(KEY, Told(at=kit.clock()), notebook.work_days)
    await notebook.save()
    return reply.but(lines=(*reply.lines, Line(say=NOTICE)))
