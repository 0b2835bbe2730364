"""Read a file as whole pages of text, with OCR for those that are pictures."""

from dataclasses import dataclass, field

from core.knowledge.notes import wording
from core.knowledge.notes.records import Chunk
from core.media.documents import Page, read_document
from core.media.documents.kinds import is_pdf
from core.media.photos import PhotoReader, is_image
from core.media.transcript import MediaError, Progress
from core.messages import MOST_FILE_BYTES

MOST_PAGES = 300
MOST_SCANS = 40  # pages of one file


@dataclass
class Reading:
    pages: list[Chunk] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)
    why_unread: str = ""


async def read_pages(name: str, data: bytes, photos: PhotoReader, progress: Progress) -> Reading:
    """Read all that can be read, or raise MediaError if nothing can."""
    await progress(wording.reading(name))
    if is_image(data):
        pages = [Page(1, "", data)]
    else:
        pages = await read_document(data, name, most_pages=MOST_PAGES, most_bytes=MOST_FILE_BYTES)
    scans = [page.number for page in pages if page.picture]
    if len(scans) > MOST_SCANS:
        raise MediaError(wording.too_many_scans(len(scans), MOST_SCANS))
    reading, is_paged = Reading(), is_pdf(data)
    for page in pages:
        text = page.text
        if page.picture:
            await progress(wording.scanning(name, scans.index(page.number) + 1, len(scans)))
            try:
                text = (await photos.read([page.picture])).text
            except MediaError as error:
                reading.unread.append(page.number)
                reading.why_unread = wording.why_not_scanned(str(error))
                continue
        number = page.number if is_paged else None
        reading.pages.append(Chunk(text=text, page=number, scanned=bool(page.picture)))
    if not reading.pages:
        raise MediaError(wording.all_scanned(reading.why_unread))
    return reading
