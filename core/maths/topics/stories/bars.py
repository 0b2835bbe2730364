"""The bar model of a story whose last step joins parts into a whole, or takes them from it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from core.maths.build import terms_of, unsigned
from core.maths.diagrams import Diagram, Label, Stroke
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.situations.links import Values
from core.maths.symbolic import to_sympy
from core.maths.tree import Neg, Node, children

WIDTH, HEIGHT = 10.0, 1.2
MOST_PARTS = 5
THINNEST = 0.06  # of the whole, for a label to fit


def bar_model(lines: Sequence[Node], values: Values) -> Diagram | None:
    """Draw a + b = c, however it is arranged, to scale."""
    sides: tuple[list[Node], list[Node]] = ([], [])
    for place, side in enumerate(children(lines[-1])):
        for term in terms_of(side):
            sides[place ^ isinstance(term, Neg)].append(unsigned(term))
    whole, parts = sorted(sides, key=len)
    if len(whole) != 1 or not 2 <= len(parts) <= MOST_PARTS:
        return None
    numbers = {to_sympy(letter): value for letter, value in values.items()}
    total, *sizes = (float(to_sympy(term).xreplace(numbers)) for term in (*whole, *parts))
    if total <= 0 or min(sizes) < THINNEST * total:
        return None
    edges = [round(WIDTH * size / total, 3) for size in accumulate(sizes, initial=0.0)]
    spans = list(pairwise(edges))
    boxes = (((a, 0.0), (b, 0.0), (b, HEIGHT), (a, HEIGHT), (a, 0.0)) for a, b in spans)
    low, high = HEIGHT + 0.2, HEIGHT + 0.5
    bracket = Stroke(((0, low), (0, high), (WIDTH, high), (WIDTH, low)), "thin")
    labels = (
        Label(((a + b) / 2, HEIGHT / 2), plain(part))
        for (a, b), part in zip(spans, parts, strict=True)
    )
    return Diagram(
        f"A bar for {plain(whole[0])}, split into {in_words(map(plain, parts))}.",
        (*(Stroke(box, filled=True) for box in boxes), bracket),
        (*labels, Label((WIDTH / 2, high), plain(whole[0]), (0, 1))),
    )
