"""What each reader of pictures offers, and its place in the chain."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from PIL import Image

from core.media.transcript import Progress
from core.values.errors import SetupError
from core.values.trouble import ModelTrouble, Trouble

log = logging.getLogger(__name__)

LONGEST_QUEUE_SECONDS = 180.0
IN_THE_QUEUE = "Lots of pictures just now. Yours is in the queue, for up to three minutes…"
REST_SECONDS = {Trouble.BUSY: 20.0, Trouble.RETIRED: 600.0, Trouble.REJECTED: 600.0}


@dataclass(frozen=True)
class Sighting:
    """What one reader made of one picture."""

    text: str
    clear: bool = True  # the reader had no doubt of its own
    diagram: str = ""  # a description of a figure
    measures: str = ""  # a figure's marked values, as a sentence that a question could hold
    has_figure: bool = False
    has_writing: bool = False  # said of a picture in which nothing could be read
    alternatives: tuple[str, ...] = ()


class Reader(Protocol):
    async def read(self, photo: Image.Image) -> Sighting:
        """Read a decoded picture, or raise ModelTrouble."""

    async def close(self) -> None: ...


class Link:
    """A reader that is built for its first picture, and rested after a failure that will last."""

    def __init__(
        self,
        name: str,
        build: Callable[[], Reader],
        *,
        is_vision_model: bool = False,
        notice: str = "",
    ) -> None:
        self.name = name
        self.is_vision_model = is_vision_model
        self._build = build
        self._notice = notice
        self._reader: Reader | None = None
        self._building = asyncio.Lock()
        self._resting_until = 0.0
        self._is_busy = False  # as against out of action
        self._queue = asyncio.Lock()

    async def reader(self, progress: Progress | None = None) -> Reader:
        """Get the reader, or raise SetupError."""
        if self._reader is None and progress and self._notice:
            await progress(self._notice)
        async with self._building:
            if self._reader is None:
                try:
                    self._reader = await asyncio.to_thread(self._build)
                except ImportError as error:
                    raise SetupError(f"The library {error.name} cannot be loaded.") from None
            return self._reader

    async def ask(self, photo: Image.Image, progress: Progress | None) -> Sighting | None:
        """Read a picture, or give None if this reader is out of action.

        Where a vision model has named a wait, pictures queue for it, one at a time.
        """
        if not self._queue.locked():
            seen = await self._try(photo, progress)
            if seen or not self._is_worth_waiting_for():
                return seen
        if progress:
            await progress(IN_THE_QUEUE)
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_QUEUE_SECONDS), self._queue:
                while True:
                    if self._is_worth_waiting_for():
                        await asyncio.sleep(self._resting_until - time.monotonic())
                    seen = await self._try(photo, progress)
                    if seen or not self._is_worth_waiting_for():
                        return seen
        return None

    def _is_worth_waiting_for(self) -> bool:
        return self._is_busy and self._resting_until - time.monotonic() < LONGEST_QUEUE_SECONDS

    async def _try(self, photo: Image.Image, progress: Progress | None) -> Sighting | None:
        if time.monotonic() < self._resting_until:
            return None
        self._is_busy = False
        try:
            return await (await self.reader(progress)).read(photo)
        except SetupError as error:
            log.error("Could not start %s. %s", self.name, error)
            rest = REST_SECONDS[Trouble.REJECTED]
        except ModelTrouble as error:
            log.warning("A reader failed", extra={"model": self.name, "trouble": error.trouble})
            rest = error.retry_after or REST_SECONDS.get(error.trouble, 0)
            self._is_busy = self.is_vision_model and bool(error.retry_after)
        self._resting_until = time.monotonic() + rest
        return None

    async def close(self) -> None:
        if self._reader:
            await self._reader.close()
