"""Choose ranges that show a graph's telling points."""

from collections.abc import Sequence
from math import copysign, inf, isclose, isfinite, pi

from core.maths.plotting import contours, search
from core.maths.plotting.features import Kind, Survey, survey, without_repeats
from core.maths.plotting.floats import Function, function, surface
from core.maths.plotting.graphs import Range
from core.maths.plotting.scene import Explicit, Implicit, Scene, angles

_FARTHEST = 10_000
_FEW = 9  # telling points; a graph with more repeats itself, and is shown near the origin
_NEAR = 3.5


def choose_x(scene: Scene) -> Range:
    """Keep to the range that was asked for, and find whichever end of it was not."""
    low, high = scene.span
    if isfinite(low) and isfinite(high):
        return low, high
    left, right = _natural_x(scene)
    width = right - left
    if isfinite(low):
        return low, max(right, low + width / 2)
    if isfinite(high):
        return min(left, high - width / 2), high
    return left, right


def _natural_x(scene: Scene) -> Range:
    chosen = [*scene.in_view, *(x for x, _ in scene.points)]
    if scene.area:
        anchor = next(filter(isfinite, scene.area), 0)
        ends = [x if isfinite(x) else anchor + copysign(5, x) for x in scene.area]
        return padded(ends, least=0.5)
    if chosen and not scene.solving:
        return padded(chosen, least=3)
    if angles(scene) and scene.all_explicit:
        return _a_few_periods(scene)
    low, high = max(scene.span[0], -_FARTHEST), min(scene.span[1], _FARTHEST)
    found = survey(scene, search.widely(low, max(high, low + 1), 1200))
    xs = _places(found)
    if len(xs) > _FEW:
        xs = [x for x in xs if abs(x) <= _NEAR] or sorted(xs, key=abs)[:_FEW]
    xs += chosen + [x for x, _ in _outlines(scene)]
    xs = xs or [0]
    # A turn is lost in a wide view, but a line or an asymptote needs room to show its shape.
    close_up = not scene.all_explicit or any(f.kind is Kind.TURN for f in found.features)
    least = 4 if max(xs) - min(xs) < 1e-6 else 1 if close_up and not found.asymptotes else 3
    return _trimmed(scene, padded(xs, least))


def _places(found: Survey) -> list[float]:
    return search.distinct([*(f.point[0] for f in found.features), *found.asymptotes])


def _a_few_periods(scene: Scene) -> Range:
    """Show a period of the slowest wave each way, unless the fastest would then be a blur."""
    rates = [_rate(function(angle)) for angle in angles(scene)]
    half = 2 * pi / max(min(rates), max(rates) / 4)
    return -half, half


def _rate(angle: Function) -> float:
    """Say how fast an angle grows with x. One that is not linear gets a middling rate."""
    rate = angle(1) - angle(0)
    return abs(rate) if rate and isclose(angle(3) - angle(2), rate) else 2


def _outlines(scene: Scene) -> list[tuple[float, float]]:
    implicit = (shape for shape in scene.shapes if isinstance(shape, Implicit))
    return [point for shape in implicit for point in contours.outline(surface(shape.expression))]


def padded(values: Sequence[float], least: float) -> Range:
    """Leave room round some values, and take in zero if it is not far off."""
    low, high = min(values, default=0), max(values, default=0)
    if min(abs(low), abs(high)) <= max(2 * (high - low), 6):
        low, high = min(low, 0), max(high, 0)
    room = max(0.25 * (high - low), least)
    return low - room, high + room


def _trimmed(scene: Scene, span: Range) -> Range:
    """Slide a range off a side where nothing is defined, as for √x."""
    if not scene.all_explicit:
        return span
    functions = [function(shape.expression) for shape in scene.shapes]
    defined = [x for x in search.evenly(*span, 100) if any(isfinite(f(x)) for f in functions)]
    if not defined:
        return span
    (left, right), first, last = span, defined[0], defined[-1]
    if first > left and last == right:
        return max(left, min(first, 0) - 1), max(right, first + 7)
    if last < right and first == left:
        return min(left, last - 7), min(right, max(last, 0) + 1)
    return span


def choose_y(scene: Scene, across: Range, found: Survey) -> Range:
    """Show every telling point and most of each graph, but do not chase an asymptote."""
    inside = [f for f in without_repeats(found.features) if across[0] <= f.point[0] <= across[1]]
    telling = [f.point[1] for f in inside] + [y for _, y in _outlines(scene)]
    functions = [function(s.expression) for s in scene.shapes if isinstance(s, Explicit)]
    heights = [y for f in functions for x in search.evenly(*across, 201) if isfinite(y := f(x))]
    if scene.area:
        telling += [0, *(y for x in scene.area if isfinite(y := functions[0](x)) and abs(y) < 1e9)]
    telling = telling or [min(heights, key=abs, default=0)]
    low, high = min(telling), max(telling)
    has_asymptote = any(across[0] <= x <= across[1] for x in found.asymptotes)
    if heights and (scene.all_explicit or any(map(isfinite, scene.span))):
        beyond = sorted(max(low - y, y - high, 0) for y in heights)
        width = 4 * pi if scene.degrees else across[1] - across[0]
        reach = max(high - low, min(0.6 * width, 6), beyond[len(beyond) // 2])
        if all(map(isfinite, scene.span)) and not has_asymptote:
            reach = inf
        low = min(low, max(min(heights), low - reach))
        high = max(high, min(max(heights), high + reach))
    if min(abs(low), abs(high)) <= 2 * (high - low) or low == high:
        low, high = min(low, 0), max(high, 0)
    room = (0.25 if scene.shades_the_plane else 0.12) * (high - low) if high - low > 1e-9 else 2
    return low - room, high + room


def squared(across: Range, up: Range) -> tuple[Range, Range]:
    """Widen the narrower range to match the other, so that a circle looks round."""
    half = max(across[1] - across[0], up[1] - up[0]) / 2
    x, y = sum(across) / 2, sum(up) / 2
    return (x - half, x + half), (y - half, y + half)
