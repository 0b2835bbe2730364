"""A set of real numbers, drawn on a number line."""

import sympy as sp

from core.maths.diagrams import Diagram, Dot, Label, Stroke
from core.maths.notation import plain
from core.maths.symbolic import from_sympy

MOST_ENDS = 6
MOST_TICKS = 14
WIDTH, MARGIN, HEIGHT, TICK = 10.0, 2.0, 0.6, 0.12


def number_line(found: sp.Set) -> Diagram | None:
    """Draw each interval above the line, to scale. An end that is left out is hollow."""
    pieces = found.args if isinstance(found, sp.Union) else (found,)
    if found.free_symbols or not all(isinstance(p, sp.Interval | sp.FiniteSet) for p in pieces):
        return None
    ends = sorted({end for piece in pieces for end in piece.boundary if end.is_finite})
    if not 0 < len(ends) <= MOST_ENDS:
        return None
    low, span = float(ends[0]), float(ends[-1] - ends[0])
    scale, start = (WIDTH / span, 0.0) if span else (MARGIN, WIDTH / 2)
    left, right = -MARGIN, WIDTH + MARGIN

    def place(value: sp.Expr) -> float:
        return round(min(max(start + (float(value) - low) * scale, left), right), 3)

    strokes = [Stroke(((start, 0), (edge, 0)), "arrow") for edge in (left - 0.5, right + 0.5)]
    for piece in (piece for piece in pieces if isinstance(piece, sp.Interval)):
        near, far = (piece.end, piece.start) if piece.start.is_infinite else piece.args[:2]
        bar = ((place(near), HEIGHT), (place(far), HEIGHT))
        strokes.append(Stroke(bar, "arrow" if far.is_infinite else "solid"))
    marks = list(ends)
    if 0 < (right - left) / scale <= MOST_TICKS:
        first = int(sp.ceiling(low + (left - start) / scale))
        wholes = (sp.S(n) for n in range(first, first + int((right - left) / scale) + 1))
        marks += [n for n in wholes if all(abs(place(n) - place(end)) > 0.8 for end in ends)]
    marks = [mark for mark in marks if left < place(mark) < right]
    strokes += [Stroke(((place(n), -TICK), (place(n), TICK)), "thin") for n in marks]
    labels = tuple(Label((place(n), -TICK), plain(from_sympy(n)), (0, -1)) for n in marks)
    dots = tuple(Dot((place(end), HEIGHT), hollow=end not in found) for end in ends)
    told = "A number line of the solutions. A filled end is included, and a hollow one is not."
    return Diagram(told, tuple(strokes), labels, dots)
