"""The strokes and labels that diagrams are made of."""

import cmath
import math

from core.maths.diagrams import Label, Point, Stroke

DEGREES_TO_A_PIECE = 4


def point(place: complex) -> Point:
    """Keep enough figures to draw by, and no more to store."""
    return float(f"{place.real:.5g}"), float(f"{place.imag:.5g}")


def arc(centre: complex, start: complex, degrees: float) -> list[complex]:
    """Follow a circle anticlockwise from a point on it."""
    pieces = max(2, math.ceil(abs(degrees) / DEGREES_TO_A_PIECE))
    turns = (math.radians(degrees) * n / pieces for n in range(pieces + 1))
    return [centre + (start - centre) * cmath.exp(1j * turn) for turn in turns]


def angle_at(first: complex, corner: complex, last: complex) -> float:
    """Measure an angle in degrees, anticlockwise from its first arm to its last."""
    return math.degrees(cmath.phase((last - corner) / (first - corner))) % 360


def angle_mark(first: complex, corner: complex, last: complex, size: float) -> Stroke:
    """Mark an angle with a small arc, or with a square if it is a right angle."""
    one, other = ((end - corner) / abs(end - corner) * size for end in (first, last))
    turn = angle_at(first, corner, last)
    if math.isclose(turn, 90):
        places = [corner + 0.6 * way for way in (one, one + other, other)]
    else:
        places = arc(corner, corner + one, turn)
    return Stroke(tuple(map(point, places)), "thin")


def angle_label(first: complex, corner: complex, last: complex, size: float, text: str) -> Label:
    """Write in an angle, just beyond its mark."""
    half = cmath.exp(0.5j * math.radians(angle_at(first, corner, last)))
    way = (first - corner) / abs(first - corner) * half
    return Label(point(corner + way * size), text, point(way))


def side_label(start: complex, end: complex, text: str) -> Label:
    """Write beside a line, on the right of someone who walks along it."""
    return Label(point((start + end) / 2), text, point((end - start) / abs(end - start) * -1j))


def caption(text: str, figure: list[complex], labels: list[Label], way: int, line: float) -> Label:
    """Write just above a figure (way 1) or below it (way -1), clear of the labels there."""
    edge = max(way * place.imag for place in figure)
    taken = [way * label.at[1] + line for label in labels if way * label.towards[1] > 0.5]
    middle = (min(place.real for place in figure) + max(place.real for place in figure)) / 2
    return Label(point(complex(middle, way * max([edge, *taken]))), text, (0, way))
