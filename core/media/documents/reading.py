"""Check a document against the limits, then decode it off the event loop."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from core.media.documents.kinds import Kind, kind_of
from core.media.documents.page import Page
from core.media.documents.text import decode
from core.media.transcript import MediaError
from core.media.worksheets.pictures import Pictures

EMPTY = "That file is empty."

# PDFium is not thread-safe, even across documents. The thread starts on first use.
_ONE_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="documents")


async def read_document(
    data: bytes,
    name: str,
    *,
    most_pages: int,
    most_bytes: int,
    wanted: Sequence[int] = (),
    pictures: Pictures | None = None,
) -> list[Page]:
    """Read a PDF's pages that are not blank, or any other file as one page. Raise MediaError.

    With `pictures`, it is read as a worksheet: its figures are cut out and kept there, and what
    stands in its margins is left out.
    """
    if not data:
        raise MediaError(EMPTY)
    if len(data) > most_bytes:
        raise MediaError(f"That file is too big. I can read up to {_size(most_bytes)}.")
    if (kind := kind_of(data, name)) is Kind.PDF:
        from core.media.documents.pdf import read_pdf

        reading = partial(read_pdf, data, most_pages, wanted, pictures)
        pages = await asyncio.get_running_loop().run_in_executor(_ONE_THREAD, reading)
    else:
        pages = [Page(1, await asyncio.to_thread(_text, data, kind, pictures))]
    if written := [page for page in pages if page.text.strip() or page.picture]:
        return written
    raise MediaError(EMPTY)


def _text(data: bytes, kind: Kind, pictures: Pictures | None) -> str:
    if kind in (Kind.TEXT, Kind.MOODLE):
        return decode(data)
    if kind is Kind.WORKBOOK:
        from core.media.documents.workbook import read_workbook

        rows = (row for grid in read_workbook(data, pictures) for row in grid.rows)
        return "\n".join("   ".join(filter(None, row)) for row in rows)
    from core.media.documents.word import read_word

    return read_word(data, kind, pictures)


def _size(count: int) -> str:
    return f"{count // 10**6} MB" if count >= 10**6 else f"{count // 1000} KB"
