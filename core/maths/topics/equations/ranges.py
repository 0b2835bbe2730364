"""Between sets of real numbers and the statements that describe them."""

import sympy as sp

from core.maths.build import both, compare, either
from core.maths.errors import CannotSolve
from core.maths.topics.equations.lines import anything, nothing
from core.maths.topics.equations.work import Work
from core.maths.tree import Comparison, Interval, Logic, Node, Relation, equation

RAYS = {
    "<": lambda end: sp.Interval.open(-sp.oo, end),
    "<=": lambda end: sp.Interval(-sp.oo, end),
    ">": lambda end: sp.Interval.open(end, sp.oo),
    ">=": lambda end: sp.Interval(end, sp.oo),
    "!=": lambda end: sp.Interval.open(-sp.oo, end) | sp.Interval.open(end, sp.oo),
}
WHOLE_LINE = sp.Interval(-sp.oo, sp.oo)


def set_of(work: Work) -> sp.Set:
    """Read off the set from a finished line: x < 3, 1 < x ≤ 2, x ∈ ∅ or x ∈ ℝ."""
    match work.line:
        case Relation((_, end), (sign,)):
            return RAYS[sign](work.remember(end))
        case Relation((low, _, high), (first, second)):
            ends = work.remember(low), work.remember(high)
            return sp.Interval(*ends, first == "<", second == "<")
    return WHOLE_LINE if work.line == anything(work.unknown) else sp.S.EmptySet


def _pieces(found: sp.Set) -> list[sp.Set]:
    parts = found.args if isinstance(found, sp.Union) else (found,)
    pieces = [
        piece
        for part in parts
        for piece in (map(sp.FiniteSet, part) if isinstance(part, sp.FiniteSet) else [part])
    ]
    if not all(isinstance(piece, sp.Interval | sp.FiniteSet) for piece in pieces):
        raise CannotSolve("That range depends on the other letters.")
    return pieces if found.free_symbols else sorted(pieces, key=lambda piece: float(piece.inf))


def statement_of(work: Work, found: sp.Set) -> Node:
    """Describe a set as a student does: x < 1 or x ≥ 3, or x ≠ 2."""
    if found == sp.S.EmptySet:
        return nothing(work.unknown)
    if found == WHOLE_LINE:
        return anything(work.unknown)
    pieces = _pieces(found)
    if not found.free_symbols and isinstance(holes := WHOLE_LINE - found, sp.FiniteSet):
        return both(compare(work.unknown, "!=", work.recall(p.inf)) for p in _pieces(holes))
    return either(_piece_statement(work, piece) for piece in pieces)


def _piece_statement(work: Work, piece: sp.Set) -> Node:
    if isinstance(piece, sp.FiniteSet):
        return equation(work.unknown, work.recall(piece.args[0]))
    low, high = work.recall(piece.start), work.recall(piece.end)
    upper: Comparison = "<" if piece.right_open else "<="
    if piece.start == -sp.oo:
        return compare(work.unknown, upper, high)
    if piece.end == sp.oo:
        return compare(work.unknown, ">" if piece.left_open else ">=", low)
    return Relation((low, work.unknown, high), ("<" if piece.left_open else "<=", upper))


def in_intervals(work: Work, found: sp.Set) -> Node | None:
    """Write a set in interval notation, if it is made of intervals."""
    pieces = [] if found == sp.S.EmptySet else _pieces(found)
    if not pieces or not all(isinstance(piece, sp.Interval) for piece in pieces):
        return None
    written = tuple(
        Interval(work.recall(p.start), work.recall(p.end), bool(p.left_open), bool(p.right_open))
        for p in pieces
    )
    return Logic("in", (work.unknown, written[0] if len(written) == 1 else Logic("union", written)))
