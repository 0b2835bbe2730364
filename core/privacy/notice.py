"""The short notice that comes with a person's first reply."""

from core.agent.kit import Kit
from core.memory.notebook import Notebook
from core.messages import GUEST, Event, Line, Reply
from core.privacy.wording import NOTICE
from core.record import Record

KEY = "notice"


class Told(Record):
    at: float


async def introduce(reply: Reply, event: Event, kit: Kit, notebook: Notebook) -> Reply:
    """Add the notice to a reply, if this person has not had it within the retention period."""
    nobody = event.person.platform == GUEST or event.anonymous or notebook.erased
    if nobody or reply.notice or not reply.lines or await notebook.read(KEY, Told):
        return reply
    notebook.put(KEY, Told(at=kit.clock()), notebook.work_days)
    await notebook.save()
    return reply.but(lines=(*reply.lines, Line(say=NOTICE)))
