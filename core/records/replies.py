"""A reply is stored with the turn that made it, so that a crash cannot come between the two."""

from core.messages import Reply
from core.records.tickets import TICKET_DAYS
from core.storage.records import Records


def keep_reply(records: Records, event_id: str, reply: Reply) -> None:
    records.put(f"reply/{event_id}", reply, TICKET_DAYS)


async def kept_reply(records: Records, event_id: str) -> Reply | None:
    return await records.read(f"reply/{event_id}", Reply)


def drop_reply(records: Records, event_id: str) -> None:
    records.remove(f"reply/{event_id}")
