"""Download the files that were sent for the bot, into memory and within the limits."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.delivery import attempt
from core.messages import MOST_FILE_BYTES, MOST_FILES, Attachment, Event, Record
from core.tutor import Tutor

DOWNLOAD_SECONDS = 60  # a student's later messages wait behind a download

Download = Callable[[str], Awaitable[bytes]]


class Upload(Record):
    """A file that is still on the platform."""

    listed: Attachment
    source: str  # what the platform needs to find it


def may_be_about_a_file(text: str) -> bool:
    """Say whether a reply needs the files of the message above it, which /help does not."""
    command = Tutor.command_in(text)
    return command.files if command else not text.startswith("/")


async def attach(uploads: Sequence[Upload], event: Event, download: Download) -> Event:
    """Add files to an event. One that is refused or lost is listed with no data."""
    fetched = await asyncio.gather(*(_fetch(upload, download) for upload in uploads[:MOST_FILES]))
    return event.but(attachments=(*fetched, *(extra.listed for extra in uploads[MOST_FILES:])))


async def _fetch(upload: Upload, download: Download) -> Attachment:
    if upload.listed.size <= MOST_FILE_BYTES:
        with attempt("download a file"):
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                data = await download(upload.source)
            # Telegram does not always state a size.
            fits = len(data) <= MOST_FILE_BYTES
            return upload.listed.but(size=len(data), data=data if fits else None)
    return upload.listed
