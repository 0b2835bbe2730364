"""Take the characters, strokes and images off a PDF's page, with their places."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pypdfium2 as pdfium
from pypdfium2 import raw

from core.media.documents.canvas import drawn
from core.media.documents.fonts import UNKNOWN, meaning
from core.media.documents.paths import Path, path_of, place
from core.media.documents.pieces import AXIS, Box, Piece
from core.media.documents.signs import Signs

MOST_PATHS = 10_000
MOST_PIXELS_TO_DRAW = 80_000_000

_Character = tuple[int, str, bool]  # its index, its text, and whether a space comes before it
_STRETCHY = frozenset("()[]{}|‖∫∑∏")


@dataclass
class Ink:
    paper: Box
    angle: int  # by which the page was turned
    pieces: list[Piece]  # in the order in which they were written
    paths: list[Path]
    images: list[Box]
    pixels: int  # in the images, which have not been decoded
    is_hidden: bool  # most of the text is invisible


def ink_of(page: pdfium.PdfPage, layer: pdfium.PdfTextPage, signs: Signs) -> Ink:
    """Collect what is on a page, turned so that most of its text is upright."""
    angles = Counter(_angle(layer, index) for index in range(0, layer.count_chars(), 7))
    angle = angles.most_common(1)[0][0] if angles else 0
    upright = pdfium.PdfMatrix().rotate(angle)
    paths: list[Path] = []
    images: list[Box] = []
    pixels = hidden = 0
    for thing in page.get_objects():
        if thing.type == raw.FPDF_PAGEOBJ_TEXT:
            mode = raw.FPDFTextObj_GetTextRenderMode(thing)
            hidden += 1 if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE else -1
        elif thing.type == raw.FPDF_PAGEOBJ_PATH and len(paths) < MOST_PATHS:
            paths += filter(None, [path_of(thing, upright)])
        elif thing.type == raw.FPDF_PAGEOBJ_IMAGE:
            box = place(thing, upright)
            if min(box.width, box.height) < 2:  # Ghostscript draws a rule as a thin image
                paths.append(Path(box))
            else:
                images.append(box)
            pixels += math.prod(thing.get_px_size())
    characters = list(_characters(layer, angle))
    if pixels <= MOST_PIXELS_TO_DRAW:
        characters = _as_drawn(characters, page, layer, signs, angle)
    pieces = [_piece(layer, index, text, upright, spaced) for index, text, spaced in characters]
    paper = Box(*upright.on_rect(*page.get_bbox()))
    return Ink(paper, angle, pieces, paths, images, pixels, hidden > 0)


def _as_drawn(
    characters: list[_Character],
    page: pdfium.PdfPage,
    layer: pdfium.PdfTextPage,
    signs: Signs,
    angle: int,
) -> list[_Character]:
    upright, draw = pdfium.PdfMatrix().rotate(angle), partial(drawn, page, angle=angle)
    placed = [
        (_font(layer, at), text, Box(*upright.on_rect(*layer.get_charbox(at))))
        for at, text, _ in characters
    ]
    for each in placed:
        signs.examine(draw, *each)
    return [
        (index, signs.meaning(draw, *each), spaced)
        for (index, _, spaced), each in zip(characters, placed, strict=True)
    ]


def _matrix(layer: pdfium.PdfTextPage, index: int) -> raw.FS_MATRIX:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer, index, matrix)
    return matrix


def _angle(layer: pdfium.PdfTextPage, index: int) -> int:
    matrix = _matrix(layer, index)
    return round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360


def _characters(layer: pdfium.PdfTextPage, angle: int) -> Iterator[_Character]:
    after_space = False
    for index in range(layer.count_chars()):
        # Text at another angle is a watermark, or the label of an axis.
        if raw.FPDFText_IsGenerated(layer, index) or _angle(layer, index) != angle:
            continue
        text = _character(layer, index)
        if text.isspace():
            after_space = True
        elif text:
            yield index, text, after_space
            after_space = False


def _character(layer: pdfium.PdfTextPage, index: int) -> str:
    code = raw.FPDFText_GetUnicode(layer, index)
    if 0xDC00 <= code < 0xE000:
        return ""
    if 0xD800 <= code < 0xDC00:
        code = 0x10000 + (code - 0xD800) * 0x400 + raw.FPDFText_GetUnicode(layer, index + 1) % 0x400
    return meaning(chr(code), lambda: _font(layer, index)) if code < 0x110000 else UNKNOWN


def _font(layer: pdfium.PdfTextPage, index: int) -> str:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(layer, index, name, len(name), None)
    return name.value.decode("latin-1")


def _piece(
    layer: pdfium.PdfTextPage, index: int, text: str, upright: pdfium.PdfMatrix, after_space: bool
) -> Piece:
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(layer, index, x, y)
    left, baseline = upright.on_point(x.value, y.value)
    inked = Box(*upright.on_rect(*layer.get_charbox(index)))
    right = upright.on_rect(*layer.get_charbox(index, loose=True))[2]
    matrix = _matrix(layer, index)
    size = abs(raw.FPDFText_GetFontSize(layer, index)) * math.hypot(matrix.a, matrix.b)
    size = max(size, 1) if size > inked.height / 5 else inked.height * 1.4  # a bitmap font has none
    if _is_drawn_as_script(text, inked, baseline, size):
        size, baseline = 0.65 * size, baseline + (0.35 if inked.bottom > baseline else -0.15) * size
    # A tall sign hangs from its origin, but is centred on the axis.
    is_centred = text in _STRETCHY and inked.height > size
    axis = inked.y if is_centred or text == "√" else baseline + AXIS * size
    return Piece(text, Box(left, inked.bottom, right, inked.top), axis, size, after_space)


def _is_drawn_as_script(text: str, inked: Box, baseline: float, size: float) -> bool:
    """Spot a font's own raised or lowered form of a character, which claims to be the plain one."""
    if not text.isascii() and text != "−":
        return False
    lift = (inked.bottom - baseline) / size
    if text.isalnum():
        return lift > 0.2 or (text.isdigit() and lift < -0.06 and inked.height < 0.5 * size)
    return text in "+-−()" and inked.y - baseline > 0.45 * size
