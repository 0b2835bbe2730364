"""The area of a region that polar curves bound: a petal, a loop, an overlap, or all of one curve.

Along each ray the region runs from an inner radius to an outer one. The rays at which either
changes its formula cut the turn into stretches, and each stretch is one integral.
"""

import math
from collections.abc import Callable, Sequence
from itertools import combinations, groupby, pairwise
from typing import Any

import sympy as sp
from sympy.simplify.fu import TR8

from core.maths.errors import CannotSolve
from core.maths.numeric import value_at
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.sheet import Sheet, listed
from core.maths.topics.polar import rules
from core.maths.topics.polar.curves import THETA
from core.maths.tree import Add, Integral, Node, Var, equation

REGIONS = {
    "inside": "inside",
    "petal": "of one petal of",
    "loop": "inside the inner loop of",
    "between_loops": "between the loops of",
    "common": "inside both of",
    "difference": "inside the first and outside the second of",
}
HALVES = {"above": (0, sp.pi), "below": (sp.pi, 2 * sp.pi), "first_quadrant": (0, sp.pi / 2)}
NO_REGION = "I can't make out that region."
_RAYS = 360
# For the check: whether a place is in the region, by how often its ray goes on to cross each curve.
_IS_IN: dict[str, Callable[..., bool]] = {
    "inside": bool,
    "petal": bool,
    "loop": lambda crossings: crossings == 2,
    "between_loops": lambda crossings: crossings == 1,
    "common": lambda first, second: first > 0 and second > 0,
    "difference": lambda first, second: first > 0 and second == 0,
}


def _bounds(region: str, curves: Sequence[Sequence[Any]], size: Callable[[Any], float]) -> Any:
    """Pick the outer and the inner radius on one ray, from each curve's two radii there."""
    (near, far), *others = (
        sorted((sp.S.Zero, sp.S.Zero, *radii), key=size)[-2:] for radii in curves
    )
    if region in ("common", "difference"):
        least = min(far, others[0][1], key=size)
        return (least, sp.S.Zero) if region == "common" else (far, least)
    return {"loop": (near, sp.S.Zero), "between_loops": (far, near)}.get(region, (far, sp.S.Zero))


def _cuts(radii: Sequence[Any], low: Any, high: Any) -> list[Any]:
    found = {sp.S(low), sp.S(high)}
    for first, second in combinations({*radii, sp.S.Zero}, 2):
        roots = sp.solveset(first - second, THETA, sp.Interval(low, high))
        if not (isinstance(roots, sp.FiniteSet) or roots is sp.S.EmptySet):
            raise CannotSolve(NO_REGION)
        found |= set(roots)
    return sorted(found, key=float)


def polar_region(task: Task) -> Solution:
    sheet, region = Sheet(), task.choice("region") or "inside"
    given = [to_sympy(node) for node in task.given]
    waves = (wave for r in given for wave in r.atoms(sp.Function))
    is_closed = all(isinstance(wave, sp.sin | sp.cos) for wave in waves) and all(
        r.free_symbols <= {THETA}
        and r.subs(THETA, THETA + 2 * sp.pi) == r
        and sp.denom(r).is_number
        for r in given
    )
    if not is_closed or len(given) != (2 if region in ("common", "difference") else 1):
        raise CannotSolve(NO_REGION)
    # A negative radius half a turn away lands on the same ray.
    curves = [(r, -r.subs(THETA, THETA + sp.pi)) for r in given]
    low, high = HALVES.get(task.choice("part") or "", (0, 2 * sp.pi))
    if region in ("loop", "between_loops") and not given[0].as_coeff_Add()[0]:
        raise CannotSolve("That curve has no inner loop.")
    if region == "petal":
        zeros = _cuts(given, -sp.pi, 2 * sp.pi)[1:-1]
        if len(zeros) < 4 or given[0].is_Add or task.choice("part"):
            raise CannotSolve(NO_REGION)
        low, high = next(pair for pair in pairwise(zeros) if pair[1] > 0)
    cuts = _cuts([r for pair in curves for r in pair], low, high)
    sheet.state(
        rules.SWEEP, "Find the angles at which a boundary starts, stops or changes", listed(cuts)
    )

    def swept(stretch: tuple[Any, Any]) -> Any:
        angle = float(stretch[0]) * 0.4 + float(stretch[1]) * 0.6
        outer, inner = _bounds(region, curves, lambda r: float(r.subs(THETA, angle)))
        return (outer**2 - inner**2) / 2

    runs = [(body, list(run)) for body, run in groupby(pairwise(cuts), key=swept) if body != 0]
    parts = [(body, run[0][0], run[-1][1]) for body, run in runs]
    if not parts:
        raise CannotSolve(NO_REGION)
    integrals: list[Node] = [
        Integral(from_sympy(body), Var("theta"), from_sympy(a), from_sympy(b))
        for body, a, b in parts
    ]
    total = Add(tuple(integrals)) if integrals[1:] else integrals[0]
    sheet.write(
        rules.SWEEP,
        "Integrate half the square of the radius over each stretch",
        equation(Var("A"), total),
    )
    values = [sp.expand(sp.integrate(TR8(sp.expand(body)), (THETA, a, b))) for body, a, b in parts]
    for integral, value in dict(zip(integrals, values, strict=True)).items():
        say = "Use the double-angle formulas, and integrate"
        sheet.write(rules.SWEEP, say, equation(integral, from_sympy(value)))
    area = sp.expand(sp.expand_trig(sum(values)))
    agreed = math.isclose(area, _by_sectors(task, region, float(low), float(high)), rel_tol=5e-3)
    return sheet.conclude(area, "polar_coordinates", agreed, "adding up thin sectors")


def _radius(node: Node, angle: float) -> float:
    return float(value_at(node, {"theta": angle}))  # type: ignore[arg-type]


def _by_sectors(task: Task, region: str, low: float, high: float) -> float:
    step, total = (high - low) / _RAYS, 0.0
    for ray in range(_RAYS):
        angle = low + (ray + 0.5) * step
        curves = [(_radius(node, angle), -_radius(node, angle + math.pi)) for node in task.given]
        for inner, outer in pairwise(sorted({0, *(r for pair in curves for r in pair if r > 0)})):
            beyond = [sum(r >= outer for r in pair) for pair in curves]
            total += _IS_IN[region](*beyond) * (outer**2 - inner**2) * step / 2
    return total
