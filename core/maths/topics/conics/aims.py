"""Tasks on conics, from features that may come in any order."""

from collections.abc import Callable
from dataclasses import replace

from core.maths.build import ZERO
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.topics.conics.building import LINES, POINTS, SIZES
from core.maths.topics.coordinates.givens import (
    both_signs,
    choosing,
    is_equation,
    loose,
    loose_points,
    only,
    points_in,
    values,
    wanted,
)
from core.maths.tree import Group, Var, equation, variables

_ORIGIN = Group("tuple", (ZERO, ZERO))
_LETTERS = {"radius": ("r",), "eccentricity": ("e",)}


def _features(parts: Parts) -> Task:
    given = only(loose(parts, sides_of))
    letters = {letter.name for letter in variables(given)}
    if letters not in ({"x", "y"}, {"r", "theta"}) and not is_equation(given):
        raise Unclear
    asked = wanted(parts)
    if "axis_ends" in asked:
        both = ("vertices", "covertices")
        asked = tuple(n for name in asked for n in (both if name == "axis_ends" else (name,)))
    if asked == ("standard_form",) and "kind" not in parts.settings:
        raise Unclear  # of a quadratic, it means something else
    return replace(choosing(Task("conic_features", (given,)), parts, "kind"), find=asked)


def _equation(parts: Parts) -> Task:
    slots = {name: points_in(parts.take(f"its_{name}")) for name in POINTS}
    slots |= {name: values(parts, f"its_{name}", *_LETTERS.get(name, ())) for name in SIZES}
    for name in LINES:
        slots[name] = [line for node in parts.take(f"its_{name}") for line in both_signs(node)]
    for name in ("centre", "vertices", "through"):
        slots[name] += [_ORIGIN] * parts.settings.pop(f"origin_is_{name}", False)
    for axis, other in ("xy", "yx"):
        slots["touching"] += [equation(Var(other), ZERO)] * parts.settings.pop(
            f"touches_{axis}", False
        )
    kind = parts.settings.get("kind")
    if kind == "circle" and not slots["centre"] and not slots["diameter_ends"]:
        spare = loose_points(parts)
        slots[
            "centre" if len(spare) == 1 and parts.settings.pop("has_centre", False) else "through"
        ] += spare
    elif kind == "circle":
        slots["through"] += loose_points(parts)
    parts.settings.pop("has_centre", None)
    lines_fit = all(is_equation(line) for name in LINES for line in slots[name])
    if (
        not kind
        or not lines_fit
        or any(sides_of(n) or slots[s][1:] for s in SIZES for n in slots[s])
    ):
        raise Unclear
    return choosing(Task.of("conic_equation", **slots), parts, "kind", "lying", "form")


def _focal(parts: Parts) -> Task:
    eccentricity = only(values(parts, "its_eccentricity", "e"))
    return Task("focal_equation", (only(loose(parts, is_equation)), eccentricity))


AIMS: dict[str, Callable[[Parts], Task]] = {
    "of_a_conic": _features,
    "a_conic": _equation,
    "focal_equation": _focal,
}
