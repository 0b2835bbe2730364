"""Find the zeros that algebra cannot, by walking along the number line."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

import mpmath

from core.maths import tree
from core.maths.equivalence.roots import DIGITS
from core.maths.numeric import Scalar, value_at
from core.maths.numeric.scalars import Value
from core.maths.tree import Node

WAVES = frozenset({"sin", "cos", "tan", "sec", "csc", "cot"})
STEPPED = frozenset({"floor", "ceil", "sign", "mod", "min", "max"})  # zero along whole stretches
STEP = 0.0613  # no multiple of it is a tidy number, so no zero falls on the grid itself
STEPS_EACH_WAY = 120
DEGREES_PER_RADIAN = 57
CLOSE = 1e-7
Curve = Callable[[Scalar], Scalar | None]


def scan(expression: Node, name: str, known: Sequence[Scalar]) -> Iterator[Scalar | None]:
    """Yield the zeros that are not yet known, and None for each that cannot be pinned down."""
    values = _remembered(expression, name)

    def curve(x: Scalar) -> Scalar | None:
        value = values(x)
        if value is None or isinstance(value, tuple | mpmath.mpc):
            return None
        return _float(value)

    marks = [_float(x) for x in known if not isinstance(x, mpmath.mpc)]
    grid = _grid(expression, marks)
    heights = [curve(x) for x in grid]
    if _calls(expression) & STEPPED or all(height is None for height in heights):
        yield None
        yield from [x for x, height in zip(grid, heights, strict=True) if height == 0][::8]
    for low, high in _brackets(grid, heights):
        if any(low <= mark <= high and not curve(mark) for mark in marks):
            continue
        with mpmath.workdps(DIGITS):
            found = list(_pin_down(curve, low, high))
        yield from found


@lru_cache(maxsize=16)
def _remembered(expression: Node, name: str) -> Callable[[Scalar], Value | None]:
    """Keep a curve's values: a line is compared with the one before, the next and the answer."""
    return lru_cache(maxsize=2048, typed=True)(lambda x: value_at(expression, {name: x}))


def _calls(expression: Node) -> set[str]:
    """Name the functions that are applied to the unknown."""
    parts = tree.walk(expression)
    return {part.name for part in parts if isinstance(part, tree.Call) and tree.variables(part)}


def _float(value: Scalar) -> Scalar:
    if isinstance(value, Fraction):
        return mpmath.mpf(value.numerator) / value.denominator
    return value


def _grid(expression: Node, marks: list[Scalar]) -> list[Scalar]:
    """Step evenly near zero, crowd round each known mark, and stride far out unless it repeats."""
    calls = _calls(expression)
    step = STEP * (DEGREES_PER_RADIAN if "degrees" in calls else 1)
    grid = {(k + 0.37) * step for k in range(-STEPS_EACH_WAY, STEPS_EACH_WAY)}
    if calls & WAVES:
        offsets = [1.1e-3]
    else:
        offsets = [1.1 * 10.0**power for power in (-12, -8, -5, -3, -2, -1, 0)]
        far = [*(7.3 * 1.4**k for k in range(24)), *(1.1 * 10.0**k for k in (5, 6, 8, 12, 20, 40))]
        grid |= {sign * x for x in far for sign in (1, -1)}
    grid |= {float(m) + sign * d for m in (0, *marks[:12]) for d in offsets for sign in (1, -1)}
    return [mpmath.mpf(x) for x in sorted(grid)]


def _brackets(grid: list[Scalar], heights: list[Scalar | None]) -> Iterator[tuple[Scalar, Scalar]]:
    """Yield each stretch in which the curve crosses the axis, or dips as if to touch it."""
    for i in range(1, len(grid)):
        before, here = heights[i - 1], heights[i]
        after = heights[i + 1] if i + 1 < len(grid) else None
        if not before or not here:
            continue
        if before * here < 0:
            yield grid[i - 1], grid[i]
        elif after and after * here > 0:
            sides = abs(before), abs(after)
            if abs(here) <= min(sides) and 2 * abs(here) < max(sides):
                yield grid[i - 1], grid[i + 1]


def _pin_down(curve: Curve, low: Scalar, high: Scalar) -> Iterator[Scalar | None]:
    if _crosses(curve, low, high):
        yield from _crossing(curve, low, high)
        return
    bottom = _lowest(curve, low, high)
    if _crosses(curve, low, bottom):
        yield from _crossing(curve, low, bottom)
        yield from _crossing(curve, bottom, high)
    elif abs(curve(bottom) or 0) < CLOSE * abs(curve(low) or 0):
        yield _tidy_zero(curve, bottom)


def _crosses(curve: Curve, low: Scalar, high: Scalar) -> bool:
    return bool((curve(low) or 0) * (curve(high) or 0) < 0)


def _lowest(curve: Curve, low: Scalar, high: Scalar) -> Scalar:
    sign = mpmath.sign(curve(low))
    for _ in range(36):
        left, right = low + (high - low) * 0.48, low + (high - low) * 0.52
        if sign * (curve(left) or 0) < sign * (curve(right) or 0):
            high = right
        else:
            low = left
    return (low + high) / 2


def _crossing(curve: Curve, low: Scalar, high: Scalar) -> Iterator[Scalar | None]:
    """Halve the stretch until it is narrow, then polish. A pole crosses too, and yields nothing."""
    start = curve(low) or 0
    widest = max(abs(start), abs(curve(high) or 0))
    while high - low > CLOSE * max(abs(low), abs(high), CLOSE):
        middle = (low + high) / 2
        if (curve(middle) or 0) * start > 0:
            low = middle
        else:
            high = middle
    if abs(curve(low) or 0) < widest:
        yield _tidy_zero(curve, low) if _is_flat(curve, low, high) else _secant(curve, low, high)


def _is_flat(curve: Curve, low: Scalar, high: Scalar) -> bool:
    """Spot a repeated zero, round which rounding hides where the curve really meets the axis."""
    near, far = (abs(curve(high + (high - low) * k) or 0) for k in (10, 100))
    return not near or far > 30 * near


def _secant(curve: Curve, a: Scalar, b: Scalar) -> Scalar | None:
    if (tidy := _tidy_zero(curve, a)) is not None:
        return tidy
    before = curve(a)
    for _ in range(12):
        here = curve(b)
        if here is None or before is None or here == before:
            return None
        if not here:
            return b
        a, b, before = b, b - here * (b - a) / (here - before), here
    return None


def _tidy_zero(curve: Curve, x: Scalar) -> Scalar | None:
    """Recognise a fraction, or a fraction of π, that is exactly a zero."""
    plain, turns = (Fraction(float(x / unit)).limit_denominator(360) for unit in (1, mpmath.pi))
    for guess in (plain, _float(turns) * mpmath.pi):
        if abs(_float(guess) - x) < 1e-4 * max(1, abs(x)) and curve(guess) == 0:
            return guess
    return None
