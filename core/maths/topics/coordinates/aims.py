"""Tasks on points and lines, from givens that may come in any order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.maths.build import ZERO, negative, total_without_zeros
from core.maths.requests.definitions import definition
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.topics.coordinates.givens import (
    as_point,
    choosing,
    is_equation,
    loose,
    loose_points,
    only,
    points_in,
    values,
    wanted,
)
from core.maths.topics.coordinates.sheet import as_equation, filled
from core.maths.tree import (
    Apply,
    Call,
    Const,
    Group,
    Mul,
    Node,
    Num,
    Var,
    children,
    equation,
    variables,
    walk,
)

_AXES = {"x": equation(Var("y"), ZERO), "y": equation(Var("x"), ZERO)}


def _pair(x: Node, y: Node) -> Node:
    return Group("tuple", (x, y))


def _function_value(node: Node) -> Node | None:
    """Read f(2) = 5 as a point."""
    match sides_of(node):
        case (Apply(_, (x,), 0, False), y) if not variables(x) and not variables(y):
            return _pair(x, y)
    return None


def _line(parts: Parts) -> Task:
    through = [*points_in(parts.take("on_point")), *loose_points(parts)]
    through += filter(None, map(_function_value, loose(parts, _function_value)))
    through += [as_point(n) or _pair(_unnamed(n), ZERO) for n in parts.take("x_cut")]
    through += [as_point(n) or _pair(ZERO, _unnamed(n)) for n in parts.take("y_cut")]
    through += [_pair(ZERO, height) for height in values(parts, "y_cut", "b", "c")]
    slopes, lie = values(parts, "line_slope", "m"), parts.settings.pop("lie", "")
    reference = [*points_in(parts.take("other_line")), *loose(parts, is_equation)]
    if axis := parts.settings.pop("along_axis", ""):
        reference, lie = [*reference, _AXES[axis]], lie or "parallel"
    if lie and slopes and not reference:
        reference, slopes = [filled("y = m x", m=only(slopes))], []
    slots = {"through": list(dict.fromkeys(through)), "gradient": slopes}
    if lie == "bisector" and not reference:
        slots = {"bisecting": through, "gradient": slopes}
    elif lie:
        slots[f"{lie}_to"] = reference
    facts = len(slots.get("through", ())) + len(slopes) + bool(lie) + (lie == "bisector")
    if facts != 2 or (lie != "bisector" and bool(lie) != bool(reference)):
        raise Unclear
    if any(len(p.items) != 2 for p in through if isinstance(p, Group)) or any(
        map(sides_of, slopes)
    ):
        raise Unclear
    return choosing(Task.of("line_equation", **slots), parts, "form")


def _unnamed(node: Node) -> Node:
    match sides_of(node):
        case (Var("x" | "y" | "b" | "c"), value):
            return value
    return node


def _features(parts: Parts) -> Task:
    given = loose(parts, is_equation) or loose_points(parts)
    asked = wanted(parts)
    if "intercepts" in asked:
        both = ("x_intercept", "y_intercept")
        asked = tuple(n for name in asked for n in (both if name == "intercepts" else (name,)))
    if len(given) != (2 if given and as_point(given[0]) else 1):
        raise Unclear
    if asked == ("gradient",) and len(given) == 2:
        return Task("gradient", tuple(given))
    return replace(Task.of("line_features", line=given), find=tuple(dict.fromkeys(asked)))


def _two_lines(goal: str, parts: Parts) -> Task:
    lines, places = loose(parts, is_equation), loose_points(parts)
    given = [[line] for line in lines] + [places[at : at + 2] for at in range(0, len(places), 2)]
    if len(given) != 2 or len(places) % 2 or any(Var("z") in variables(line) for line in lines):
        raise Unclear
    return choosing(Task.of(goal, first_line=given[0], second_line=given[1]), parts, "whether")


def _missing_coordinate(parts: Parts) -> Task:
    """Find the letter in one of two points, from the gradient between them."""
    places, slope = loose_points(parts), only(values(parts, "line_slope", "m"))
    letters = variables(Group("list", tuple(places)))
    named = [*parts.take("unknown"), *loose(parts)]
    if len(places) != 2 or len(letters) != 1 or named != letters:
        raise Unclear
    (a, b), (c, d) = map(children, places)
    return Task("solve", (filled("(d - b)/(c - a) = m", a=a, b=b, c=c, d=d, m=slope),))


def _meeting(parts: Parts) -> Task:
    curves = tuple(map(as_equation, loose(parts, is_equation)))
    if len(curves) != 2 or variables(Group("list", curves)) != [Var("x"), Var("y")]:
        raise Unclear
    return Task("solve", curves)


def _of_points(goal: str, fewest: int, most: int, parts: Parts) -> Task:
    places = loose_points(parts)
    if not fewest <= len(places) <= most:
        raise Unclear
    return Task(goal, tuple(places))


def _distance(parts: Parts) -> Task:
    places, lines = loose_points(parts), loose(parts, is_equation)
    if axis := parts.settings.pop("along_axis", ""):
        lines.append(_AXES[axis])
    if len(places) + len(lines) != 2 or any(Var("z") in variables(line) for line in lines):
        raise Unclear
    return Task("distance_to_line" if lines else "distance", (*places, *lines))


def _section(parts: Parts) -> Task:
    start, end = _of_points("section_point", 2, 2, parts).given
    task = Task.of(
        "section_point",
        start=start,
        end=end,
        in_the_ratio=only(parts.take("section_shares") + loose(parts)),
    )
    return choosing(task, parts, "divided")


def _other_end(parts: Parts) -> Task:
    middle, end = only(points_in(parts.take("middle"))), only(loose_points(parts))
    return Task.of("other_end", one_end=end, midpoint=middle)


def _moved(parts: Parts) -> Task:
    for pieces in list(parts.slots.values()):  # "(3, 4) 90°" was read as a product
        for at, piece in enumerate(pieces):
            if isinstance(piece, Mul) and len(piece.factors) > 1 and as_point(piece.factors[-2]):
                pieces[at] = piece.factors[-1]
                parts.add("given", piece.factors[-2])
    move, about = parts.settings.pop("move", ""), points_in(parts.take("turn_centre"))
    about += [_pair(ZERO, ZERO)] * parts.settings.pop("about_origin", False)
    shift = points_in(parts.take("shift_vector"))
    slots = {"points": loose_points(parts), "centre": about[:1]}
    if move == "reflect" and about:
        slots["scale_factor"] = [negative(Num("1"))]
    elif move == "reflect":
        axis = parts.settings.pop("along_axis", "")
        slots["mirror"] = [only(loose(parts, is_equation) + ([_AXES[axis]] if axis else []))]
    elif move == "rotate":
        slots["angle"] = [_in_degrees(only(loose(parts)))]
    elif move == "enlarge":
        slots["scale_factor"] = [only(values(parts, "enlarged_by", "k"))]
    else:
        steps = [
            total_without_zeros([*parts.take(forward), *map(negative, parts.take(back))])
            for forward, back in (("rightward", "leftward"), ("upward", "downward"))
        ]
        slots["vector"] = [only(shift + ([_pair(*steps)] if steps != [ZERO, ZERO] else []))]
    if not slots["points"] or about[1:] or (shift and move != "translate"):
        raise Unclear
    if move in ("rotate", "enlarge") and not about:
        parts.assumed.append("I took the centre to be the origin.")
    return choosing(Task.of("move_points", **slots), parts, *["turning"] * (move == "rotate"))


def _in_degrees(angle: Node) -> Node:
    has_unit = any(p == Const("pi") or getattr(p, "name", "") == "degrees" for p in walk(angle))
    return angle if has_unit else Call("degrees", (angle,))


def _spot_x_intercept(aim: str, parts: Parts) -> str | None:
    """Tell the x-intercept of 2x + 3y = 6 from the zeros of a function."""
    match aim, parts.pieces():
        case "roots", [piece] if variables(piece) == [Var("x"), Var("y")] and is_equation(piece):
            if not definition(piece):
                parts.settings["wants_x_intercept"] = True
                return "of_a_line"
    return None


SPOTTERS = (_spot_x_intercept,)
AIMS: dict[str, Callable[[Parts], Task]] = {
    "a_line": _line,
    "of_a_line": _features,
    "a_line_form": lambda parts: choosing(
        Task("line_form", (only(loose(parts, is_equation)),)), parts, "form"
    ),
    "compare_lines": partial(_two_lines, "compare_lines"),
    "angle_of_lines": partial(_two_lines, "angle_of_lines"),
    "meeting": _meeting,
    "missing_coordinate": _missing_coordinate,
    "is_linear": lambda parts: Task("is_linear", (only(loose(parts, is_equation)),)),
    "is_on_curve": lambda parts: Task(
        "is_on_curve", (only(loose_points(parts)), only(loose(parts, is_equation)))
    ),
    "point_quadrant": partial(_of_points, "point_quadrant", 1, 1),
    "a_midpoint": partial(_of_points, "midpoint", 2, 2),
    "triangle_centroid": partial(_of_points, "triangle_centroid", 3, 3),
    "area_from_corners": partial(_of_points, "area_from_corners", 3, 8),
    "collinear": partial(_of_points, "collinear", 3, 3),
    "a_distance": _distance,
    "section_point": _section,
    "other_end": _other_end,
    "move_points": _moved,
}
