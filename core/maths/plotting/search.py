"""Find where a function is zero, turns, or heads for a limit."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import asinh, copysign, inf, isfinite, isnan, nan, sinh

from core.maths.plotting.floats import Function
from core.maths.plotting.labels import snap

_HALVINGS = 48
_TOUCHING = 1e-10  # a turning point this near the axis is a repeated root


def evenly(low: float, high: float, count: int) -> list[float]:
    """Space count + 1 points across a range."""
    return [*(low + (high - low) * i / count for i in range(count)), high]


def widely(low: float, high: float, count: int) -> list[float]:
    """Space points closely near zero, and ever more thinly away from it."""
    return [low, *(sinh(t) for t in evenly(asinh(low), asinh(high), count)[1:-1]), high]


def edge(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Find the last place where a test holds, between one where it does and one where not."""
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside


def zeros(f: Function, grid: Sequence[float]) -> list[float]:
    """Find where a function crosses or touches zero. A stretch along the axis does not count."""
    turning = turns(f, grid)
    found = [x for x in turning if abs(f(x)) < _TOUCHING]
    xs = sorted({*grid, *turning})
    ys = [f(x) for x in xs]
    for i, (x, y) in enumerate(zip(xs, ys, strict=True)):
        if y == 0 and ys[max(i - 1, 0) : i + 2].count(0) == 1:
            found.append(x)
    for (a, fa), (b, fb) in pairwise(zip(xs, ys, strict=True)):
        if fa * fb < 0:
            found += _crossing(f, a, b)
    found += [x for x in (xs[0], xs[-1]) if abs(f(x)) < 1e-12 < abs(f(x + 1e-3) - f(x - 1e-3))]
    return distinct(map(snap, found))


def _crossing(f: Function, a: float, b: float) -> list[float]:
    """Find the root at a change of sign. There is none at a jump or an asymptote."""
    sign = copysign(1, f(a))
    x = (edge(lambda x: f(x) * sign > 0, a, b) + edge(lambda x: f(x) * sign < 0, b, a)) / 2
    return [x] if abs(f(x)) < 1e-3 * abs(f(x - (b - a) / 3)) else []


def turns(f: Function, grid: Sequence[float]) -> list[float]:
    """Find the peaks and troughs. The top of an asymptote may be among them."""
    ys = [f(x) for x in grid]
    found = []
    for i in range(1, len(grid) - 1):
        rise, fall = ys[i] - ys[i - 1], ys[i] - ys[i + 1]
        if fall == 0 and i + 2 < len(grid):  # two samples level with each other, either side of it
            fall = ys[i] - ys[i + 2]
        if rise * fall > 0 and min(abs(rise), abs(fall)) > 1e-12 * abs(ys[i]) + 1e-14:
            sign, low, high = copysign(1, rise), grid[i - 1], grid[i + 1]
            x, aside = _peak(f, sign, low, high), (high - low) / 50
            if all(sign * f(x) >= sign * f(x + step) for step in (-aside, aside)):
                found.append(x)
    return distinct(map(snap, found))


def _peak(f: Function, sign: float, low: float, high: float) -> float:
    """Take the middle of the flat top, which rounding leaves far wider than the peak itself."""
    a, b = low, high
    for _ in range(_HALVINGS):
        left, right = a + 0.45 * (b - a), b - 0.45 * (b - a)
        a, b = (left, b) if sign * f(left) < sign * f(right) else (a, right)
    top = f(a)

    def level(x: float) -> bool:
        return abs(f(x) - top) <= 1e-11 * max(abs(top), 1e-3)

    return (edge(level, a, low) + edge(level, a, high)) / 2


def approach(f: Function, x: float, side: int) -> float:
    """Estimate a one-sided limit: a number, ±inf, or nan if there is none."""
    ys = [f(x + side * distance) for distance in (1e-2, 1e-3, 1e-4, 1e-5)]
    if any(map(isnan, ys)):
        known = [y for y in (f(x + side * 0.1), *ys) if isfinite(y)]
        return copysign(inf, known[-1]) if known and abs(known[-1]) > 1e30 else nan
    first, second, third = (b - a for a, b in pairwise(ys))
    if first * second > 0 < second * third and abs(third) > 0.7 * abs(second) > 0.4 * abs(first):
        return copysign(inf, third)
    if abs(second) > max(0.7 * abs(first), 1e-6) or abs(third) > max(0.7 * abs(second), 1e-3):
        return nan
    # Aitken's extrapolation, from as close in as rounding has not spoilt the values.
    spoilt = abs(third) > 0.7 * abs(second) or second * third < 0
    y, step, before = (ys[2], second, first) if spoilt else (ys[3], third, second)
    limit = y - step**2 / (step - before) if abs(step) < 0.7 * abs(before) else y
    return round(limit, 2) if abs(limit - round(limit, 2)) < 2e-5 else snap(limit)


def stretches(holds: Callable[[float], bool], grid: Sequence[float]) -> list[tuple[float, float]]:
    """Find the intervals on which a test holds."""
    truth = [holds(x) for x in grid]
    ends = [grid[0]] if truth[0] else []
    for (a, here), (b, there) in pairwise(zip(grid, truth, strict=True)):
        if here != there:
            ends.append(edge(holds, a, b) if here else edge(holds, b, a))
    ends += [grid[-1]] if truth[-1] else []
    return list(zip(ends[::2], ends[1::2], strict=True))


def distinct(values: Iterable[float]) -> list[float]:
    """Sort values, keeping one of any that are all but equal."""
    kept: list[float] = []
    for value in sorted(values):
        if not kept or value - kept[-1] > 1e-5:
            kept.append(value)
    return kept
