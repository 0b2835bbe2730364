"""The points on a graph that are worth marking."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import combinations
from math import isclose, isfinite, isnan

from core.maths.plotting import graphs, search
from core.maths.plotting.floats import Y, function, minus, surface
from core.maths.plotting.labels import snap
from core.maths.plotting.scene import Explicit, Implicit, Scene
from core.maths.results import Point
from core.maths.tree import Node, substitute, variables


class Kind(Enum):
    """Why a point matters, most telling first. Each value introduces such points in words."""

    HOLE = "There is a gap at"
    CHOSEN = "A point is marked at"
    MEETING = "They meet at"
    ROOT = "It meets the horizontal axis at"
    TURN = "It turns at"
    END = "It has an end at"
    INTERCEPT = "It meets the vertical axis at"


@dataclass(frozen=True)
class Feature:
    kind: Kind
    point: Point


@dataclass(frozen=True)
class Survey:
    """What a search along the x-axis found."""

    features: list[Feature]
    breaks: dict[Explicit, list[graphs.Break]]

    @property
    def asymptotes(self) -> list[float]:
        every = (at for breaks in self.breaks.values() for at in breaks)
        return search.distinct(at.x for at in every if at.is_asymptote)


def survey(scene: Scene, grid: Sequence[float]) -> Survey:
    """Search a scene for its breaks and its telling points."""
    explicit = [shape for shape in scene.shapes if isinstance(shape, Explicit)]
    breaks = {shape: graphs.breaks(shape.expression, grid) for shape in explicit}
    solution = Kind.MEETING if scene.shapes[1:] else Kind.ROOT
    found = [Feature(solution if scene.solving else Kind.CHOSEN, point) for point in scene.points]
    for graph in explicit:
        found += _at_breaks(breaks[graph])
    if not scene.comparing:
        found += _meetings(scene, breaks, grid)
    for shape in scene.shapes:
        found += _own_points(shape, breaks, grid)
    return Survey(found, breaks)


def without_repeats(features: Sequence[Feature]) -> list[Feature]:
    """Keep the most telling name for each point, in order of kind and then left to right."""
    kept: list[Feature] = []
    for feature in sorted(features, key=lambda f: (list(Kind).index(f.kind), f.point)):
        if not any(_same(feature.point, other.point) for other in kept):
            kept.append(feature)
    return kept


def upright_at(shape: Implicit, grid: Sequence[float]) -> list[float]:
    """Give the x of a shape that is an upright line, and nothing for any other."""
    return [] if Y in variables(shape.expression) else _zeros(shape.expression, grid)


def _same(a: Point, b: Point) -> bool:
    return all(map(partial(isclose, abs_tol=1e-4), a, b))


def _zeros(
    expression: Node, grid: Sequence[float], breaks: Sequence[graphs.Break] = ()
) -> list[float]:
    """Find zeros, among them any at the very end of a graph, as that of √x is."""
    f = function(expression)
    return search.zeros(f, grid) + [at.x for at in breaks if abs(f(at.x)) < 1e-7]


def _at_breaks(breaks: list[graphs.Break]) -> Iterator[Feature]:
    for at in breaks:
        yield from (Feature(Kind.HOLE, (at.x, y)) for y in at.open_ends)
        if isfinite(at.value):
            yield Feature(Kind.END, (at.x, at.value))


def _on_graph(
    kind: Kind, shape: Explicit, xs: Sequence[float], breaks: Sequence[graphs.Break]
) -> Iterator[Feature]:
    """Make features of the places that are clear of gaps, where a search is easily fooled."""
    f = function(shape.expression)
    for x in xs:
        if isfinite(f(x)) and all(abs(x - at.x) > 1e-3 for at in breaks if isnan(at.value)):
            yield Feature(kind, (x, 0.0 if kind is Kind.ROOT else snap(f(x))))


def _meetings(
    scene: Scene, breaks: dict[Explicit, list[graphs.Break]], grid: Sequence[float]
) -> Iterator[Feature]:
    for pair in combinations(scene.shapes, 2):
        one, other = sorted(pair, key=lambda shape: isinstance(shape, Implicit))
        if isinstance(one, Implicit):
            continue  # two implicit curves meet where they are traced
        if isinstance(other, Explicit):
            gap, cuts = minus(one.expression, other.expression), breaks[one] + breaks[other]
        else:
            gap, cuts = substitute(other.expression, {Y: one.expression}), breaks[one]
        yield from _on_graph(Kind.MEETING, one, _zeros(gap, grid, cuts), cuts)


def _own_points(
    shape: Explicit | Implicit,
    breaks: dict[Explicit, list[graphs.Break]],
    grid: Sequence[float],
) -> Iterator[Feature]:
    if isinstance(shape, Implicit):
        yield from _intercepts(shape, grid)
        return
    roots = _zeros(shape.expression, grid, breaks[shape])
    yield from _on_graph(Kind.ROOT, shape, roots, breaks[shape])
    turns = search.turns(function(shape.expression), grid)
    yield from _on_graph(Kind.TURN, shape, turns, breaks[shape])
    yield from _on_graph(Kind.INTERCEPT, shape, [0.0], breaks[shape])


def _intercepts(shape: Implicit, grid: Sequence[float]) -> Iterator[Feature]:
    f = surface(shape.expression)
    for x in search.zeros(lambda x: f(x, 0), grid):
        yield Feature(Kind.ROOT, (x, 0.0))
    for y in search.zeros(lambda y: f(0, y), search.widely(-1000, 1000, 400)):
        yield Feature(Kind.INTERCEPT, (0.0, y))
