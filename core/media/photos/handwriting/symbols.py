"""What each symbol of a line may be.

The recogniser was made for level text, so the symbols are repainted in one row, whatever their
place in a fraction or a power. It errs differently with each pen and spacing, so it has several.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from statistics import median

import cv2
import numpy as np

from core.media.photos.blots import joined
from core.media.photos.handwriting.habits import LOOKS_LIKE, SYMBOLS
from core.media.photos.ink import FAINT
from core.media.photos.pieces import MARGIN, Glyph, Piece
from core.media.photos.recognition import STRIP_HEIGHT, Frames, Models, Pixels

Chances = dict[str, float]
MOST_SPELLINGS = 8
TALLEST = 42  # pixels


@dataclass(frozen=True)
class _Style:
    height: float  # of a usual symbol, in pixels
    evenness: float  # 0 keeps each symbol's size and place, and 1 makes them all alike
    gap: float
    pen: float


STYLES = (_Style(27, 0.3, 6, 2.4), _Style(31, 0.6, 11, 3.0), _Style(22, 0.5, 9, 2.0))


def gather(pieces: list[Piece]) -> list[Piece]:
    """Order a row, and join the strokes of one symbol, such as the body and the top of a 5."""
    symbols: list[Piece] = []
    for piece in sorted(pieces, key=lambda piece: piece.left + 0.3 * piece.width):
        last = symbols[-1] if symbols else None
        if isinstance(piece, Glyph) and isinstance(last, Glyph) and _are_one(last, piece):
            symbols[-1] = joined([last, piece], "=" if last.sign and piece.sign else "")
        else:
            symbols.append(piece)
    return symbols


def pairs_in(run: list[Glyph]) -> dict[Glyph, tuple[Glyph, Glyph]]:
    """Join neighbours that may be the two strokes of one symbol, such as a 4 or a y."""
    pairs: dict[Glyph, tuple[Glyph, Glyph]] = {}
    taken = None
    for first, second in pairwise(run):
        if first is taken or first.sign or second.sign:
            continue
        both = joined([first, second])
        is_close = first.gap_x(second) < 0.1 * both.height and first.gap_y(second) < 0
        if is_close and both.width < 1.15 * both.height:
            pairs[both], taken = (first, second), second
    return pairs


def recognise_symbols(rows: list[list[Glyph]], models: Models) -> dict[Glyph, Chances]:
    """Give the likeliest spellings of each symbol, which is several characters if they touch."""
    pooled: dict[Glyph, Counter[str]] = {glyph: Counter() for row in rows for glyph in row}
    for style in STYLES if pooled else ():
        strip, borders = _paint(rows, style)
        frames = models.recognise(strip)
        meant, blank = _meant(frames)
        found: list[list[Chances]] = [[] for _ in pooled]
        owners = np.searchsorted(borders, (np.arange(len(blank)) + 0.5) * frames.step)
        for at in _peaks(meant, 1 - blank):
            found[owners[at]].append(_likeliest(meant[at]) | {"": float(blank[at])})
        for place, (total, peaks) in enumerate(zip(pooled.values(), found, strict=True)):
            # It passes over some symbols, though it still has a faint idea of them.
            faint = meant[owners == place].sum(axis=0)
            passed_over = _likeliest(0.3 * faint / (faint.sum() + 1e-12)) | {"": 0.7}
            total.update(_spellings(peaks or [passed_over]))
    return {
        glyph: {text: n / len(STYLES) for text, n in total.most_common(MOST_SPELLINGS)}
        for glyph, total in pooled.items()
    }


def _are_one(first: Glyph, second: Glyph) -> bool:
    small, large = sorted((first, second), key=lambda glyph: glyph.height)
    overlap = -first.gap_x(second) / min(first.width, second.width)
    if first.sign == second.sign == "-":
        return overlap > 0.3 and abs(first.y - second.y) < max(first.width, second.width)
    if "=" in (first.sign, second.sign) or large.gap_y(small) > 0.5 * large.height:
        return False
    if small.sign and small is second and small.y < large.top + 0.2 * large.height:
        from_stem = small.left < large.left + 0.75 * large.width
        return from_stem and small.y > large.top - 0.2 * large.height
    is_bracket = large.height > 1.5 * small.height and large.gap_y(small) < -0.9 * small.height
    if is_bracket and large.height > 2 * large.width and small.height > 0.25 * large.height:
        return False
    is_power = small is second and small.bottom < large.y and small.right > large.right
    return overlap > (0.9 if is_bracket or is_power else 0.6)


def _paint(rows: list[list[Glyph]], style: _Style) -> tuple[Pixels, list[float]]:
    tiles = [tile for row in rows if row for tile in _tiles(row, style)]
    edges = np.cumsum([8, *(tile.shape[1] for tile in tiles)])
    strip = np.pad(np.hstack(tiles), ((0, 0), (8, max(8, 96 - edges[-1]))))
    return 255 - strip, list(edges[1:-1])


def _tiles(row: list[Glyph], style: _Style) -> Iterator[Pixels]:
    tall = [glyph for glyph in row if not glyph.sign] or row
    usual = median(max(glyph.height, 0.6 * glyph.width * bool(glyph.sign)) for glyph in tall)
    for glyph in row:
        is_mark = glyph.height < 0.5 * usual and glyph.width < 0.33 * usual  # told by its place
        extent = usual if glyph.sign or is_mark else max(glyph.height, 0.6 * usual)
        scale = style.height / usual * (usual / extent) ** style.evenness
        scale = min(scale, TALLEST / glyph.height, 30 / glyph.width if glyph.sign else scale)
        level = median(g.y for g in sorted(row, key=lambda g: abs(g.x - glyph.x))[:5])
        drop = (glyph.y - level) / usual * style.height * (1 if is_mark else 0.7 - style.evenness)
        ink = _redrawn(glyph, scale, style.pen)[:STRIP_HEIGHT]
        spare = STRIP_HEIGHT - len(ink)
        top, side = int(np.clip(spare / 2 + drop, 0, spare)), max(0, round(style.gap / 2) - 2)
        yield np.pad(ink, ((top, spare - top), (side, side)))


def _redrawn(glyph: Glyph, scale: float, pen: float) -> Pixels:
    """Scale a glyph, and thicken a stroke that would come out thinner than the pen."""
    ink = glyph.ink[MARGIN:-MARGIN, MARGIN:-MARGIN]
    size = [max(1, round(3 * scale * side)) for side in (glyph.width, glyph.height)]
    large = np.pad(cv2.resize(ink, size, interpolation=cv2.INTER_LINEAR), 6)
    solid = (large > FAINT).astype(np.uint8)
    edge = cv2.morphologyEx(solid, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    more = round(3 * pen - 2 * solid.sum() / max(1, edge.sum()))
    if more > 0:
        large = cv2.dilate(large, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (more + 1,) * 2))
    small = cv2.resize(large, None, fx=1 / 3, fy=1 / 3, interpolation=cv2.INTER_AREA)
    return cv2.normalize(small, small, 0, 255, cv2.NORM_MINMAX)


def _meant(frames: Frames) -> tuple[Pixels, Pixels]:
    """Give each step's chance of each of SYMBOLS, and of nothing."""
    meant = frames.chances @ _meanings(frames.texts)
    blank = frames.chances[:, [0, frames.texts.index(" ")]].sum(axis=1)
    # What it took for a Chinese character is most likely its next choice.
    return meant * ((1 - blank).clip(1e-9) / meant.sum(axis=1).clip(1e-9))[:, None] ** 0.8, blank


def _likeliest(chances: Pixels) -> Chances:
    return {SYMBOLS[n]: float(chances[n]) for n in chances.argsort()[-7:]}


def _peaks(chances: Pixels, inked: Pixels) -> Iterator[int]:
    """Find the steps at which the recogniser saw a character, or nearly did."""
    names = np.where(inked > 0.04, chances.argmax(axis=1), -1)
    is_weak = inked < 0.5
    cuts = [
        n
        for n in range(1, len(names))
        if (names[n] < 0) != (names[n - 1] < 0)
        or (names[n] != names[n - 1] and not (is_weak[n] or is_weak[n - 1]))
        or (n + 1 < len(names) and is_weak[n] and inked[n - 1] > inked[n] < inked[n + 1])
    ]
    for start, end in pairwise([0, *cuts, len(names)]):
        if names[start] >= 0:
            yield start + int(inked[start:end].argmax())


@cache
def _meanings(texts: tuple[str, ...]) -> Pixels:
    """Make the table from what the recogniser names to what a writer of maths meant."""
    table = np.zeros((len(texts), len(SYMBOLS)), np.float32)
    for row, text in zip(table, texts, strict=True):
        own = {text: 1.0} if text in SYMBOLS else {}
        for meant, share in LOOKS_LIKE.get(text, own).items():
            row[SYMBOLS.index(meant)] = share
    return table


def _spellings(peaks: list[Chances]) -> Chances:
    spellings: Chances = {"": 1.0}
    for peak in peaks:
        longer: Counter[str] = Counter()
        for start, so_far in spellings.items():
            for text, chance in peak.items():
                longer[start + text] += so_far * chance  # type: ignore[assignment]
        spellings = dict(longer.most_common(2 * MOST_SPELLINGS))
    return spellings
