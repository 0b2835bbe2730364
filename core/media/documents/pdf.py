"""Read a PDF's pages: from the text layer where there is one, or else as pictures."""

import io
from collections.abc import Sequence
from contextlib import closing
from functools import partial

import pypdfium2 as pdfium
from pypdfium2 import raw

from core.media.documents.canvas import drawn
from core.media.documents.drawn_signs import with_blanks, with_roots
from core.media.documents.fonts import UNKNOWN
from core.media.documents.glyphs import Ink, ink_of
from core.media.documents.lines import phrases_of, write_page
from core.media.documents.margins import in_margins
from core.media.documents.page import Page
from core.media.documents.pieces import Box
from core.media.documents.ranges import how_to_choose
from core.media.documents.sheet import write_sheet
from core.media.documents.signs import Signs
from core.media.documents.stacks import fuse_stacks
from core.media.transcript import MediaError
from core.media.worksheets.pictures import SHOWN, Pictures

LOCKED = "That PDF is locked with a password. Please send a copy without one."
DAMAGED = "That PDF is damaged, so I can't open it. Please save it again and resend it."
MOST_CHARACTERS_A_PAGE = 30_000
MOST_SCAN_PIXELS = 80_000_000
MOST_PICTURES = 200
PICTURE_SIDE = 2200  # about 190 dots an inch on A4
FIGURE_SCALE = 2.5

_LOCKED_CODES = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_STAMP_LENGTH = 60  # a scanner's "Scanned with ..." is no text layer


def read_pdf(
    data: bytes, most_pages: int, wanted: Sequence[int], pictures: Pictures | None
) -> list[Page]:
    """Read the wanted pages, or else all of them. Call this from one thread only."""
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            count = len(document)
            numbers = wanted or range(1, count + 1)
            if numbers and not 1 <= min(numbers) <= max(numbers) <= count:
                raise MediaError(f"That PDF's pages run from 1 to {count}. Which do you want?")
            if len(numbers) > most_pages:
                mend = "" if pictures is None else f" {how_to_choose(10)}"
                raise MediaError(
                    f"That PDF has {count} pages. I can read up to {most_pages}.{mend}"
                )
            if pictures is not None:
                return _read_sheet(document, numbers, pictures)
            signs = Signs()
            return [_read_page(document, number, signs) for number in numbers]
    except pdfium.PdfiumError as error:
        raise MediaError(LOCKED if error.err_code in _LOCKED_CODES else DAMAGED) from None


def _read_page(document: pdfium.PdfDocument, number: int, signs: Signs) -> Page:
    ink = _ink(document, number, signs)
    if _is_scanned(ink):
        return _scan(document, number, ink)
    return Page(number, write_page(ink.pieces, ink.images))


def _read_sheet(
    document: pdfium.PdfDocument, numbers: Sequence[int], pictures: Pictures
) -> list[Page]:
    # The pages on either side show what runs from page to page.
    beside = {max(min(numbers, default=1) - 1, 1), max(numbers, default=0) + 1}
    signs, seen = Signs(), sorted(n for n in {*numbers, *beside} if n <= len(document))
    inks = {number: _ink(document, number, signs) for number in seen}
    written = {number: (ink.paper, phrases_of(ink.pieces)) for number, ink in inks.items()}
    margins = in_margins(written)
    pages = []
    for number in numbers:
        ink, phrases = inks[number], [each for each in written[number][1] if each not in margins]
        if _is_scanned(ink):
            pages.append(_scan(document, number, ink))
            continue
        with closing(document[number - 1]) as page:
            pages.append(
                Page(number, write_sheet(ink, phrases, partial(_cut, page, ink, pictures)))
            )
    return pages


def _cut(page: pdfium.PdfPage, ink: Ink, pictures: Pictures, box: Box) -> str:
    can_be_drawn = ink.pixels <= MOST_SCAN_PIXELS and len(pictures) < MOST_PICTURES
    image = drawn(page, box, FIGURE_SCALE, ink.angle) if can_be_drawn else None
    return pictures.mark(image) if image else SHOWN


def _ink(document: pdfium.PdfDocument, number: int, signs: Signs) -> Ink:
    """Take what is on a page, with its roots and fractions put together."""
    with closing(document[number - 1]) as page, closing(_text_layer(page)) as layer:
        if layer.count_chars() > MOST_CHARACTERS_A_PAGE:
            raise MediaError(f"Page {number} of that PDF has too much on it for me to read.")
        ink = ink_of(page, layer, signs)
    pieces, ink.paths = with_roots(ink.pieces, ink.paths)
    ink.pieces = with_blanks(fuse_stacks(pieces, [path.box for path in ink.paths]), ink.paths)
    return ink


def _text_layer(page: pdfium.PdfPage) -> pdfium.PdfTextPage:
    """On a page that is shown turned, PDFium would put the lines of a paragraph in reverse."""
    turned = page.get_rotation()
    page.set_rotation(0)
    layer = page.get_textpage()
    page.set_rotation(turned)
    return layer


def _is_scanned(ink: Ink) -> bool:
    """Say whether the words are in the picture only: scanned, outlined, or in an unmapped font."""
    if not ink.pieces:
        return bool(ink.images or ink.paths)
    if sum(piece.text == UNKNOWN for piece in ink.pieces) > len(ink.pieces) / 3:
        return True
    covered = sum(image.width * image.height for image in ink.images)
    is_covered = covered > 0.2 * ink.paper.width * ink.paper.height
    # A scanner's own hidden text has already lost its powers and fractions.
    return is_covered and (ink.is_hidden or len(ink.pieces) < _STAMP_LENGTH)


def _scan(document: pdfium.PdfDocument, number: int, ink: Ink) -> Page:
    if ink.pixels > MOST_SCAN_PIXELS:
        raise MediaError(f"Page {number} of that PDF is scanned too finely for me to read.")
    saved = io.BytesIO()
    with (
        closing(document[number - 1]) as page,
        closing(page.render(scale=PICTURE_SIDE / max(page.get_size()))) as bitmap,
    ):
        bitmap.to_pil().convert("RGB").save(saved, "JPEG", quality=90)
    return Page(number, "", saved.getvalue())
