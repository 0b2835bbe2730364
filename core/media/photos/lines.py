"""Which pieces share a line of writing."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from core.media.photos.outlines import is_line
from core.media.photos.pieces import Box, Piece, bounds
from core.media.photos.recognition import Outline

LONGEST_SCRIPT = 9  # pieces


def find_lines(
    pieces: list[Piece], size: float, outlines: Sequence[Outline] = ()
) -> list[list[Piece]]:
    """Group pieces into lines, from the top of the page down, starting from the outlined ones."""
    outlined: dict[int | None, list[Piece]] = defaultdict(list)
    lines_only = [outline for outline in outlines if is_line(outline)]
    for piece in pieces:
        outlined[outline_of(piece, lines_only)].append(piece)
    loose = _phrases(outlined.pop(None, []), size)
    # The second pass is for a power of a power that was met before its base.
    lines = _merged(_merged([*outlined.values(), *loose], size), size)
    return sorted(lines, key=lambda line: sum(piece.y for piece in line) / len(line))


def outline_of(piece: Box, outlines: Sequence[Outline]) -> int | None:
    """Find the outline in which a piece's middle lies deepest."""
    if not outlines:
        return None
    corners = np.array(outlines)
    along, down = corners[:, 1] - corners[:, 0], corners[:, 3] - corners[:, 0]
    offset = (piece.x, piece.y) - corners[:, 0]
    x, y = ((offset * side).sum(axis=1) / (side**2).sum(axis=1) - 0.5 for side in (along, down))
    depths = np.where(abs(x) < 0.5, 0.5 - abs(y), 0)
    return int(depths.argmax()) if depths.max() > 0 else None


def split_at_gaps(line: list[Piece], gap: float) -> list[list[Piece]]:
    """Cut a line into its columns."""
    columns: list[list[Piece]] = []
    for piece in sorted(line, key=lambda piece: piece.left):
        if not columns or piece.left - max(other.right for other in columns[-1]) > gap:
            columns.append([])
        columns[-1].append(piece)
    return columns


def _merged(phrases: list[list[Piece]], size: float) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    boxes: list[Box] = []
    for phrase in sorted(phrases, key=_weight, reverse=True):
        box = Box(*bounds(phrase))
        costs = {
            n: cost
            for n, line in enumerate(lines)
            if box.gap_y(boxes[n]) < size and (cost := _cost(phrase, box, line, size)) is not None
        }
        if costs:
            best = min(costs, key=lambda n: costs[n])
            lines[best] += phrase
            boxes[best] = Box(*bounds([box, boxes[best]]))
        else:
            lines.append(phrase)
            boxes.append(box)
    return lines


def _phrases(pieces: list[Piece], size: float) -> list[list[Piece]]:
    """Chain neighbours that are plainly level, which follows a line that slopes or curls."""
    phrases: list[list[Piece]] = []
    growing: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.left):
        growing = [phrase for phrase in growing if piece.left - phrase[-1].right < 2 * size]
        near = [phrase for phrase in growing if piece.gap_y(phrase[-1]) < 2 * size]
        shares = [max(_shared(piece, other) for other in phrase[-4:]) for phrase in near]
        if shares and max(shares) > 0.6:
            near[shares.index(max(shares))].append(piece)
        else:
            phrases.append([piece])
            growing.append(phrases[-1])
    return phrases


def _shared(first: Box, second: Box) -> float:
    return -first.gap_y(second) / min(first.height, second.height)


def _weight(phrase: list[Piece]) -> float:
    return sum(piece.height**2 for piece in phrase)


def _cost(phrase: list[Piece], box: Box, line: list[Piece], size: float) -> float | None:
    """Say how far a phrase is from joining a line, as a column of it or as a script."""
    is_long = min(len(phrase), len(line)) > LONGEST_SCRIPT // 2
    if is_long and _is_underneath(phrase, line):
        return None
    beside = Box(*bounds(sorted(line, key=lambda piece: abs(piece.x - box.x))[:8]))
    if _shared(box, beside) > 0.5:
        return abs(box.y - beside.y) / size - 1
    for small, large in ((phrase, line), (line, phrase)):
        if len(small) <= LONGEST_SCRIPT and (gaps := _gaps_to_bases(small, large, size)):
            return min(gaps) / size
    return 1 if _are_high_powers(phrase, line, size) else None


def _are_high_powers(phrase: list[Piece], line: list[Piece], size: float) -> bool:
    """Tell whether each piece stands over a gap in the line, just after something of it."""
    return all(
        piece.height < 1.1 * size
        and not any(base.left < piece.x < base.right for base in line if base.height > 0.5 * size)
        and any(
            base.x < piece.x and piece.y < base.top
            for base in line
            if piece.gap_x(base) < 1.2 * size and piece.gap_y(base) < 0.8 * size
        )
        for piece in phrase
    )


def _is_underneath(phrase: list[Piece], line: list[Piece]) -> bool:
    """Tell whether most of a phrase stands right over or under a line, and not in its gaps."""
    return sum(any(b.left < p.x < b.right for b in line) for p in phrase) > max(3, len(phrase) / 2)


def _gaps_to_bases(script: list[Piece], line: list[Piece], size: float) -> list[float]:
    tallest = max(piece.height for piece in script)
    return [
        max(0, piece.gap_y(base)) + max(0, piece.gap_x(base)) / 2
        for piece in script
        for base in line
        if piece.gap_x(base) < max(0.9 * size, 0.3 * base.height)
        and _may_carry(base, piece, tallest, size)
    ]


def _may_carry(base: Box, piece: Box, tallest: int, size: float) -> bool:
    gap = piece.gap_y(base)
    if gap < (0.35 if piece.y < base.y else 0.1) * size and piece.x > base.right:
        return tallest < 1.1 * size or gap < 0
    is_limit = tallest < max(0.85 * size, 0.45 * base.height)  # under lim, or on a sum
    return is_limit and gap < 0.55 * size
