"""A reply is stored with the turn that made it, so that a crash cannot come between the two."""

from core.inbox.tickets import TICKET_DAYS
from core.messages import Reply
from core.storage.shelf import Shelf


def keep_reply(notebook: Shelf, event_id: str, reply: Reply) -> None:
    notebook.put(f"reply/{event_id}", reply, TICKET_DAYS)


async def kept_reply(notebook: Shelf, event_id: str) -> Reply | None:
    return await notebook.read(f"reply/{event_id}", Reply)


def drop_reply(notebook: Shelf, event_id: str) -> None:
    notebook.remove(f"reply/{event_id}")
