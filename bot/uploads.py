"""Download the files that were sent for the bot, into memory and within the limits."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.delivery import attempt
from core.commands.table import COMMANDS
from core.messages import MOST_FILE_BYTES, MOST_FILES, Attachment, Event

DOWNLOAD_SECONDS = 60  # a student's later messages wait behind a download

Fetch = Callable[[Event], Awaitable[Event]]  # gives an event its files, and never raises

_FILE_COMMANDS = {f"/{command.name}" for command in COMMANDS if command.files}


@dataclass(frozen=True)
class Upload:
    """A file that is still on the platform."""

    listed: Attachment
    download: Callable[[], Awaitable[bytes]]


def may_be_about_a_file(text: str) -> bool:
    """Say whether a reply needs the files of the message above it, which /help does not."""
    return not text.startswith("/") or text.split()[0].lower() in _FILE_COMMANDS


def fetching(uploads: Sequence[Upload]) -> Fetch | None:
    return partial(attach, uploads) if uploads else None


async def attach(uploads: Sequence[Upload], event: Event) -> Event:
    """Add files to an event. One that is refused or lost is listed with no data."""
    fetched = await asyncio.gather(*map(_fetch, uploads[:MOST_FILES]))
    return event.but(attachments=(*fetched, *(extra.listed for extra in uploads[MOST_FILES:])))


async def _fetch(upload: Upload) -> Attachment:
    if upload.listed.size <= MOST_FILE_BYTES:
        with attempt("download a file"):
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                data = await upload.download()
            # Telegram does not always state a size.
            fits = len(data) <= MOST_FILE_BYTES
            return upload.listed.but(size=len(data), data=data if fits else None)
    return upload.listed
