"""Curves that are traced as a parameter runs: x(t) and y(t), or r(θ)."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import cos, dist, isfinite, pi, sin

from core.maths import tree
from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import formula
from core.maths.plotting import labels, search, window
from core.maths.plotting.floats import X, function
from core.maths.plotting.graphs import Range
from core.maths.plotting.scene import MOST_CURVES, TRIGONOMETRIC, span_of
from core.maths.results import Curve, Marker, Plot, Point
from core.maths.tree import Apply, Call, Node, Relation, Var, variables

Path = Callable[[float], Point]
_SAMPLES = 720
_MOST_TURNS = 6


def parameter_of(statements: Sequence[Node]) -> Var | None:
    """Give the letter that runs along polar or parametric equations; None for anything else."""
    named = list(filter(None, map(_named, statements)))
    names = sorted(name for name, _ in named)
    letters = variables(tree.Group("list", tuple(body for _, body in named)))
    if set(names) == {"r"} and letters == [Var("theta")]:
        return letters[0]
    is_parametric = names == ["x", "y"] and len(letters) == 1 and letters[0].name not in names
    return letters[0] if is_parametric else None


def path_plot(statements: Sequence[Node]) -> Plot | None:
    """Draw polar or parametric equations, with any range among them; None for anything else."""
    if not (letter := parameter_of(statements)):
        return None
    named = [(s, *found) for s in statements if (found := _named(s))]
    names, bodies = [name for _, name, _ in named], [body for *_, body in named]
    parts = [function(tree.substitute(body, {letter: X})) for body in bodies]
    paths: dict[Node, Path]
    if "r" in names:
        paths = {s: _polar(r) for (s, *_), r in zip(named, parts, strict=True)}
    else:
        x, y = (parts[names.index(axis)] for axis in "xy")
        paths = {tree.Group("list", tuple(s for s, *_ in named)): lambda t: (x(t), y(t))}
    if len(paths) > MOST_CURVES:
        raise TooBig(f"I can draw up to {MOST_CURVES} curves at once.")
    spans = [span_of(s, letter) for s in statements if not _named(s)]
    if None in spans:
        return None
    turns = "r" in names or any(
        isinstance(p, Call) and p.name in TRIGONOMETRIC for body in bodies for p in tree.walk(body)
    )
    usual = (0, max(map(_period, paths.values()))) if turns else (-4, 4)
    low = max((span[0] for span in spans if span), default=usual[0])
    high = min((span[1] for span in spans if span), default=usual[1])
    width = usual[1] - usual[0]
    low, high = low if isfinite(low) else high - width, high if isfinite(high) else low + width
    if not low < high:
        raise CannotSolve("That range has nothing in it. Put the smaller number first.")
    return _plot(paths, (low, high), letter, marks_ends=bool(spans))


def _named(statement: Node) -> tuple[str, Node] | None:
    match statement:
        case Relation((Var(name) | Apply(name, (Var(),), 0, False), body), ("=",)):
            return name, body
    return None


def _polar(radius: Callable[[float], float]) -> Path:
    return lambda angle: (radius(angle) * cos(angle), radius(angle) * sin(angle))


def _period(path: Path) -> float:
    """Give the first whole number of turns after which a path repeats, or two for a spiral."""
    for turns in range(1, _MOST_TURNS + 1):
        if all(dist(path(t), path(t + 2 * pi * turns)) < 1e-6 for t in (0.3, 1.1, 2.9)):
            return 2 * pi * turns
    return 4 * pi


def _plot(paths: dict[Node, Path], span: Range, letter: Var, *, marks_ends: bool) -> Plot:
    traced = {
        name: [path(t) for t in search.evenly(*span, _SAMPLES)] for name, path in paths.items()
    }
    seen = [p for points in traced.values() for p in points if isfinite(p[0] + p[1])]
    if not seen:
        raise CannotSolve("I can't find any points on that graph to draw.")
    sizes = sorted(dist(p, (0, 0)) for p in seen)
    typical = sizes[3 * len(sizes) // 4]
    reach = sizes[-1] if sizes[-1] < 5 * typical else 2.5 * typical  # do not chase an asymptote
    near = [p for p in seen if dist(p, (0, 0)) <= reach]
    across, up = (window.padded([p[axis] for p in near], least=0.5) for axis in (0, 1))
    if 0.2 < (across[1] - across[0]) / (up[1] - up[0]) < 5:
        across, up = window.squared(across, up)
    curves = tuple(
        Curve(formula(name), _pieces(points, 3 * reach)) for name, points in traced.items()
    )
    ends = [
        p for points in traced.values() for p in (points[0], points[-1]) if marks_ends and p in near
    ]
    ends = [(labels.snap(x), labels.snap(y)) for x, y in ends]
    markers = tuple(Marker(p, labels.coordinates(p, "")) for p in dict.fromkeys(ends))
    low, high = map(labels.number, span)
    runs = f"as {formula(letter).text} runs from {low} to {high}"
    return Plot(
        across,
        up,
        curves,
        f"The path of {' and '.join(c.label.text for c in curves)}, {runs}.",
        markers,
    )


def _pieces(points: Sequence[Point], reach: float) -> tuple[tuple[Point, ...], ...]:
    runs = groupby(points, key=lambda p: dist(p, (0, 0)) <= reach)
    return tuple(
        tuple((float(f"{x:.5g}"), float(f"{y:.5g}")) for x, y in run)
        for shows, run in runs
        if shows
    )
