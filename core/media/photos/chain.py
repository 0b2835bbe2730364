"""The readers in their order, and what counts as being sure."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from core.media.photos.advice import why_unread
from core.media.photos.agreement import same_characters, same_meaning
from core.media.photos.decoding import decode
from core.media.photos.reader import Link, Sighting
from core.media.transcript import MediaError, Progress, Transcript, joined

MAX_PICTURES = 10
DECODING_AT_ONCE = 2  # a large picture takes a few hundred MB
_NUMBER = re.compile(r"^(?:Q\.? ?)?\d{1,3}[.)]\s")  # of the question

NOT_SET_UP = "I'm not set up to read pictures. Please type the question."
ALL_FAILED = "I can't read pictures just now. Please type the question, or try again soon."
BLANK = "That picture looks blank. Please take it again."
ONLY_A_FIGURE = "I can't see diagrams, and I found no question with it. Please type it in words."


class PhotoReader:
    """Asks each hosted reader until one answers. The local one checks it, or stands in for it."""

    def __init__(self, hosted: Sequence[Link], local: Link | None) -> None:
        self._hosted = hosted
        self._local = local
        self._decoding = asyncio.Semaphore(DECODING_AT_ONCE)

    async def read(self, images: Sequence[bytes], progress: Progress | None = None) -> Transcript:
        """Read an album's pictures in order, or raise MediaError."""
        if not self._hosted and self._local is None:
            raise MediaError(NOT_SET_UP)
        if not 0 < len(images) <= MAX_PICTURES:
            raise MediaError(f"Please send from 1 to {MAX_PICTURES} pictures at a time.")
        pages = []
        for number, data in enumerate(images, 1):
            try:
                pages.append(await self._read_one(data, progress))
            except MediaError as error:
                place = f"Picture {number} of {len(images)}: " if len(images) > 1 else ""
                raise MediaError(f"{place}{error}") from None
        album = joined(pages)
        if not (album.text or album.diagram):
            raise MediaError(ONLY_A_FIGURE)
        return album

    async def describe(self, data: bytes) -> str:
        """Put a figure into words, or give nothing if no vision model can look at it."""
        for reader in self._hosted:
            if reader.is_vision_model:
                async with self._decoding:
                    figure = await asyncio.to_thread(decode, data)
                if seen := await reader.ask(figure, None):
                    return seen.measures or seen.diagram
        return ""

    async def close(self) -> None:
        for reader in (*self._hosted, self._local):
            if reader:
                await reader.close()

    async def _read_one(self, data: bytes, progress: Progress | None) -> Transcript:
        async with self._decoding:
            photo = await asyncio.to_thread(_decode_unless_blank, data)
        return await self._transcribe(photo, progress)

    async def _transcribe(self, photo: Image.Image, progress: Progress | None) -> Transcript:
        local = await self._local.ask(photo, progress) if self._local else None
        answered, second_best = local is not None, False
        for reader in self._hosted:
            seen = await reader.ask(photo, progress)
            answered |= seen is not None
            second_best |= reader.is_vision_model and seen is None
            if seen and (seen.text or seen.diagram or seen.measures):
                page = await asyncio.to_thread(_weighed, reader, seen, local)
                page = replace(page, second_best=second_best)
                return _with_measures(page, seen.measures) if seen.measures else page
        if not answered:
            raise MediaError(ALL_FAILED)
        if self._local and local and (local.text or (local.has_figure and not local.has_writing)):
            page = Transcript(local.text, self._local.name, alternatives=local.alternatives)
            return replace(page, unseen_diagram=local.has_figure, second_best=second_best)
        has_writing = bool(local and local.has_writing)
        raise MediaError(await asyncio.to_thread(why_unread, photo, has_writing=has_writing))


def _decode_unless_blank(data: bytes) -> Image.Image:
    photo = decode(data)
    if sum(map(bool, photo.convert("L").histogram())) == 1:
        raise MediaError(BLANK)
    return photo


def _with_measures(page: Transcript, measures: str) -> Transcript:
    """Put a figure's values before its question, where the student will see and confirm them."""

    def told(text: str) -> str:
        return " ".join(f"{measures.rstrip('.')}. {_NUMBER.sub('', text)}".split())

    others = tuple(map(told, page.alternatives))
    return replace(page, text=told(page.text), alternatives=others, sure=False)


def _weighed(reader: Link, seen: Sighting, local: Sighting | None) -> Transcript:
    """Set a hosted reading beside the local one."""
    page = Transcript(seen.text, reader.name, diagram=seen.diagram)
    if local is None:
        return page
    if not reader.is_vision_model:
        # Two plain recognisers can lose the same exponent, so their agreement proves nothing.
        page = replace(page, unseen_diagram=local.has_figure)
        if local.clear and same_characters(seen.text, local.text):
            page = replace(page, text=local.text)
    if not (local.text and local.clear):
        return page
    if not same_meaning(page.text, local.text):
        return replace(page, alternatives=(local.text,))
    # Nobody checked the description of a figure.
    return replace(page, sure=reader.is_vision_model and seen.clear and not seen.diagram)
