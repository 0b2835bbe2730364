"""Tasks on a graph: its tangents, its shape, its roots, and the motion that it describes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.maths.build import ONE, ZERO, integer, numeral, total_without_zeros
from core.maths.numeric import holds_at
from core.maths.requests.angles import TRIG
from core.maths.requests.definitions import definition
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import by_shape
from core.maths.slots import is_statement
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import SEVERAL, Task
from core.maths.topics.curves import known_aims, taking
from core.maths.topics.curves.estimates import easy_place
from core.maths.topics.curves.taking import X, Y, take_formula, take_span, values_for
from core.maths.tree import (
    Add,
    Apply,
    Call,
    Derivative,
    Div,
    Group,
    Logic,
    Mul,
    Neg,
    Node,
    Pow,
    Relation,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

# What "features" may ask for, by the setting that its phrase sets.
_FEATURES = ("critical_numbers", "nature", "inflections", "increasing", "decreasing")
_FEATURES += ("concave_up", "concave_down")  # type: ignore[assignment]
_BOTH = {"extremes": ("top", "bottom"), "monotone": ("increasing", "decreasing")}
_BOTH["concavity"] = ("concave_up", "concave_down")
_MOTION = ("velocity", "speed", "acceleration", "displacement", "distance", "rest")


def _one_or_several(tasks: list[Task]) -> Task:
    if not tasks:
        raise Unclear
    return tasks[0] if len(tasks) == 1 else Task(SEVERAL, tasks[0].given, parts=tuple(tasks))


def _bounds(parts: Parts, letter: Var) -> tuple[Node, ...]:
    """Take an interval, or a bound on one side such as x > 0."""
    span = take_span(parts, letter)
    one_sided = parts.take_statements(
        lambda p: isinstance(p, Relation) and not sides_of(p) and variables(p) == [letter]
    )
    return (*[span] * bool(span), *one_sided)  # type: ignore[arg-type]


def _of_formula(goal: str, parts: Parts) -> Task:
    formula, letter = take_formula(parts)
    return Task(goal, (formula,), conditions=_bounds(parts, letter))


def features(parts: Parts) -> Task:
    """Ask for each feature of the curve that the words name, in their order."""
    task, settings = _of_formula("", parts), parts.settings
    named = [key for key in list(settings) if key in (*_FEATURES, *_BOTH, "top", "bottom")]
    asked = [each for key in named if settings.pop(key) for each in _BOTH.get(key, (key,))]
    scopes = [scope for scope in ("local", "absolute") if settings.pop(scope, False)]
    give = (("give", "heights"),) if settings.pop("heights", False) else ()
    if not scopes and {"top", "bottom"} & set(asked):
        scopes = [_likely_scope(task, bool(give))]
    tasks = []
    for name in dict.fromkeys(asked):
        if name not in ("top", "bottom"):
            tasks.append(replace(task, goal=name))
        elif "nature" not in asked:
            stem = "maxim" if name == "top" else "minim"
            if "local" in scopes:
                tasks.append(replace(task, goal=f"local_{stem}a", choices=give))
            if "absolute" in scopes:
                tasks.append(replace(task, goal=f"absolute_{stem}um"))
    return _one_or_several(tasks)


def _likely_scope(task: Task, wants_heights: bool) -> str:
    """Tell what a plain "maximum" means. A wave's or a parabola's needs no calculus."""
    if any(isinstance(each, Relation) and len(each.sides) == 3 for each in task.conditions):
        return "absolute"
    if any(isinstance(part, Call) and part.name in TRIG for part in walk(task.given[0])):
        raise Unclear
    polynomial = to_sympy(task.given[0]).as_poly(to_sympy(variables(task.given[0])[0]))
    if polynomial is not None and polynomial.degree() < 3 and not task.conditions:
        raise Unclear
    return "absolute" if wants_heights and polynomial is None else "local"


def touching(goal: str, parts: Parts) -> Task:
    """Ask about one place on a curve that is explicit, implicit, parametric or polar."""
    curves = taking.take_curves(parts)
    if path := taking.as_path(curves):
        return Task(goal, path, at=_parameter_at(parts, path))
    if len(curves) != 1:
        raise Unclear
    if sides_of(curves[0]) and not _is_explicit(curves[0]):
        place = taking.take_place(parts, X)
        if len(place) != 2 or not set(variables(curves[0])) <= {X, Y}:
            raise Unclear
        return Task(goal, (curves[0],), at=tuple(map(equation, (X, Y), place)))
    formula, letter = taking.formula_of(curves[0])
    if not (at := taking.place_on(parts, formula, letter)):
        raise Unclear
    return Task(goal, (formula,), at=at)


def _is_explicit(curve: Node) -> bool:
    found = definition(curve)
    return found is not None and found.name != "x"


def _parameter_at(parts: Parts, path: tuple[Node, Node]) -> tuple[Relation, ...]:
    letters = variables(Group("list", path))
    t = next((each for each in letters if each.name in ("t", "theta")), letters[0])
    place = taking.take_place(parts, t)
    if len(place) > 1:
        raise Unclear("Tell me the value of the parameter at that point.")
    return (equation(t, place[0]),) if place else ()


def tangent(parts: Parts) -> Task:
    lines = [name for name in ("tangent", "normal") if parts.settings.pop(name, False)]
    task = touching("tangent", parts)
    return _one_or_several([replace(task, goal=name) for name in lines])


def slope(parts: Parts) -> Task:
    """Find the gradient at a place, on any kind of curve."""
    task = touching("parametric_derivative", parts)
    match task.given:
        case (Relation() as curve,):
            return replace(task, goal="implicit", given=(curve, Derivative(Y, X)))
        case (formula,):
            return replace(
                task, goal="differentiate", given=(Derivative(formula, variables(formula)[0]),)
            )
    return task


def parametric_derivative(parts: Parts) -> Task:
    orders = {p.order for p in parts.pieces() if isinstance(p, Derivative)}
    orders |= {integer(each) or 0 for each in parts.take("order")}
    task = touching("parametric_derivative", parts)
    if len(task.given) != 2 or not orders <= {1, 2}:
        raise Unclear
    return _one_or_several(
        [replace(task, choices=(("order", str(order)),)) for order in sorted(orders or {1})]
    )


def _spot_parametric(aim: str, parts: Parts) -> str | None:
    asked = [piece for piece in parts.pieces() if not is_statement(piece) and variables(piece)]
    if not all(isinstance(p, Derivative) and (p.body, p.variable) == (Y, X) for p in asked):
        return None
    if aim == "differentiate" or (asked and aim in ("", "find")):
        return "parametric_derivative" if taking.as_path(taking.take_curves(parts.copy())) else None
    return None


def _is_gradient(piece: Node) -> bool:
    """Spot dy/dx = 6, or f′(x) = 6."""
    sides = sides_of(piece)
    return bool(
        sides and sides[0] in (Derivative(Y, X), Apply("f", (X,), 1)) and not variables(sides[1])
    )


def _spot_gradient(aim: str, parts: Parts) -> str | None:
    pieces = parts.pieces()
    is_asked = X in pieces and aim in ("find", "solve_or_find")
    has_both = any(map(_is_gradient, pieces)) and any(map(definition, pieces))
    return "where_gradient" if is_asked and has_both else None


def where_gradient(parts: Parts) -> Task:
    stated = [sides[1] for p in parts.take_statements(_is_gradient) if (sides := sides_of(p))]
    parts.add("gradient", *stated)
    gradient = parts.take_one("gradient") or ZERO
    if line := parts.take_one("parallel") or parts.take_one("perpendicular"):
        gap = to_sympy(Add((sides[0], Neg(sides[1])))) if (sides := sides_of(line)) else None
        if gap is None or not (steep := -gap.diff(to_sympy(X)) / gap.diff(to_sympy(Y))).is_number:
            raise Unclear
        gradient = from_sympy(-1 / steep if parts.settings.pop("turned", False) else steep)
    wants_x = parts.settings.pop("places", False) or X in parts.pieces()
    task = _of_formula("where_gradient", parts)
    give = (("give", "places" if wants_x else "points"),)
    return replace(task, given=(*task.given, gradient), choices=give)


def mean_value_point(parts: Parts) -> Task:
    parts.take_statements(lambda piece: any(_uses_c(part) for part in walk(piece)))
    bounds = parts.take_statements(lambda p: isinstance(p, Relation) and Var("c") in p.sides[1:-1])
    formula, letter = take_formula(parts)
    parts.add("context", *(substitute(each, {Var("c"): letter}) for each in bounds))
    return Task("mean_value_point", (formula,), conditions=taking.need_span(parts, letter))


def _uses_c(part: Node) -> bool:
    """Spot the f′(c) of the theorem's own statement."""
    return isinstance(part, Apply) and part.args == (Var("c"),)


def inverse_derivative(parts: Parts) -> Task:
    if task := known_aims.inverse_from_values(parts):
        return task
    parts.take("given", lambda piece: piece == Pow(Var("f"), Neg(ONE)))
    parts.take(
        "given", lambda piece: isinstance(piece, Apply) and piece.inverse and variables(piece)
    )
    formula, letter = take_formula(parts)
    if not (heights := taking.take_place(parts, Y)):
        raise Unclear
    if heights[1:] and not holds_at(
        equation(substitute(formula, {letter: heights[1]}), heights[0]), {}
    ):
        raise Unclear("That point isn't on the inverse's graph.")
    return Task("inverse_derivative", (formula, heights[0]), conditions=_bounds(parts, letter))


def linearise(parts: Parts) -> Task:
    """Give L(x), or with a number such as √4.1 to estimate, the estimate."""
    parts.take_statements(lambda p: any(_is_general(part) for part in walk(p)))
    numbers = parts.take("given", lambda p: not variables(p) and not isinstance(p, Group))
    if not numbers:
        return touching("linearise", parts)
    if len(numbers) > 1:
        raise Unclear
    if not any(map(definition, parts.pieces())):
        parts.take("given", lambda piece: isinstance(piece, Var | Apply))
        formula, near, centre = easy_place(numbers[0])
        return Task("linear_estimate", (formula, near), at=(equation(X, centre),))
    task = touching("linear_estimate", parts)
    if not isinstance(numbers[0], Apply):
        raise Unclear
    return replace(task, given=(*task.given, *numbers[0].args))


def _is_general(part: Node) -> bool:
    """Spot the f(a) of the general formula."""
    return isinstance(part, Apply) and part.args == (taking.A,)


def differential(parts: Parts) -> Task:
    def is_change(piece: Node) -> bool:
        match sides_of(piece):
            case (Mul((Var("d" | "Delta" | "delta"), Var())), value):
                return not variables(value)
        return False

    changes = [sides[1] for p in parts.take_statements(is_change) if (sides := sides_of(p))]
    formula, letter = take_formula(parts)
    return Task("differential", (formula, *changes), at=taking.place_on(parts, formula, letter))


def newton(parts: Parts) -> Task:
    """Read the start, as x₀ or x₁, and how many steps are wanted."""
    if turn := parts.settings.pop("turn", None):
        parts.settings["other_method"] = True
        return replace(_of_formula(turn, parts), choices=(("give", "places"),))
    ranges = parts.take_statements(lambda p: isinstance(p, Logic) and p.parts[0] == Var("x_0"))
    parts.add("context", *(substitute(each, {Var("x_0"): X}) for each in ranges))
    first = 0 if values_for(parts, Var("x_0"), keep=True) else 1
    starts = values_for(parts, Var(f"x_{first}"), X) + parts.take("start") + parts.take("point")
    named = parts.take("given", lambda p: isinstance(p, Var) and p.name[2:].isdigit())
    named += parts.take("unknown", lambda p: isinstance(p, Var) and p.name[2:].isdigit())
    counts = sorted({n for each in named if (n := int(getattr(each, "name", "")[2:]) - first) > 0})
    counts += [integer(each) or 0 for each in parts.take("steps")]
    counts += [n] if (n := parts.settings.pop("steps", 0)) else []
    match taking.take_curves(parts):
        case [Relation((left, right), ("=",)) as curve] if variables(curve) == [X]:
            left, right = (right, left) if left == ZERO else (left, right)
            formula = left if right == ZERO else total_without_zeros((left, Neg(right)))
            formula = Add((left, Neg(right))) if isinstance(right, Add) else formula
        case [curve]:
            formula = taking.formula_of(curve)[0]
        case _:
            raise Unclear
    if len(starts) > 1 or (counts and not starts):
        raise Unclear
    steps = numeral(counts[-1]) if counts else None
    task = Task.of("newton", function=formula, start=starts, steps=steps)
    choices = (("give", "each" if len(counts) > 1 else "last"), ("first", str(first * bool(named))))
    return replace(task, choices=choices, conditions=_bounds(parts, variables(formula)[0]))


def motion(parts: Parts) -> Task:
    """Tell what is known from its letter. Any other quantity that the words name is wanted."""
    named = [found.name for found in map(definition, parts.pieces()) if found]
    if len(named) != 1 or named[0] not in "vsxyhdr":
        raise Unclear
    known = "velocity" if named == ["v"] else "position"
    formula, t = take_formula(parts)
    at, bounds = taking.place_on(parts, formula, t), _bounds(parts, t)
    spans = tuple(each for each in bounds if isinstance(each, Relation) and len(each.sides) == 3)
    if parts.settings.pop("initially", False):
        at += (equation(t, ZERO),)
    if len(at) > 1 or (
        at and any(not holds_at(substitute(b, {t: at[0].sides[1]}), {}) for b in bounds)
    ):
        raise Unclear
    asked = [key for key in list(parts.settings) if key in _MOTION and parts.settings.pop(key)]
    asked = [key for key in asked if key != known]
    if known == "position" and len(asked) > 1:  # "its displacement is s = …" only names the formula
        asked = [key for key in asked if key != "displacement"]
        asked = [key for key in asked if key != "distance" or spans]
    tasks = []
    for wanted in asked:
        over_time = wanted in ("displacement", "distance")
        if (over_time and (at or not spans)) or (wanted == "rest" and (at or asked[1:])):
            raise Unclear
        choices = (("known", known), ("wanted", wanted))
        conditions = spans if over_time else bounds if wanted == "rest" else ()
        tasks.append(Task("motion", (formula,), at=at, conditions=conditions, choices=choices))
    return _one_or_several(tasks)


def average_rate(parts: Parts) -> Task:
    """Divide the change in a function by the length of an interval."""
    formula, letter = take_formula(parts)
    ends = values_for(parts, Var(f"{letter.name}_1"), Var(f"{letter.name}_2"))
    low, high = ends if len(ends) == 2 else taking.need_span(parts, letter)[0].sides[::2]
    first, last = (substitute(formula, {letter: end}) for end in (low, high))
    return by_shape(Div(Add((last, Neg(first))), Add((high, Neg(low)))), parts)


AIMS: dict[str, Callable[[Parts], Task]] = {
    "stationary_points": partial(_of_formula, "stationary_points"),
    "turning_points": partial(_of_formula, "turning_points"),
    "features": features,
    "tangent": tangent,
    "slope_at": slope,
    "parametric_derivative": parametric_derivative,
    "where_gradient": where_gradient,
    "mean_value_point": mean_value_point,
    "inverse_derivative": inverse_derivative,
    "linearise": linearise,
    "differential": differential,
    "from_values": known_aims.from_values,
    "related_rate": known_aims.related_rate,
    "newton": newton,
    "motion": motion,
    "average_rate": average_rate,
}
SPOTTERS = [_spot_parametric, _spot_gradient, known_aims.spot]
