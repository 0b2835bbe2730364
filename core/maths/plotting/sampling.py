"""Turn a scene into the points that draw it."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import floor, isfinite, log10
from typing import Literal

from core.maths.errors import CannotSolve
from core.maths.plotting import contours, graphs, labels, search, window
from core.maths.plotting.features import Feature, Kind, Survey, survey, upright_at, without_repeats
from core.maths.plotting.floats import function, links, minus, predicate, surface
from core.maths.plotting.graphs import Range
from core.maths.plotting.scene import Explicit, Implicit, Scene, Shape, angles
from core.maths.results import Curve, Marker, Plot, Point
from core.maths.tree import Const, Relation, walk

_MOST_LABELS = 6
_MOST_MARKERS = 24

_Pieces = list[list[Point]]


def sample(scene: Scene) -> Plot:
    """Choose a window on a scene, and sample all that shows in it."""
    across = window.choose_x(scene)
    found = survey(scene, search.evenly(*across, 600))
    up = window.choose_y(scene, across, found)
    implicit = [shape for shape in scene.shapes if isinstance(shape, Implicit)]
    if implicit and not any(map(isfinite, scene.span)):
        across, up = window.squared(across, up)
        found = survey(scene, search.evenly(*across, 600))
    pieces = {shape: _pieces(shape, found, across, up) for shape in scene.shapes}
    if not any(pieces.values()):
        raise CannotSolve("I can't find any points on that graph to draw.")
    met = [
        Feature(Kind.MEETING, point)
        for one, other in combinations(implicit, 2)
        for point in contours.meetings(
            surface(one.expression), surface(other.expression), pieces[one]
        )
    ]
    features = _worth_marking(scene, [*found.features, *met], across, up)
    levels = [y for y in _levels(scene) if up[0] <= y <= up[1]]
    return Plot(
        across,
        up,
        tuple(Curve(s.label, _rounded(pieces[s], across, up), s.dashed) for s in scene.shapes),
        _description(scene, features, found.asymptotes, levels),
        _markers(scene, features),
        _rounded(_shading(scene, found, across, up), across, up),
        tuple(found.asymptotes),
        x_label=scene.axes[0].name,
        y_label=scene.axes[1].name,
        angles=_angle_unit(scene, across),
        horizontal_asymptotes=tuple(levels),
    )


def _levels(scene: Scene) -> list[float]:
    is_one_graph = len(scene.shapes) == 1 and scene.all_explicit and not scene.solving
    return graphs.levels(scene.shapes[0].expression) if is_one_graph else []


def _pieces(shape: Shape, found: Survey, across: Range, up: Range) -> _Pieces:
    if isinstance(shape, Explicit):
        return graphs.pieces(function(shape.expression), found.breaks[shape], across, up)
    if upright := upright_at(shape, search.evenly(*across, 100)):
        return [[(x, y) for y in search.evenly(*up, 100)] for x in upright]
    return contours.trace(surface(shape.expression), across, up)


def _worth_marking(
    scene: Scene, found: Sequence[Feature], across: Range, up: Range
) -> list[Feature]:
    """Keep to what was asked: with several curves or an equation, where they meet."""
    kinds = set(Kind)
    if len(scene.shapes) > 1 or scene.solving or scene.area:
        kinds = {Kind.HOLE, Kind.CHOSEN, Kind.MEETING}
        if len(scene.shapes) == 1:
            kinds |= {Kind.ROOT, Kind.INTERCEPT} if scene.shades_the_plane else {Kind.ROOT}
    slack = 1e-9
    return [
        feature
        for feature in without_repeats([f for f in found if f.kind in kinds])
        if across[0] - slack <= feature.point[0] <= across[1] + slack
        and up[0] <= feature.point[1] <= up[1]
        and all(abs(feature.point[0] - x) > slack for x in scene.left_out)
    ]


def _markers(scene: Scene, features: list[Feature]) -> tuple[Marker, ...]:
    """Mark the features. Where there are many, label only the most telling, near the origin."""
    ranked = sorted(features, key=lambda f: (list(Kind).index(f.kind), abs(f.point[0] - 1e-6)))
    ranked = ranked[:_MOST_MARKERS]
    labelled = ranked if len(ranked) <= _MOST_LABELS else ranked[:3]
    return tuple(
        Marker(f.point, _place(scene, f) if f in labelled else "", _is_left_out(scene, f))
        for f in features
        if f in ranked
    )


def _is_left_out(scene: Scene, feature: Feature) -> bool:
    """Say whether a point is a hole, or is on the edge of a strict inequality."""
    if scene.shaded is None or feature.kind not in (Kind.ROOT, Kind.MEETING, Kind.INTERCEPT):
        return feature.kind is Kind.HOLE
    strict = (link for link in _comparisons(scene) if link.signs[0] in ("<", ">"))
    return any(abs(surface(minus(*link.sides))(*feature.point)) < 1e-6 for link in strict)


def _comparisons(scene: Scene) -> list[Relation]:
    parts = walk(scene.shaded) if scene.shaded else ()
    return [link for part in parts if isinstance(part, Relation) for link in links(part)]


def _shading(scene: Scene, found: Survey, across: Range, up: Range) -> _Pieces:
    if scene.area:
        (curve, *_), (start, end) = found.breaks, sorted(scene.area)
        between = max(start, across[0]), min(end, across[1])
        tops = graphs.pieces(function(curve.expression), found.breaks[curve], between, up)
        return [[(top[0][0], 0), *top, (top[-1][0], 0)] for top in tops]
    if scene.shaded is None:
        return []
    holds, grid = predicate(scene.shaded), search.evenly(*across, 600)
    if scene.shades_the_plane:
        implicit = (shape for shape in scene.shapes if isinstance(shape, Implicit))
        edges = [x for shape in implicit for x in upright_at(shape, grid)]
        return contours.regions(holds, across, up, edges)
    bands = search.stretches(lambda x: holds(x, 0), grid)
    return [[(a, up[0]), (b, up[0]), (b, up[1]), (a, up[1])] for a, b in bands]


def _rounded(
    pieces: Iterable[list[Point]], across: Range, up: Range
) -> tuple[tuple[Point, ...], ...]:
    """Drop digits that no screen could show, because a plot is stored and sent as JSON."""
    x_places, y_places = (5 - floor(log10(high - low)) for low, high in (across, up))
    return tuple(tuple((round(x, x_places), round(y, y_places)) for x, y in p) for p in pieces)


def _angle_unit(scene: Scene, across: Range) -> Literal["radians", "degrees"] | None:
    if scene.degrees:
        return "degrees"
    holds_pi = any(Const("pi") in walk(shape.expression) for shape in scene.shapes)
    whole_ends = all(end == round(end) for end in across)
    return "radians" if angles(scene) and not holds_pi and not whole_ends else None


def _place(scene: Scene, feature: Feature) -> str:
    return labels.coordinates(feature.point, "°" if scene.degrees else "")


def _description(
    scene: Scene, features: list[Feature], asymptotes: list[float], levels: list[float]
) -> str:
    """Say what the picture shows."""
    *others, last = (shape.label.text for shape in scene.shapes)
    subject = f"graphs of {', '.join(others)} and {last}" if others else f"graph of {last}"
    sentences = [f"The {subject}."]
    for kind in Kind:
        if places := [_place(scene, feature) for feature in features if feature.kind is kind]:
            sentences.append(f"{kind.value} {_listed(places)}.")
    if asymptotes:
        lines = [f"{scene.axes[0].name} = {labels.number(x)}" for x in asymptotes]
        sentences.append(f"It has an asymptote at {_listed(lines)}.".replace("= ≈", "≈ "))
    if levels:
        lines = [f"{scene.axes[1].name} = {labels.number(y)}" for y in levels]
        sentences.append(f"Far out, it levels off towards {_listed(lines)}.".replace("= ≈", "≈ "))
    if scene.area:
        sentences.append("The area between the graph and the axis is shaded between the limits.")
    elif scene.shaded:
        sentences.append("The part where the inequality holds is shaded.")
    return " ".join(sentences)


def _listed(items: list[str]) -> str:
    return ", ".join(items[:_MOST_LABELS]) + (" and more" if len(items) > _MOST_LABELS else "")
