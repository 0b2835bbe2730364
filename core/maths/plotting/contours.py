"""Curves given by F(x, y) = 0, and regions given by inequalities."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from math import cos, hypot, isnan, sin, tau

from core.maths.plotting import search
from core.maths.plotting.floats import Surface, Test
from core.maths.plotting.graphs import Range
from core.maths.plotting.labels import snap
from core.maths.results import Point

_CELLS = 110
_COLUMNS = 160
_ROWS = 50
_NEWTON_STEPS = 60

_Corner = tuple[int, int]
_Side = tuple[_Corner, _Corner]


def trace(f: Surface, across: Range, up: Range) -> list[list[Point]]:
    """Follow F = 0 by marching squares. A change of sign across a pole is not part of it."""
    xs, ys = _off_centre(across), _off_centre(up)
    values = {(i, j): f(x, y) for (i, x), (j, y) in product(enumerate(xs), enumerate(ys))}
    points: dict[_Side, Point] = {}
    for (i, j), here in values.items():
        for k, m in ((i + 1, j), (i, j + 1)):
            if here * values.get((k, m), 0) < 0 and (
                point := _crossing(f, (xs[i], ys[j]), (xs[k], ys[m]))
            ):
                points[(i, j), (k, m)] = point
    joined: dict[_Side, list[_Side]] = defaultdict(list)
    for i, j in product(range(_CELLS), repeat=2):
        a, b, c, d = (i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)
        crossed = [side for side in ((a, b), (d, c), (a, d), (b, c)) if side in points]
        for one, other in zip(crossed[::2], crossed[1::2], strict=False):
            joined[one].append(other)
            joined[other].append(one)
    return [[points[side] for side in chain] for chain in _chains(joined)]


def _off_centre(span: Range) -> list[float]:
    """Keep the grid off round numbers, where F is so often exactly zero or undefined."""
    cell = (span[1] - span[0]) / _CELLS
    return search.evenly(span[0] - 0.37 * cell, span[1] + 0.59 * cell, _CELLS)


def _crossing(f: Surface, start: Point, end: Point) -> Point | None:
    def along(t: float) -> Point:
        return start[0] + t * (end[0] - start[0]), start[1] + t * (end[1] - start[1])

    first = f(*start)
    point = along(search.edge(lambda t: f(*along(t)) * first > 0, 0, 1))
    return point if abs(f(*point)) < 1e-3 * abs(first) else None


def _chains(joined: dict[_Side, list[_Side]]) -> Iterator[list[_Side]]:
    """Walk the open curves from their ends, and then the loops."""
    for start in sorted(joined, key=lambda side: len(joined[side])):
        chain = [start]
        while joined[chain[-1]]:
            following = joined[chain[-1]].pop()
            joined[following].remove(chain[-1])
            chain.append(following)
        if len(chain) > 1:
            yield chain


def outline(f: Surface) -> list[Point]:
    """Find points round a closed curve, or on the part of an open one that is near the origin."""
    far, near = _landings(f, 5000), _landings(f, 0.7) + _landings(f, 3)
    if far and all(hypot(*point) < 1500 for point in far):
        return far + near
    reach = 2 * min((hypot(*point) for point in near), default=0) + 3
    return [point for point in near if hypot(*point) <= reach]


def _landings(f: Surface, radius: float) -> list[Point]:
    """Slide onto the curve by Newton's method, from all round a circle."""
    landed = []
    for angle in search.evenly(0.01, tau + 0.01, 16)[1:]:
        x, y = radius * cos(angle), radius * sin(angle)
        for _ in range(_NEWTON_STEPS):
            dx, dy = _gradient(f, x, y)
            slope = hypot(dx, dy)
            if not slope > 0:
                break
            distance = f(x, y) / slope
            x, y = x - distance * dx / slope, y - distance * dy / slope
            if abs(distance) < 1e-7:
                landed.append((x, y))
                break
    return landed


def _gradient(f: Surface, x: float, y: float) -> Point:
    h = 1e-6
    return (f(x + h, y) - f(x - h, y)) / (2 * h), (f(x, y + h) - f(x, y - h)) / (2 * h)


def meetings(f: Surface, g: Surface, along_f: Sequence[Sequence[Point]]) -> list[Point]:
    """Find where G = 0 crosses or touches the traced curve F = 0."""
    found = []
    for piece in along_f:
        gaps = [abs(g(*point)) for point in piece]
        for i, point in enumerate(piece):
            if gaps[i] <= min(gaps[max(i - 1, 0) : i + 2]) and (met := _meet(f, g, *point)):
                found.append(met)
    return found


def _meet(f: Surface, g: Surface, x: float, y: float) -> Point | None:
    for _ in range(_NEWTON_STEPS):
        (a, b), (c, d) = _gradient(f, x, y), _gradient(g, x, y)
        determinant = a * d - b * c
        if isnan(determinant) or abs(determinant) < 1e-9:
            return None
        dx = (f(x, y) * d - g(x, y) * b) / determinant
        dy = (g(x, y) * a - f(x, y) * c) / determinant
        x, y = x - dx, y - dy
        if hypot(dx, dy) < 1e-7:
            return snap(x), snap(y)
    return None


def regions(holds: Test, across: Range, up: Range, edges: Sequence[float]) -> list[list[Point]]:
    """Outline where a test holds, column by column. `edges` are the x of any upright sides."""
    hair = (across[1] - across[0]) * 1e-6
    beside = [x + side for x in edges for side in (-hair, hair) if across[0] < x < across[1]]
    columns = sorted([*_spaced_columns(across, edges), *beside])
    rows = search.evenly(*up, _ROWS)
    slices = [(x, search.stretches(partial(holds, x), rows)) for x in columns]
    strips = [[(slices[0][0], *span)] for span in slices[0][1]]
    growing = list(strips)
    for (_, before), (x, spans) in pairwise(slices):
        if len(spans) == len(before):
            for strip, span in zip(growing, spans, strict=True):
                strip.append((x, *span))
        else:
            growing = [[*_lead_in(growing, span), (x, *span)] for span in spans]
            strips += growing
    return [
        [*((x, low) for x, low, _ in strip), *((x, high) for x, _, high in reversed(strip))]
        for strip in strips
        if len(strip) > 1
    ]


def _spaced_columns(across: Range, edges: Sequence[float]) -> list[float]:
    return [x for x in search.evenly(*across, _COLUMNS) if all(abs(x - e) > 1e-9 for e in edges)]


_Slice = tuple[float, float, float]  # x, bottom, top


def _lead_in(ended: list[list[_Slice]], span: Range) -> list[_Slice]:
    """Start a strip where the one that it splits from stopped, so that no seam shows."""
    lasts = (strip[-1] for strip in ended)
    return [(x, *span) for x, low, high in lasts if low < span[1] and span[0] < high][:1]
