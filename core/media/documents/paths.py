"""The lines and curves that are drawn on a PDF's page."""

import ctypes
from dataclasses import dataclass
from itertools import pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from core.media.documents.pieces import Box

MOST_POINTS = 60  # of one path that are looked at

Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Path:
    box: Box
    points: tuple[Point, ...] = ()
    is_square: bool = True  # all of it is level or upright, as rules and tables are


def place(thing: pdfium.PdfObject, upright: pdfium.PdfMatrix) -> Box:
    return Box(*_onto_page(thing, upright).on_rect(*thing.get_bounds()))


def path_of(thing: pdfium.PdfObject, upright: pdfium.PdfMatrix) -> Path | None:
    """Trace a path, unless it is only white paint."""
    if _is_white(thing):
        return None
    matrix = thing.get_matrix().multiply(_onto_page(thing, upright))
    x, y = ctypes.c_float(), ctypes.c_float()
    points, are_joined = [], []
    for index in range(min(raw.FPDFPath_CountSegments(thing), MOST_POINTS)):
        segment = raw.FPDFPath_GetPathSegment(thing, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
        are_joined.append(raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_MOVETO)
    is_square = all(
        min(abs(start[0] - end[0]), abs(start[1] - end[1])) < 0.4 or not is_joined
        for (start, end), is_joined in zip(pairwise(points), are_joined[1:], strict=True)
    )
    return Path(place(thing, upright), tuple(points), is_square)


def _onto_page(thing: pdfium.PdfObject, upright: pdfium.PdfMatrix) -> pdfium.PdfMatrix:
    matrix = pdfium.PdfMatrix()
    while (thing := thing.container) is not None:
        matrix = matrix.multiply(thing.get_matrix())
    return matrix.multiply(upright)


def _is_white(thing: pdfium.PdfObject) -> bool:
    fill, is_stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(thing, fill, is_stroked)
    colour = [ctypes.c_uint() for _ in "rgba"]
    is_known = raw.FPDFPageObj_GetFillColor(thing, *colour)
    return bool(is_known) and not is_stroked.value and min(each.value for each in colour[:3]) > 250
