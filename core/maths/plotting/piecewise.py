"""A function that is defined in pieces, with a full or a hollow dot at the end of each."""

from math import isfinite

from core.maths import tree
from core.maths.errors import CannotSolve
from core.maths.notation import formula
from core.maths.numeric import holds_at
from core.maths.plotting import graphs, labels, search, window
from core.maths.plotting.floats import CANNOT_DRAW, X, constant, function
from core.maths.plotting.scene import span_of
from core.maths.requests.cases import Cases
from core.maths.results import Curve, Formula, Marker, Plot
from core.maths.tree import Node, Relation, Var, equation, substitute, variables


def label_of(name: Node, body: Node, where: Node) -> Formula:
    return formula(tree.Group("list", (equation(name, body), where)))


def _spans(where: Node, letter: Var) -> list[graphs.Range]:
    match where:
        case Relation((Var(), value), ("=",)):
            return [(constant(value), constant(value))]
        case Relation((Var(), value), ("!=",)):
            return [(-float("inf"), constant(value)), (constant(value), float("inf"))]
    if (span := span_of(where, letter)) is None:
        raise CannotSolve(CANNOT_DRAW)
    return [span]


def piecewise_plot(cases: Cases) -> Plot:
    letters = variables(tree.Group("list", tuple(node for piece in cases.pieces for node in piece)))
    if len(letters) != 1:
        raise CannotSolve("A graph has room for two letters. Give the others a value.")
    parts = [(substitute(body, {letters[0]: X}), where) for body, where in cases.pieces]
    spans = [_spans(where, letters[0]) for _, where in parts]
    across = window.padded([x for each in spans for span in each for x in span if isfinite(x)], 3)
    dots: dict[tuple[float, float], bool] = {}
    heights: list[float] = []
    shown = [[(max(a, across[0]), min(b, across[1])) for a, b in each] for each in spans]
    for (body, where), whole, each in zip(parts, spans, shown, strict=True):
        f = function(body)
        heights += [y for span in each for x in search.evenly(*span, 40) if isfinite(y := f(x))]
        for x, side in ((x, side) for span in whole for x, side in zip(span, (1, -1), strict=True)):
            if isfinite(x) and isfinite(
                y := f(x) if isfinite(f(x)) else search.approach(f, x, side)
            ):
                is_in = holds_at(where, {letters[0].name: x}) is True
                place = (x, labels.snap(y))
                dots[place] = dots.get(place, False) or is_in
    heights.sort()
    trim = len(heights) // 10
    up = window.padded([*heights[trim : len(heights) - trim], *(y for _, y in dots)], 1)
    curves = []
    for (body, where), (written, _), each in zip(parts, cases.pieces, shown, strict=True):
        cuts = graphs.breaks(body, search.evenly(*across, 600))
        drawn = (
            p for a, b in each if a < b for p in graphs.pieces(function(body), cuts, (a, b), up)
        )
        rounded = tuple(tuple((round(x, 5), round(y, 5)) for x, y in piece) for piece in drawn)
        curves.append(Curve(label_of(cases.name, written, where), rounded))
    markers = tuple(Marker(p, labels.coordinates(p, ""), not is_in) for p, is_in in dots.items())
    ends = (f" {m.label} is {'left out' if m.hollow else 'included'}." for m in markers)
    words = f"The graph of {'; '.join(curve.label.text for curve in curves)}.{''.join(ends)}"
    return Plot(across, up, tuple(curves), words, markers, x_label=letters[0].name)
