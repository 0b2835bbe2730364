"""Tells which conversion is meant from the maths itself."""

from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.topics.coordinates.givens import choosing, loose, loose_points, only
from core.maths.tree import Apply, Relation, Var, variables


def _converted(parts: Parts) -> Task:
    target, equations = (
        parts.settings.pop("into", ""),
        loose(parts, lambda n: sides_of(n) and variables(n)),
    )
    places = [] if equations else loose_points(parts)
    named = {
        s[0].name: s[1] for e in equations if (s := sides_of(e)) and isinstance(s[0], Var | Apply)
    }
    if len(equations) == 2 and named.keys() == {"x", "y"} and target != "polar":
        letters = variables(named["x"]) or variables(named["y"])
        if loose(parts, lambda node: isinstance(node, Relation) and variables(node) == letters):
            parts.assumed.append("The range of the parameter picks out a part of this curve.")
        return Task.of("eliminate_parameter", x=named["x"], y=named["y"])
    if places and target:
        return choosing(
            Task(f"{target}_point", (only(places),)), parts, *["angles"] * (target == "polar")
        )
    letters = variables(given := only(equations))
    is_polar = set(letters) <= {Var("r"), Var("theta")}
    if target != ("cartesian" if is_polar else "polar"):
        raise Unclear
    return Task(f"{target}_equation", (given,))


def _region(parts: Parts) -> Task:
    outside = parts.take("outside_curve")
    curves = [sides_of(node) for node in (*loose(parts), *outside)]
    radii = tuple(sides[1] for sides in curves if sides and sides[0] == Var("r"))
    if outside and parts.settings.setdefault("region", "difference") != "difference":
        raise Unclear
    expected = 2 if parts.settings.get("region") in ("common", "difference") else 1
    if not len(radii) == len(curves) == expected or not any(map(variables, radii)):
        raise Unclear
    return choosing(Task("polar_region", radii), parts, "region", "part")


AIMS = {"coordinate_change": _converted, "polar_region": _region}
