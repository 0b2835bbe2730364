"""Give each file to the reader for its kind, which its content decides and not its name."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core.media.banks import Bank, read_bank
from core.media.documents import is_document, read_document
from core.media.documents.kinds import is_pdf
from core.media.documents.ranges import how_to_choose
from core.media.photos import PhotoReader, is_image
from core.media.transcript import MediaError, Progress, Transcript, joined
from core.media.voice import Listener, is_audio
from core.media.worksheets import Item, read_questions, split
from core.media.worksheets.items import labelled
from core.media.worksheets.pictures import SHOWN, Pictures, picture_in, unnamed, with_picture
from core.messages import MOST_FILE_BYTES, MOST_FILES, Attachment

MOST_PAGES = 60
MOST_SCANS = 10  # pages that must be read as pictures
MOST_NOTES = 10
MOST_CHARACTERS = 200_000

UNKNOWN_KIND = (
    "I can't read that file: it is damaged, of another kind, or not what its name says. I read"
    " photos (JPEG, PNG, WebP, HEIC), voice notes, PDF, Word, Excel, CSV, text and Moodle files."
)
_PAGE_NUMBER = re.compile(r"\n\W*\d{1,3}\W*$")


@dataclass(frozen=True)
class Sheet:
    """What some files hold."""

    transcript: Transcript
    items: tuple[Item, ...]
    left_out: tuple[str, ...] = ()  # sentences about what could not be read
    picture: bytes | None = field(default=None, repr=False)  # the figures, if there are no items


@dataclass(frozen=True)
class Intake:
    photos: PhotoReader
    listener: Listener

    async def read(self, files: Sequence[Attachment], progress: Progress | None) -> Transcript:
        """Read some files in order as one text, or raise MediaError. Nothing of them is kept."""
        return (await self.read_sheet(files, progress)).transcript

    async def read_sheet(
        self,
        files: Sequence[Attachment],
        progress: Progress | None,
        *,
        pages: Sequence[int] = (),
        are_questions: bool = False,
    ) -> Sheet:
        """Read some files and list their questions, or raise MediaError.

        A student's file may be one question, or working, and then has no items. With
        `are_questions`, as for a teacher's, every line or row is taken for a question.
        """
        if len(files) > MOST_FILES:
            raise MediaError(f"That is more than the {MOST_FILES} files I can read at once.")
        pictures, parts = Pictures(), []
        banks: list[Bank] = []
        for file, data in [(file, _content(file)) for file in files]:
            if bank := await _bank(file.name, data, pictures, are_questions):
                banks.append(bank)
            else:
                parts.append(await self._read(file.name, data, progress, pages, pictures))
        return await asyncio.to_thread(_sheet, banks, parts, pictures, are_questions)

    async def close(self) -> None:
        await self.photos.close()
        await self.listener.close()

    async def _read(
        self,
        name: str,
        data: bytes,
        progress: Progress | None,
        wanted: Sequence[int],
        pictures: Pictures,
    ) -> Transcript:
        if is_image(data):
            return await self.photos.read([data], progress)
        if is_audio(data):
            return replace(await self.listener.listen(data, name, progress), spoken=True)
        if not is_document(data, name):
            raise MediaError(UNKNOWN_KIND)
        pages = await read_document(
            data,
            name,
            most_pages=MOST_PAGES,
            most_bytes=MOST_FILE_BYTES,
            wanted=wanted,
            pictures=pictures,
        )
        if (scans := sum(bool(page.picture) for page in pages)) > MOST_SCANS:
            limit = f"That PDF has {scans} scanned pages. I can read up to {MOST_SCANS} at once."
            raise MediaError(f"{limit} {how_to_choose(MOST_SCANS)}")
        # A PDF holds placed letters, so its powers and fractions are a reading, as a photo's are.
        pdf = is_pdf(data)
        return joined(
            [
                _without_page_number(await self.photos.read([page.picture], progress))
                if page.picture
                else Transcript(page.text, "the PDF's text" if pdf else "the file", not pdf)
                for page in pages
            ]
        )


async def _bank(name: str, data: bytes, pictures: Pictures, any_table: bool) -> Bank | None:
    if is_image(data) or is_audio(data) or not is_document(data, name):
        return None
    return await asyncio.to_thread(read_bank, data, name, pictures, any_table=any_table)


def _without_page_number(page: Transcript) -> Transcript:
    return replace(page, text=_PAGE_NUMBER.sub("", page.text)) if split(page.text) else page


def _sheet(
    banks: list[Bank], parts: list[Transcript], pictures: Pictures, are_questions: bool
) -> Sheet:
    banked = [item for bank in banks for item in bank.items]
    left_out = [note for bank in banks for note in bank.left_out]
    if (more := len(left_out) - MOST_NOTES) > 0:
        left_out[MOST_NOTES:] = [f"I left out {more} more."]
    if not banked and not parts:
        raise MediaError(" ".join(["I found no question in that file.", *left_out[:3]]))
    text = "\n".join(part.text for part in parts)
    if len(text) > MOST_CHARACTERS:
        raise MediaError("That is far more text than one worksheet holds.")
    listed = read_questions(text) if are_questions or banked else split(text)
    items = labelled([with_picture(item, pictures) for item in (*banked, *listed)])
    if unseen := [item.label for item in items if SHOWN in item.in_full and not item.picture]:
        left_out.append(
            f"I can't show the picture in question {', '.join(unseen)}. A PDF would keep it."
        )
    banked_text = [Transcript("\n".join(item.in_full for item in banked), "the file", sure=True)]
    transcript = joined(banked_text * bool(banked) + parts)
    return Sheet(
        replace(transcript, text=unnamed(transcript.text)),
        items,
        tuple(left_out),
        None if items else picture_in(text, pictures),
    )


def _content(file: Attachment) -> bytes:
    if max(file.size, len(file.data or b"")) > MOST_FILE_BYTES:
        limit = MOST_FILE_BYTES // 10**6
        raise MediaError(f"That file is bigger than the {limit} MB I can read. Send a smaller one.")
    if file.data is None:
        raise MediaError("I couldn't download that file. Please send it again.")
    if not file.data:
        raise MediaError("That file is empty.")
    return file.data
