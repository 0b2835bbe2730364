"""Get progress and a reply to a student, by whatever means still works."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.outlet import Outlet
from bot.render.pages import Page
from bot.render.text import plain_text
from core.messages import Button, Reply

log = logging.getLogger(__name__)

SORRY = "Sorry, I couldn't get my answer to you. Please try again in a moment."


@contextmanager
def attempt(action: str) -> Iterator[None]:
    """Log a failure and carry on after the block."""
    try:
        yield
    except Exception as error:
        log.warning("Could not %s", action, exc_info=error)


class Progress:
    """Shows the latest word on a slow answer in one message, without holding up the work."""

    def __init__(self, outlet: Outlet, acknowledged: asyncio.Task[None]) -> None:
        self._outlet = outlet
        self._acknowledged = acknowledged
        self._unshown: str | None = None
        self._showing: asyncio.Task[None] | None = None

    async def report(self, text: str) -> None:
        self._unshown = text
        if self._showing is None or self._showing.done():
            self._showing = asyncio.create_task(self._show())

    async def end(self) -> None:
        """Let an edit that is under way land, so that it cannot overwrite the answer."""
        self._unshown = None
        if self._showing:
            await self._showing

    async def _show(self) -> None:
        await self._acknowledged  # which may bring the message to edit
        while text := self._unshown:
            self._unshown = None
            with attempt("show progress"):
                if self._outlet.placeholder:
                    await self._outlet.edit(self._outlet.placeholder, Page(text), ())
                else:
                    self._outlet.placeholder = await self._outlet.post(Page(text), ())


async def deliver(reply: Reply, outlet: Outlet) -> list[str]:
    """Send a reply with pictures, else as text, else apologise. Give the ids of its messages."""
    if not reply.lines and not reply.plot:
        return []
    with attempt("show a notice"):
        if reply.notice and await outlet.toast(plain_text(reply)):
            return []
    sent: list[str] = []
    for pictures in (True, False):
        with attempt("send a reply" if pictures else "send a reply as text"):
            if reply.notice or reply.private:
                outlet = await outlet.privately()
            *pages, last = await outlet.lay_out(reply, pictures=pictures)
            for page in pages:
                sent.append(await _send(outlet, page))
            return [*sent, await _send(outlet, last, reply.buttons)]
    with attempt("apologise"):
        await _send(outlet, Page(SORRY))
    return sent


async def _send(outlet: Outlet, page: Page, buttons: Sequence[Button] = ()) -> str:
    if message_id := outlet.placeholder:
        with attempt("put a reply in place of its progress"):
            await outlet.edit(message_id, page, buttons)
            outlet.placeholder = None
            return message_id
    return await outlet.post(page, buttons)
