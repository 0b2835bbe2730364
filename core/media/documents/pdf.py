"""Read a PDF's pages: from the text layer where there is one, or else as pictures."""

import io
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from core.media.documents.fonts import UNKNOWN
from core.media.documents.glyphs import Ink, ink_of
from core.media.documents.lines import write_page
from core.media.documents.page import Page
from core.media.documents.stacks import fuse_stacks
from core.media.transcript import MediaError

LOCKED = "That PDF is locked with a password. Please send a copy without one."
DAMAGED = "That PDF is damaged, so I can't open it. Please save it again and resend it."
MOST_CHARACTERS_A_PAGE = 30_000
MOST_SCAN_PIXELS = 80_000_000
PICTURE_SIDE = 2200  # about 190 dots an inch on A4

_LOCKED_CODES = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_STAMP_LENGTH = 60  # a scanner's "Scanned with ..." is no text layer


def read_pdf(data: bytes, most_pages: int) -> list[Page]:
    """Read every page. Call this from one thread only."""
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            count = len(document)
            if count > most_pages:
                raise MediaError(f"That PDF has {count} pages. I can read up to {most_pages}.")
            return [_read_page(document, index) for index in range(count)]
    except pdfium.PdfiumError as error:
        raise MediaError(LOCKED if error.err_code in _LOCKED_CODES else DAMAGED) from None


def _read_page(document: pdfium.PdfDocument, index: int) -> Page:
    number = index + 1
    with closing(document[index]) as page, closing(_text_layer(page)) as layer:
        if layer.count_chars() > MOST_CHARACTERS_A_PAGE:
            raise MediaError(f"Page {number} of that PDF has too much on it for me to read.")
        ink = ink_of(page, layer)
        if not _is_scanned(ink, page):
            return Page(number, write_page(fuse_stacks(ink.pieces, ink.strokes), ink.images))
        if ink.pixels > MOST_SCAN_PIXELS:
            raise MediaError(f"Page {number} of that PDF is scanned too finely for me to read.")
        return Page(number, "", _picture(page))


def _text_layer(page: pdfium.PdfPage) -> pdfium.PdfTextPage:
    """On a page that is shown turned, PDFium would put the lines of a paragraph in reverse."""
    turned = page.get_rotation()
    page.set_rotation(0)
    layer = page.get_textpage()
    page.set_rotation(turned)
    return layer


def _is_scanned(ink: Ink, page: pdfium.PdfPage) -> bool:
    """Say whether the words are in the picture only: scanned, outlined, or in an unmapped font."""
    if not ink.pieces:
        return bool(ink.images or ink.strokes)
    if sum(piece.text == UNKNOWN for piece in ink.pieces) > len(ink.pieces) / 3:
        return True
    width, height = page.get_size()
    covered = sum(image.width * image.height for image in ink.images) / (width * height)
    # A scanner's own hidden text has already lost its powers and fractions.
    return covered > 0.2 and (ink.is_hidden or len(ink.pieces) < _STAMP_LENGTH)


def _picture(page: pdfium.PdfPage) -> bytes:
    saved = io.BytesIO()
    with closing(page.render(scale=PICTURE_SIDE / max(page.get_size()))) as bitmap:
        bitmap.to_pil().convert("RGB").save(saved, "JPEG", quality=90)
    return saved.getvalue()
