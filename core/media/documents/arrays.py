"""Put together the rows that stand within a tall bracket: matrices, vectors and cases."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from core.media.documents.pieces import Box, Piece, extent
from core.media.documents.rows import write_row

MOST_ARRAYS = 100  # on a page

_CLOSERS = {"(": ")", "[": "]", "|": "|", "{": "}"}
# In ems.
_TALL = 1.05
_ROW_GAP = 0.6
_COLUMN_GAP = 0.45
_CLIMB = 0.35
_END_OF_CASES = 3


def with_tall_signs(pieces: Sequence[Piece]) -> list[Piece]:
    """Join the short lengths from which a tall bracket or modulus sign is built."""
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else piece
        is_on_top = last.box.gap_up(piece.box) < 1 and abs(last.box.y - piece.box.y) > 1
        is_a_length = piece.text == last.text and piece.text in "|‖()[]{}"
        if is_a_length and is_on_top and abs(last.box.left - piece.box.left) < 0.1:
            box = Box.around([last.box, piece.box])
            joined[-1] = replace(last, box=box, axis=box.y)
        else:
            joined.append(piece)
    return joined


def fuse_arrays(pieces: Sequence[Piece]) -> list[Piece]:
    fused = list(pieces)
    tall = [p for p in pieces if p.text in _CLOSERS and p.box.height > _TALL * p.size]
    for opener in tall[:MOST_ARRAYS]:
        if opener in fused and (found := _array(opener, fused)):
            whole, parts = found
            fused = [whole if p is opener else p for p in fused if p not in parts]
    return fused


def _array(opener: Piece, pieces: Sequence[Piece]) -> tuple[Piece, list[Piece]] | None:
    box, size = opener.box, opener.size
    level = [p for p in pieces if box.bottom < p.box.y < box.top and p.box.x > box.right]
    inside: list[Piece] = []
    closer, edge = None, box.right
    for piece in sorted(level, key=lambda piece: piece.box.left):
        if piece.text == _CLOSERS[opener.text] and piece.box.height > 0.9 * box.height:
            closer = piece
        if closer or piece.box.left - edge > _END_OF_CASES * size:
            break
        inside.append(piece)
        edge = max(edge, piece.box.right)
    inside = inside if closer else _before_the_sentence_goes_on(opener, inside, pieces)
    rows = [_cells(row) for row in _rows(inside)] if inside else []
    if len(rows) < 2 or (closer and len(set(map(len, rows))) > 1):
        return None
    if closer:
        text = f"[{', '.join('[' + ', '.join(row) + ']' for row in rows)}]"
        text = f"det({text})" if opener.text == "|" else text
    else:
        text = "; ".join(", ".join(cell.rstrip(",") for cell in row) for row in rows)
        text = text if all(len(row) == 1 for row in rows) else f"{{{text}}}"
    parts = [*inside, closer] if closer else inside
    return replace(opener, text=text, box=extent([opener, *parts]), axis=box.y), parts


def _before_the_sentence_goes_on(
    opener: Piece, inside: Sequence[Piece], pieces: Sequence[Piece]
) -> list[Piece]:
    """Cases have no closing bracket: they end where the writing climbs back to the line."""
    written, reach = [piece for piece in pieces if piece in inside], _CLIMB * opener.size
    for at, (last, piece) in enumerate(pairwise(written), 1):
        if piece.axis - last.axis > reach and abs(piece.axis - opener.axis) < reach / 3:
            return [each for each in inside if each in written[:at]]
    return list(inside)


def _rows(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Give each piece to the nearest row of full-sized ones. Powers make no row of their own."""
    size = max(piece.size for piece in pieces)
    axes: list[float] = []
    for piece in sorted(pieces, key=lambda piece: -piece.axis):
        if piece.size > 0.85 * size and (not axes or axes[-1] - piece.axis > _ROW_GAP * size):
            axes.append(piece.axis)
    nearest = {piece: min(axes, key=lambda axis: abs(axis - piece.axis)) for piece in pieces}
    return [[piece for piece in pieces if nearest[piece] == axis] for axis in axes]


def _cells(row: Sequence[Piece]) -> list[str]:
    cells = [[row[0]]]
    for piece in row[1:]:
        if piece.box.left - extent(cells[-1]).right > _COLUMN_GAP * piece.size:
            cells.append([])
        cells[-1].append(piece)
    return [write_row(cell) for cell in cells]
