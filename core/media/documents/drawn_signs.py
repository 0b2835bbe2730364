"""Find the signs that a page draws as lines: roots, and the blanks and boxes in a sum."""

from collections.abc import Sequence

from core.media.documents.paths import Path
from core.media.documents.pieces import AXIS, Box, Piece

MOST_PATHS = 600  # that are tried as signs, on one page

_TALLEST_ROOT = 60  # points
_THIN = 2.5
_TOUCHING = 1.5


def with_roots(pieces: Sequence[Piece], paths: Sequence[Path]) -> tuple[list[Piece], list[Path]]:
    """Replace each drawn root sign by the character and the bar that a font would give."""
    written, left = list(pieces), list(paths)
    small = [path for path in paths if path.box.height < _TALLEST_ROOT][:MOST_PATHS]
    for path in small:
        parts = _strokes_of_a_sign(path, small) if path in left and not path.is_square else []
        if not (sign := _tick([point for part in parts for point in part.points])):
            continue
        whole = Box.around([part.box for part in parts])
        bar = Box(sign.right, sign.top - 0.3, whole.right, sign.top + 0.3)
        inside = (p for p in written if sign.bottom < p.box.y < sign.top and p.box.x > sign.right)
        first = next((p for p in inside if p.box.left < sign.right + 0.7 * p.size), None)
        if first and bar.width > _THIN:
            written.insert(written.index(first), Piece("√", sign, sign.y, first.size))
            left = [*(each for each in left if each not in parts), Path(bar)]
    return written, left


def _strokes_of_a_sign(path: Path, others: Sequence[Path]) -> list[Path]:
    """Gather the strokes that end a root's long stroke: its tail on the left, and its bar."""
    box = path.box

    def belongs(other: Path) -> bool:
        if other.is_square:
            is_at_the_top = other.box.height < _THIN and abs(other.box.y - box.top) < _THIN
            return is_at_the_top and abs(other.box.left - box.right) < 2 * _TOUCHING
        is_lower = other.box.height < 0.8 * box.height and other.box.gap_up(box) < 0
        return is_lower and other.box.x < box.x and other.box.gap_across(box) < box.width

    return [path, *filter(belongs, others)]


def _tick(points: Sequence[tuple[float, float]]) -> Box | None:
    """Give the box of the tick, if the points go down, steeply up, and then only along the top."""
    if len(points) < 4:
        return None
    (left, start), (foot, bottom) = min(points), min(points, key=lambda point: point[1])
    top = max(y for _, y in points)
    height = top - bottom
    peak = min(x for x, y in points if y > top - 0.1 * height)
    is_a_tick = left + 0.5 < foot < peak < left + height and start < top - 0.2 * height
    runs_level = all(y > top - 0.25 * height for x, y in points if x > peak + _TOUCHING)
    return Box(left, bottom, peak, top) if height > 5 and is_a_tick and runs_level else None


def with_blanks(pieces: Sequence[Piece], paths: Sequence[Path]) -> list[Piece]:
    """Write the empty rule or box that stands within a sum, as in 3 + □ = 7."""
    written = list(pieces)
    for box in [path.box for path in paths if path.is_square][:MOST_PATHS]:
        is_a_rule = box.height < _THIN and 12 < box.width < 150
        if not is_a_rule and not (6 < box.height < 30 and 6 < box.width < 50):
            continue
        level = [p for p in written if box.bottom < p.axis < box.top + is_a_rule * 0.6 * p.size]
        near = [p for p in level if p.box.gap_across(box) < 1.2 * p.size]
        before = [p for p in near if p.box.x < box.left]
        after = [p for p in near if p.box.x > box.right]
        is_within = (before and after) or (after and after[0].text in "+−-×÷=")
        if is_within and len(before) + len(after) == len(near):
            like = (before or after)[-1]
            upright = Box(box.left, like.axis - AXIS * like.size, box.right, like.box.top)
            blank = Piece("______" if is_a_rule else "□", upright, like.axis, like.size, True)
            written.insert(written.index(after[0]), blank)
    return written
