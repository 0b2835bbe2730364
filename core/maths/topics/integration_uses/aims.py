"""Tasks on a region or an arc, and estimates of an integral."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.maths.build import ZERO, compare, integer, numeral
from core.maths.requests.definitions import assignment, definition
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.symbolic import to_sympy
from core.maths.task import SEVERAL, Task
from core.maths.topics.curves import taking
from core.maths.topics.curves.taking import THETA, X, Y, need_span, take_span, values_for
from core.maths.topics.integration_uses.estimates import ESTIMATES
from core.maths.tree import (
    Add,
    Apply,
    Div,
    Group,
    Integral,
    Mul,
    Neg,
    Node,
    Relation,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

X_AXIS, Y_AXIS = equation(Y, ZERO), equation(X, ZERO)
_BY_LETTER = dict(zip("LRMTS", ESTIMATES, strict=True))


def _chosen(parts: Parts, *names: str) -> tuple[tuple[str, str], ...]:
    return tuple((name, parts.settings.pop(name)) for name in names if name in parts.settings)


def _region(goal: str, parts: Parts) -> Task:
    """Take the edges. Limits may be lines, x = 0 and x = 2, or an interval."""
    parts.take("context", lambda piece: piece == compare(Apply("f", (X,)), ">=", ZERO))
    parts.take("given", lambda piece: piece == compare(Apply("f", (X,)), ">=", ZERO))
    curves = taking.take_curves(parts)
    if goal == "area" and len(curves) == 1 and taking.as_path(curves):
        radius = getattr(definition(curves[0]), "body", ZERO)
        return Task("polar_area", (radius,), conditions=need_span(parts, THETA))
    letters = {letter for curve in curves for letter in variables(curve)}
    if not curves or len(letters - {X, Y}) > (X not in letters):
        raise Unclear
    own = next(iter(letters - {X, Y}), X)
    is_sideways = all((sides := sides_of(curve)) and sides[0] == X for curve in curves)
    span = take_span(parts, Y if is_sideways else own, any_letter=True)
    lines = parts.take_statements(lambda p: (found := assignment(p)) and found[0] in (own, Y))
    lines += [X_AXIS] * parts.settings.pop("x_axis", 0) + [Y_AXIS] * parts.settings.pop("y_axis", 0)
    if parts.settings.pop("under", False) and len(curves) == 1 and not is_sideways:
        lines += [] if any(Y in variables(line) for line in lines) else [X_AXIS]
    edges = [each if sides_of(each) else equation(Y, each) for each in (*curves, *lines)]
    edges = [substitute(each, {own: X}) for each in dict.fromkeys(edges)]
    conditions = (substitute(span, {own: X}),) if span else ()
    if len(edges) == 1 and not span and not (goal != "area" or definition(edges[0]) is None):
        edges.append(Y_AXIS if is_sideways else X_AXIS)
    task = Task.of(goal, curves=edges)
    return replace(task, conditions=conditions, choices=_chosen(parts, "quadrant"))


def _take_axis(parts: Parts) -> Node:
    named: dict[str, list[Node]] = {"x": [X_AXIS], "y": [Y_AXIS], "": []}
    axes = named[parts.settings.pop("about", "")]
    axes = list(dict.fromkeys(axes + parts.take("axis")))
    if len(axes) != 1 or not (found := assignment(axes[0])) or found[0] not in (X, Y):
        raise Unclear("Tell me one line to turn it about.")
    return axes[0]


def volume(parts: Parts) -> Task:
    if {"shape", "across"} <= parts.settings.keys():
        task = _region("sliced_solid", parts)
        return replace(task, choices=task.choices + _chosen(parts, "shape", "across"))
    axis, task = _take_axis(parts), _region("volume_of_revolution", parts)
    curves = task.slots("curves")
    bent = [curve for curve in curves if len(variables(curve)) > 1]
    levels = [each for each in (*curves, *task.conditions) if variables(each) == [Y]]
    is_between_levels = (
        task.conditions == tuple(levels) != () or len(levels) == len(curves) - 1 == 2
    )
    is_one_graph = len(bent) == 1 and getattr(definition(bent[0]), "name", "") == "y"
    if axis == Y_AXIS and is_one_graph and not levels and not task.choice("quadrant"):
        raise Unclear("Is the region under the curve, or between it and the y-axis?")
    if axis == Y_AXIS and len(bent) == 1 and is_between_levels and axis not in curves:
        task = task.with_slots(
            {"curves": (*curves, axis)}
        )  # a curve that is turned, from y = a to b
    return replace(task.with_slots({"axis": axis}), choices=task.choices + _chosen(parts, "slices"))


def _arc(goal: str, parts: Parts) -> Task:
    axis = _take_axis(parts) if goal == "surface_of_revolution" else None
    curves = taking.take_curves(parts)
    path: tuple[Node, ...] | None = taking.as_path(curves)
    if path is None and len(curves) == 1:
        path = (found.body if (found := definition(curves[0])) else curves[0],)
    letters = variables(Group("list", path or ()))
    if len(letters) != 1 or any(map(sides_of, path or ())):
        raise Unclear
    if letters == [Y] and isinstance(low := next(iter(parts.slots.get("low", [])), None), Group):
        parts.slots["low"], parts.slots["high"] = [low.items[1]], [_second(parts.take_one("high"))]
    return replace(Task.of(goal, curve=path, axis=axis), conditions=need_span(parts, letters[0]))


def _second(point: Node | None) -> Node:
    if not isinstance(point, Group):
        raise Unclear
    return point.items[-1]


def average_value(parts: Parts) -> Task:
    def is_about_c(piece: Node) -> bool:
        return any(isinstance(p, Apply) and p.args == (Var("c"),) for p in walk(piece))

    wants_c = bool(parts.take_statements(is_about_c))
    formula, letter = taking.take_formula(parts)
    task = Task("average_value", (formula,), conditions=need_span(parts, letter))
    if not wants_c:
        return task
    return Task(SEVERAL, task.given, parts=(task, replace(task, choices=(("give", "places"),))))


def _named_sum(piece: Node) -> tuple[str, int] | None:
    """Read L₄, R₆, M₄, T₄ or S₄."""
    letter, _, count = getattr(piece, "name", "").partition("_")
    return (_BY_LETTER[letter], int(count)) if letter in _BY_LETTER and count.isdigit() else None


def estimate(parts: Parts) -> Task:
    """Estimate by each rule that is named. L₄ says both the rule and the number of strips."""
    asked = [found for p in parts.take("given", _named_sum) if (found := _named_sum(p))]
    rules = [key for key in list(parts.settings) if key in ESTIMATES and parts.settings.pop(key)]
    whole = _take_integral(parts)
    if not asked:
        count = _take_strips(parts, whole)
        asked = [(rule, count) for rule in rules]
    tasks = tuple(
        Task("estimate_integral", (whole, numeral(count)), choices=(("rule", rule),))
        for rule, count in dict.fromkeys(asked)
    )
    if not tasks:
        raise Unclear
    return tasks[0] if len(tasks) == 1 else Task(SEVERAL, (whole,), parts=tasks)


def _take_integral(parts: Parts) -> Integral:
    match parts.take("given", lambda piece: isinstance(piece, Integral) and piece.low):
        case [Integral() as whole]:
            return whole
        case []:
            kept = parts.take_statements(_is_width)
            formula, letter = taking.take_formula(parts)
            parts.add("context", *kept)
            low, _, high = need_span(parts, letter)[0].sides
            return Integral(formula, letter, low, high)
    raise Unclear


def _is_width(piece: Node) -> bool:
    sides = sides_of(piece)
    return sides is not None and sides[0] in (Var("h"), Mul((Var("Delta"), X)))


def _take_strips(parts: Parts, whole: Integral) -> int:
    counts = [
        integer(each) for each in parts.take("strips") + values_for(parts, Var("n"), Var("N"))
    ]
    counts += [(integer(each) or 0) - 1 for each in parts.take("ordinates")]
    widths = [sides[1] for p in parts.take_statements(_is_width) if (sides := sides_of(p))]
    for width in widths + parts.take("width"):
        count = to_sympy(Div(Add((whole.high or ZERO, Neg(whole.low or ZERO))), width))
        counts.append(int(count) if count.is_Integer else None)
    if len(set(counts)) != 1 or not counts[0]:
        raise Unclear("Tell me how many strips to use.")
    return counts[0]


def _spot_named_sum(aim: str, parts: Parts) -> str | None:
    is_named = any(map(_named_sum, parts.slots.get("given", [])))
    has_span = parts.slots.get("interval") or parts.slots.get("low")
    has_formula = any(isinstance(piece, Relation | Div | Add) for piece in parts.pieces())
    return (
        "estimate_integral"
        if is_named and has_span and has_formula and aim in ("", "find")
        else None
    )


AIMS: dict[str, Callable[[Parts], Task]] = {
    "area": partial(_region, "area"),
    "centroid_of_region": partial(_region, "centroid_of_region"),
    "volume_of_revolution": volume,
    "curve_length": partial(_arc, "curve_length"),
    "surface_of_revolution": partial(_arc, "surface_of_revolution"),
    "average_value": average_value,
    "estimate_integral": estimate,
}
SPOTTERS = [_spot_named_sum]
