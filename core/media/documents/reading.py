"""Check a document against the limits, then decode it off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from core.media.documents.kinds import is_pdf, require_text
from core.media.documents.page import Page
from core.media.documents.text import decode
from core.media.transcript import MediaError

EMPTY = "That file is empty."

# PDFium is not thread-safe, even across documents. The thread starts on first use.
_ONE_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="documents")


async def read_document(data: bytes, name: str, *, most_pages: int, most_bytes: int) -> list[Page]:
    """Read a PDF's pages that are not blank, or a text file as one page. Raise MediaError."""
    if not data:
        raise MediaError(EMPTY)
    if len(data) > most_bytes:
        raise MediaError(f"That file is too big. I can read up to {_size(most_bytes)}.")
    loop = asyncio.get_running_loop()
    pages = await loop.run_in_executor(_ONE_THREAD, _read, data, name, most_pages)
    if written := [page for page in pages if page.text.strip() or page.picture]:
        return written
    raise MediaError(EMPTY)


def _read(data: bytes, name: str, most_pages: int) -> list[Page]:
    if is_pdf(data):
        from core.media.documents.pdf import read_pdf

        return read_pdf(data, most_pages)
    require_text(data, name)
    return [Page(1, decode(data))]


def _size(count: int) -> str:
    return f"{count // 10**6} MB" if count >= 10**6 else f"{count // 1000} KB"
