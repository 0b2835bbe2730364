"""Take the characters, strokes and images off a PDF's page, with their places."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import pypdfium2 as pdfium
from pypdfium2 import raw

from core.media.documents.fonts import UNKNOWN, meaning
from core.media.documents.pieces import AXIS, Box, Piece

_STRETCHY = frozenset("()[]{}|‖∫∑∏")


@dataclass(frozen=True)
class Ink:
    pieces: list[Piece]  # in the order in which they were written
    strokes: list[Box]
    images: list[Box]
    pixels: int  # in the images, which have not been decoded
    is_hidden: bool  # most of the text is invisible


def ink_of(page: pdfium.PdfPage, layer: pdfium.PdfTextPage) -> Ink:
    """Collect what is on a page, turned so that most of its text is upright."""
    angles = Counter(_angle(layer, index) for index in range(0, layer.count_chars(), 7))
    angle = angles.most_common(1)[0][0] if angles else 0
    upright = pdfium.PdfMatrix().rotate(angle)
    strokes: list[Box] = []
    images: list[Box] = []
    pixels = hidden = 0
    for thing in page.get_objects():
        if thing.type == raw.FPDF_PAGEOBJ_TEXT:
            mode = raw.FPDFTextObj_GetTextRenderMode(thing)
            hidden += 1 if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE else -1
        elif thing.type == raw.FPDF_PAGEOBJ_PATH:
            strokes.append(_place(thing, upright))
        elif thing.type == raw.FPDF_PAGEOBJ_IMAGE:
            box = _place(thing, upright)
            # Ghostscript draws a fraction's bar as a thin image.
            (strokes if box.height < 2 else images).append(box)
            pixels += math.prod(thing.get_px_size())
    return Ink(list(_pieces(layer, angle, upright)), strokes, images, pixels, hidden > 0)


def _place(thing: pdfium.PdfObject, upright: pdfium.PdfMatrix) -> Box:
    bounds = thing.get_bounds()
    while (thing := thing.container) is not None:
        bounds = thing.get_matrix().on_rect(*bounds)
    return Box(*upright.on_rect(*bounds))


def _matrix(layer: pdfium.PdfTextPage, index: int) -> raw.FS_MATRIX:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer, index, matrix)
    return matrix


def _angle(layer: pdfium.PdfTextPage, index: int) -> int:
    matrix = _matrix(layer, index)
    return round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360


def _pieces(layer: pdfium.PdfTextPage, angle: int, upright: pdfium.PdfMatrix) -> Iterator[Piece]:
    after_space = False
    for index in range(layer.count_chars()):
        # Text at another angle is a watermark, or the label of an axis.
        if raw.FPDFText_IsGenerated(layer, index) or _angle(layer, index) != angle:
            continue
        text = _character(layer, index)
        if text.isspace():
            after_space = True
        elif text:
            yield _piece(layer, index, text, upright, after_space)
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
