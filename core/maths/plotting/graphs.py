"""The graph of y = f(x): where it breaks, and the pieces in between."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import isclose, isfinite, isinf, isnan, nan

from core.maths.plotting import search
from core.maths.plotting.floats import Function, function, links, minus
from core.maths.plotting.labels import snap
from core.maths.results import Point
from core.maths.symbolic import restrictions
from core.maths.tree import Call, Const, Div, Mul, Node, variables, walk

Range = tuple[float, float]

_SAMPLES = 400


@dataclass(frozen=True)
class Break:
    """A hole, jump, asymptote or end: the limits on each side, and the value (each may be nan)."""

    x: float
    left: float
    value: float
    right: float

    @property
    def is_asymptote(self) -> bool:
        return isinf(self.left) or isinf(self.right)

    @property
    def open_ends(self) -> list[float]:
        """List the heights that the graph comes up to here, and does not reach."""
        ends: list[float] = []
        for limit in (self.left, self.right):
            if isfinite(limit) and not any(_level(limit, y) for y in (self.value, *ends)):
                ends.append(limit)
        return ends


def breaks(expression: Node, grid: Sequence[float]) -> list[Break]:
    """Find the breaks from how the expression is written, so that none hides between samples."""
    f = function(expression)
    undefined: dict[float, bool] = {}
    for guard, strict in _guards(expression):
        for x in search.zeros(function(guard), grid):
            x = next((known for known in undefined if abs(known - x) < 1e-7), x)
            undefined[x] = undefined.get(x, False) or strict
    found = [_break(f, x, is_undefined) for x, is_undefined in sorted(undefined.items())]
    return [at for at in found if not (_level(at.left, at.value) and _level(at.value, at.right))]


def levels(expression: Node) -> list[float]:
    """Find the heights that a graph settles towards, far to the left and far to the right."""
    f, found = function(expression), []
    for side in (-1, 1):
        far = [f(side * x) for x in (1.3e8, 3.7e9, 1.1e11)]
        if any(map(isnan, far)):  # an exponential overflows long before that
            far = [f(side * x) for x in (41.3, 53.7, 67.1)]
        is_flat = all(isclose(f(side * x), far[-1], abs_tol=1e-12) for x in (2.3, 3.1, 7.7))
        if all(isclose(y, far[-1], abs_tol=1e-4) for y in far) and not is_flat:
            found.append(round(far[-1], 5) + 0.0)
    return sorted(set(found))


def _guards(expression: Node) -> Iterator[tuple[Node, bool]]:
    """Yield what is zero wherever the graph may break, and whether it has no value there."""
    for restriction in restrictions(expression):
        for link in links(restriction):
            yield minus(*link.sides), link.signs[0] in ("!=", "<", ">")
    for node in filter(variables, walk(expression)):
        match node:
            case Call("sign", (arg,)):
                yield arg, False
            case Call("floor" | "ceil", (arg,)):
                yield _zero_at_integers(arg), False
            case Call("mod", (arg, modulus)):
                yield _zero_at_integers(Div(arg, modulus)), False


def _zero_at_integers(node: Node) -> Node:
    return Call("sin", (Mul((Const("pi"), node)),))


def _break(f: Function, x: float, undefined: bool) -> Break:
    left, right = search.approach(f, x, -1), search.approach(f, x, 1)
    value = nan if undefined else f(x)
    if not undefined and isnan(left) != isnan(right):
        # An end such as √2, which a float misses by enough to spoil the value there.
        limit = right if isnan(left) else left
        value = value if x == round(x, 2) and isfinite(value) else limit
        left, right = (left, value) if isnan(left) else (value, right)
    return Break(x, left, snap(value), right)


def _level(a: float, b: float) -> bool:
    return isclose(a, b, rel_tol=1e-3, abs_tol=1e-3)


def pieces(f: Function, cuts: Sequence[Break], across: Range, up: Range) -> list[list[Point]]:
    """Sample a graph in pieces that stop at each break. Heights far out of view are clamped."""
    inside = [at for at in cuts if across[0] <= at.x <= across[1]]
    ends = [Break(x, f(x), f(x), f(x)) for x in across]
    grid = search.evenly(*across, _SAMPLES)
    height = up[1] - up[0]
    floor, ceiling = up[0] - 50 * height, up[1] + 50 * height
    found = []
    for start, stop in pairwise([ends[0], *inside, ends[1]]):
        if stop.x - start.x < 1e-9:
            continue
        step = min(grid[1] - grid[0], (stop.x - start.x) / 2)
        near = [x for k in (0.02, 0.1, 0.4) for x in (start.x + k * step, stop.x - k * step)]
        xs = sorted([*near, *(x for x in grid if start.x + 1e-9 < x < stop.x - 1e-9)])
        points = [(start.x, start.right), *((x, f(x)) for x in xs), (stop.x, stop.left)]
        for undefined, run in groupby(points, key=lambda point: isnan(point[1])):
            if not undefined:
                found.append([(x, min(max(y, floor), ceiling)) for x, y in run])
    return [piece for piece in found if len(piece) > 1]
