"""Draw a diagram as SVG, sized for a phone."""

import cmath
from collections.abc import Callable, Iterator
from html import escape

from bot.render import fonts
from core.messages import Diagram, Label, Stroke

_INK, _FILL, _WANTED = "#16202c", "#dcebfa", "#b34700"
_TYPE_SIZE = 14
_LETTER_WIDTH = 0.58 * _TYPE_SIZE  # on average
_GAP = 5  # between a label and what it names
_TALLEST = 190
_SHRINK = 0.93
_STYLES = {
    "solid": 'stroke-width="2"',
    "arrow": 'stroke-width="2"',
    "dashed": 'stroke-width="1.5" stroke-dasharray="5 4"',
    "thin": 'stroke-width="1.2"',
    "none": 'stroke-width="0"',
}

Place = Callable[[tuple[float, float]], complex]


def draw(diagram: Diagram, width: float) -> str:
    """Draw a diagram `width` points wide, as large as its labels leave room for."""
    points = [p for stroke in diagram.strokes for p in stroke.points] + [d.at for d in diagram.dots]
    labels = [label for label in diagram.labels if fonts.can_draw(label.text, (fonts.PROSE,))]
    size = _extent([complex(*point) for point in (*points, *(label.at for label in labels))])[1]
    scale = min(width / (size.real or 1e-9), _TALLEST / (size.imag or 1e-9))

    def place(point: tuple[float, float]) -> complex:
        return complex(*point).conjugate() * scale

    for _ in range(20):
        corners = [corner for label in labels for corner in _corners(label, place)]
        corner, size = _extent([*map(place, points), *corners])
        if size.real <= width - 2 * _GAP:
            break
        scale *= _SHRINK
    left, top = corner.real - (width - size.real) / 2, corner.imag - _GAP
    height = size.imag + 2 * _GAP
    strokes = sorted(diagram.strokes, key=lambda stroke: not stroke.filled)
    parts = [line for stroke in strokes for line in _lines(stroke, place)]
    for dot in diagram.dots:
        at, fill = place(dot.at), "white" if dot.hollow else _INK
        parts.append(
            f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="3.5" fill="{fill}" '
            f'stroke="{_INK}" stroke-width="1.5"/>'
        )
    parts += (_text(label, place) for label in labels)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height:.1f}" '
        f'viewBox="{left:.1f} {top:.1f} {width} {height:.1f}">{"".join(parts)}</svg>'
    )


def _extent(places: list[complex]) -> tuple[complex, complex]:
    """Give the first corner of the box round some places, and its size."""
    across, down = [p.real for p in places] or [0], [p.imag for p in places] or [0]
    corner = complex(min(across), min(down))
    return corner, complex(max(across), max(down)) - corner


def _half(label: Label) -> complex:
    return complex(len(label.text) * _LETTER_WIDTH, _TYPE_SIZE) / 2


def _centre(label: Label, place: Place) -> complex:
    """Push a label out just far enough for its box to clear the line that it stands by."""
    way, half = complex(*label.towards).conjugate(), _half(label)
    if not way:
        return place(label.at)
    way /= abs(way)
    return place(label.at) + way * (abs(way.real) * half.real + abs(way.imag) * half.imag + _GAP)


def _corners(label: Label, place: Place) -> tuple[complex, complex]:
    return _centre(label, place) - _half(label), _centre(label, place) + _half(label)


def _text(label: Label, place: Place) -> str:
    at = _centre(label, place)
    return (
        f'<text x="{at.real:.1f}" y="{at.imag + 0.35 * _TYPE_SIZE:.1f}" text-anchor="middle" '
        f'font-family="DejaVu Sans" font-size="{_TYPE_SIZE}" '
        f'fill="{_WANTED if label.wanted else _INK}">{escape(label.text)}</text>'
    )


def _lines(stroke: Stroke, place: Place) -> Iterator[str]:
    paths = [list(map(place, stroke.points))]
    if stroke.style == "arrow":
        before, tip = paths[0][-2:]
        back = cmath.rect(9, cmath.phase(before - tip))
        paths.append([tip + back * cmath.exp(0.45j), tip, tip + back * cmath.exp(-0.45j)])
    for path in paths:
        listed = " ".join(f"{p.real:.1f},{p.imag:.1f}" for p in path)
        yield (
            f'<polyline points="{listed}" fill="{_FILL if stroke.filled else "none"}" '
            f'stroke="{_INK}" stroke-linejoin="round" stroke-linecap="round" '
            f"{_STYLES[stroke.style]}/>"
        )
