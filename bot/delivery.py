"""Get progress and a reply to a student, by whatever means still works."""

import asyncio
import io
import logging
import zipfile
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from bot.outlet import Outlet
from bot.render.pages import Page, files_of
from core.messages import AS_TEXT, Attachment, Button, Reply

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 2, 5, 15, 30, 60, 120)  # between tries, while a failure may pass

SORRY = "Sorry, I couldn't get my answer to you. Please try again in a moment."
MORE_BUTTONS = "More choices:"
A_FIGURE = "A picture that goes with the message above."
NO_FILES_HERE = "I couldn't send {name} here. Please ask me again in a direct message."
TOO_BIG = "{name} is too big to send in a chat. Whoever runs this bot can get it for you."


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


class Delivery:
    """One reply on its way through one outlet."""

    def __init__(self, outlet: Outlet, *, patient: bool = True) -> None:
        self._outlet = outlet
        self._waits = iter(RETRY_SECONDS if patient else ())
        self.message_ids: list[str] = []

    async def send(self, reply: Reply) -> None:
        """Send a reply with its pictures, else as text, and then its files. Raise if it is lost."""
        try:
            await self._send_pages(reply, pictures=True)
        except Exception as error:
            if self._outlet.may_pass(error):
                raise
            log.warning("Could not send a reply, and will try it as text", exc_info=error)
            await self._send_pages(reply, pictures=False)
        for file in await files_of(reply):
            await self._send_file(file)

    async def apologise(self) -> None:
        with attempt("apologise"):
            await self._send(Page(SORRY))

    async def _send_pages(self, reply: Reply, *, pictures: bool) -> None:
        pages, most = (
            await self._outlet.lay_out(reply, pictures=pictures),
            self._outlet.most_buttons,
        )
        if not any(page.picture for page in pages):
            reply = reply.but(buttons=tuple(b for b in reply.buttons if b.action != AS_TEXT))
        for number, page in enumerate(pages, 1):
            await self._send(page, reply.buttons[:most] if number == len(pages) else ())
        for first in range(most if pages else 0, len(reply.buttons), most):
            await self._send(Page(MORE_BUTTONS), reply.buttons[first : first + most])

    async def _send_file(self, file: Attachment) -> None:
        most = self._outlet.most_file_bytes
        if len(file.data or b"") > most:
            file = await asyncio.to_thread(_zipped, file)
        if len(file.data or b"") > most:
            return await self._send(Page(TOO_BIG.format(name=file.name)))
        try:
            if file.media_type == "image/png":  # shown in the chat, and not offered as a download
                await self._send(Page("", file.data, A_FIGURE))
            else:
                await self._persist(partial(self._outlet.post_file, file))
        except Exception as error:
            if self._outlet.may_pass(error):
                raise
            log.warning("Could not send a file", exc_info=error)
            await self._send(Page(NO_FILES_HERE.format(name=file.name)))

    async def _send(self, page: Page, buttons: Sequence[Button] = ()) -> None:
        if message_id := self._outlet.placeholder:
            with attempt("put a reply in place of its progress"):
                await self._outlet.edit(message_id, page, buttons)
                self._outlet.placeholder = None
                self.message_ids.append(message_id)
                return
        await self._persist(partial(self._outlet.post, page, buttons))

    async def _persist(self, post: Callable[[], Awaitable[str]]) -> None:
        while True:
            try:
                self.message_ids.append(await post())
                return
            except Exception as error:
                seconds = next(self._waits, None) if self._outlet.may_pass(error) else None
                if seconds is None:
                    raise
                log.warning("Could not send a message, and will try again", exc_info=error)
            await asyncio.sleep(seconds)


def _zipped(file: Attachment) -> Attachment:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data or b"")
    return Attachment(name=f"{file.name}.zip", data=packed.getvalue())
