"""Files on this machine, as attachments."""

import asyncio
from collections.abc import Iterable
from pathlib import Path

from core.messages import MOST_FILE_BYTES, Attachment


class NoSuchFile(Exception):
    """A path that cannot be read. The message says which, and why."""


async def attach(paths: Iterable[str]) -> tuple[Attachment, ...]:
    """Read some files. One that is too big is passed on by its size alone."""
    return tuple([await asyncio.to_thread(_attachment, Path(path)) for path in paths])


def _attachment(path: Path) -> Attachment:
    try:
        path = path.expanduser()
        if not path.is_file():
            raise NoSuchFile(f"There is no file {path}.")
        size = path.stat().st_size
        data = path.read_bytes() if size <= MOST_FILE_BYTES else None
    except (OSError, RuntimeError) as error:
        raise NoSuchFile(f"Cannot read {path}: {error}") from None
    return Attachment(name=path.name, size=size, data=data)
