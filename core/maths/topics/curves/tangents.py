"""Tangents and normals to any kind of curve, and the places where a gradient has some value."""

from dataclasses import dataclass, replace

import sympy as sp

from core.maths.build import ONE, ZERO, negative, unused_letter
from core.maths.errors import CannotSolve
from core.maths.numeric import agree, holds_at
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.confirming import derivative_of
from core.maths.topics.curves import rules
from core.maths.topics.curves.working import (
    Calculus,
    X,
    Y,
    chain,
    decimal,
    ends_of,
    is_near,
    line_of,
    number_at,
    only_letter,
    tidied,
)
from core.maths.tree import (
    Add,
    Apply,
    Derivative,
    Div,
    Group,
    Mul,
    Neg,
    Node,
    Relation,
    Var,
    equation,
    substitute,
    variables,
)

BY_CHORDS = "measuring a very short chord"
M = Var("m")


@dataclass(frozen=True)
class Touch:
    """A point of a curve, and which way the curve is heading there."""

    x: Var
    across: sp.Expr
    up: sp.Expr
    slope: sp.Expr | None  # None where the curve is vertical
    heading: tuple[Node, Node]  # the same direction, for the numeric evaluator to measure


def _touch(work: Calculus, task: Task) -> Touch:
    at = {value.sides[0]: value.sides[1] for value in task.at}
    if not at:
        raise CannotSolve("I need to know where on the curve.")
    match task.given:
        case (Relation() as curve,):
            return _implicit(work, curve, at)
        case (across, up):
            return _parametric(work, across, up, at)
    (formula,), (x,) = task.given, variables(Group("list", tuple(at)))
    rate = work.derive(formula, x, Derivative(Y, x))
    slope, up = work.put(rules.GRADIENT_AT, M, rate, at), work.put(rules.HEIGHT, Y, formula, at)
    return Touch(x, to_sympy(at[x]), up, slope, (ONE, derivative_of(formula, x)))


def _implicit(work: Calculus, curve: Relation, at: dict[Node, Node]) -> Touch:
    if not holds_at(substitute(curve, at), {}):
        raise CannotSolve("That point isn't on the curve.")
    found = work.result(Task("implicit", (curve, Derivative(Y, X))))
    rate = from_sympy(found.answer)
    line = equation(Derivative(Y, X), rate)
    work.write(rules.DERIVE, "Differentiate implicitly", line, detail=found.steps)
    gap = Add((curve.sides[0], Neg(curve.sides[1])))
    heading = (Derivative(gap, Y), Neg(Derivative(gap, X)))
    is_vertical = to_sympy(substitute(from_sympy(sp.denom(found.answer)), at)) == 0
    slope = None if is_vertical else work.put(rules.GRADIENT_AT, M, rate, at)
    return Touch(X, to_sympy(at[X]), to_sympy(at[Y]), slope, heading)


def _parametric(work: Calculus, across: Node, up: Node, at: dict[Node, Node]) -> Touch:
    (t,) = variables(Group("list", tuple(at)))
    run, rate = _path_gradient(work, across, up, t)
    is_vertical = to_sympy(substitute(rate, at)) is sp.nan and to_sympy(substitute(run, at)) == 0
    slope = None if is_vertical else work.put(rules.GRADIENT_AT, M, rate, at)
    x, y = work.put(rules.HEIGHT, X, across, at), work.put(rules.HEIGHT, Y, up, at)
    return Touch(X, x, y, slope, (derivative_of(across, t), derivative_of(up, t)))


def _path_gradient(work: Calculus, across: Node, up: Node, t: Var) -> tuple[Node, Node]:
    run, rise = work.derive(across, t, Derivative(X, t)), work.derive(up, t, Derivative(Y, t))
    return run, _divided(work, Derivative(Y, X), rise, run)


def _divided(work: Calculus, name: Node, top: Node, bottom: Node) -> Node:
    value = tidied(to_sympy(Div(top, bottom)))
    if value is sp.nan:
        raise CannotSolve("x never changes, so the curve has no gradient.")
    line = chain(name, Div(top, bottom), from_sympy(value))
    work.write(rules.PARAMETRIC, "Divide by the rate of change of x", line)
    return from_sympy(value)


def touching_line(task: Task) -> Solution:
    """Find the tangent, the normal, or the tangent as an approximation to the function."""
    work = Calculus()
    touch = _touch(work, task)
    slope, (run, rise) = touch.slope, touch.heading
    if task.goal == "normal":
        slope = sp.S.Zero if slope is None else None if slope == 0 else sp.radsimp(-1 / slope)
        run, rise = rise, Neg(run)
        if slope is not None:
            say, ask = "The normal is at right angles to the tangent", "What is its gradient?"
            work.write(rules.NORMAL, say, equation(M, from_sympy(slope)), ask=Ask(f"{say}. {ask}"))
    x, y = to_sympy(touch.x), unused_letter("yw", touch.x)
    if slope is None:
        shown = equation(touch.x, from_sympy(touch.across))
        work.write(rules.LINE, "The line is vertical", shown)
    else:
        left, gap = from_sympy(to_sympy(y) - touch.up), from_sympy(x - touch.across)
        through = equation(left, gap if slope == 1 else Mul((from_sympy(slope), gap)))
        work.write(rules.LINE, "Write the line through the point with that gradient", through)
        tidy = slope * x + sp.expand(touch.up - slope * touch.across)
        shown = equation(y, from_sympy(tidy))
        work.write(rules.LINE, f"Make {y.name} the subject", shown)
    point = {getattr(each.sides[0], "name", ""): number_at(each.sides[1]) for each in task.at}
    across, up = number_at(run, **point), number_at(rise, **point)
    agreed: bool | None = None
    if across or up:
        agreed = is_near(across, 0) if slope is None else is_near(up, across * _number(slope))
    is_function = task.goal != "normal" and len(task.given) == len(task.at) == 1
    answer = to_sympy(shown.sides[1] if is_function else shown)
    return work.finish(answer, shown, "tangents", agreed, BY_CHORDS)


def _number(value: sp.Expr) -> float:
    return float(value) if value.is_number else float("nan")


def linear_estimate(task: Task) -> Solution:
    """Estimate a value from the tangent at an easy place near it."""
    work, x = Calculus(), only_letter(task.slot("curve"))
    line = work.show(Task("tangent", (task.slot("curve"),), at=task.at))
    value = work.put(rules.ESTIMATE, Y, from_sympy(line.answer), {x: task.slot("near")})
    work.write(rules.ESTIMATE, "As a decimal", decimal(value))
    centre = number_at(task.at[0].sides[1])
    height, slope = (
        number_at(each, **{x.name: centre})
        for each in (task.slot("curve"), derivative_of(task.slot("curve"), x))
    )
    agreed = is_near(height + slope * (number_at(task.slot("near")) - centre), float(value))
    return work.finish(to_sympy(decimal(value)), decimal(value), "tangents", agreed, BY_CHORDS)


def differential(task: Task) -> Solution:
    """Find dy, as the gradient times dx."""
    work, formula = Calculus(), task.slot("curve")
    x, step = only_letter(formula), task.optional("change")
    rate, dx = work.derive(formula, x, Derivative(Y, x)), Var(f"d{x.name}")
    at = {each.sides[0]: each.sides[1] for each in task.at}
    slope = from_sympy(work.put(rules.GRADIENT_AT, M, rate, at)) if at else rate
    shown = from_sympy(to_sympy(slope) * to_sympy(step)) if step else Mul((slope, dx))
    work.write(rules.ESTIMATE, f"Multiply by {dx.name}", equation(Var("dy"), shown))
    agreed = agree(rate, derivative_of(formula, x))
    return work.finish(to_sympy(shown), shown, "tangents", agreed, BY_CHORDS)


def parametric_derivative(task: Task) -> Solution:
    work, (across, up) = Calculus(), task.given
    t = Var("t") if Var("t") in variables(Group("list", task.given)) else _parameter(task)
    run, rate = _path_gradient(work, across, up, t)
    name, measured = Derivative(Y, X), Div(derivative_of(up, t), derivative_of(across, t))
    if task.choice("order") == "2":
        change = work.derive(rate, t, Derivative(name, t))
        name, measured = Derivative(Y, X, 2), Div(derivative_of(rate, t), derivative_of(across, t))
        rate = _divided(work, name, change, run)
    agreed, answer = agree(rate, measured), to_sympy(rate)
    if task.at:
        answer = work.put(rules.GRADIENT_AT, name, rate, {a.sides[0]: a.sides[1] for a in task.at})
    return work.finish(answer, from_sympy(answer), "parametric_calculus", agreed, BY_CHORDS)


def _parameter(task: Task) -> Var:
    letters = variables(Group("list", task.given))
    return Var("theta") if Var("theta") in letters else only_letter(*task.given)


def where_gradient(task: Task) -> Solution:
    """Find the points, or only the x, where the gradient has a given value."""
    work, formula, slope = Calculus(), task.slot("curve"), task.optional("gradient") or ZERO
    x = only_letter(formula)
    places = _places_with(work, formula, slope, task)
    items: list[Node] = list(map(line_of, places))
    if task.choice("give") != "places":
        heights = (work.put(rules.HEIGHT, Y, formula, {x: place}) for place in items)
        items = [Group("tuple", (a, line_of(b))) for a, b in zip(items, heights, strict=True)]
    return _finish_places(work, items, places, formula, slope)


def mean_value_point(task: Task) -> Solution:
    """Find each c at which the tangent is parallel to the chord."""
    work, formula, (x, low, high) = Calculus(), task.slot("curve"), ends_of(task)
    span = sp.Interval(to_sympy(low), to_sympy(high))
    rate = work.result(Task("differentiate", (derivative_of(formula, x),))).shown
    is_smooth = span.interior.is_subset(work.domain(rate, x, task.conditions))
    if not (
        is_smooth and span.is_subset(work.domain(formula, x).closure & work.domain(formula, x))
    ):
        raise CannotSolve("The theorem doesn't apply: the curve has a break or a corner there.")
    first, last = (line_of(work.put(rules.HEIGHT, Y, formula, {x: end})) for end in (low, high))
    chord = Div(Add((last, negative(first))), Add((high, negative(low))))
    slope = work.work_out(rules.CHORD, "Find the gradient of the chord", chord, M).shown
    inside = replace(task, conditions=(Relation((low, x, high), ("<", "<")),))
    places = _places_with(work, formula, slope, inside)
    if not places:
        raise CannotSolve("That is a straight line, so every c between the ends will do.")
    return _finish_places(work, list(map(line_of, places)), places, formula, chord)


def _places_with(work: Calculus, formula: Node, slope: Node, task: Task) -> list[sp.Expr]:
    x = only_letter(formula)
    rate = work.derive(formula, x, Derivative(Y, x))
    if not variables(rate):
        raise CannotSolve("That is a straight line, with the same gradient everywhere.")
    places = work.meet(rules.GRADIENT_IS, equation(rate, slope), x, task.conditions)
    return list(filter(work.domain(formula, x, task.conditions).__contains__, places))


def _finish_places(
    work: Calculus, items: list[Node], places: list[sp.Expr], formula: Node, slope: Node
) -> Solution:
    x = only_letter(formula)
    slopes = (number_at(derivative_of(formula, x), **{x.name: float(p)}) for p in places)
    agreed = all(is_near(each, number_at(slope)) for each in slopes)
    shown = items[0] if len(items) == 1 else Group("list" if items else "set", tuple(items))
    answer, words = sp.FiniteSet(*map(to_sympy, items)), "" if items else "There are none"
    return work.finish(answer, shown, "tangents", agreed, BY_CHORDS, answer_words=words)


def inverse_derivative(task: Task) -> Solution:
    """Find (f⁻¹)′(a), as one over the gradient where f is a."""
    work, formula, height = Calculus(), task.slot("curve"), task.slot("height")
    x = only_letter(formula)
    places = work.meet(rules.INVERSE, equation(formula, height), x, task.conditions)
    if len(places) != 1:
        raise CannotSolve("The function must take that value exactly once to have an inverse.")
    rate = work.derive(formula, x, Apply("f", (x,), 1))
    slope = work.put(rules.GRADIENT_AT, M, rate, {x: line_of(places[0])})
    found = work.work_out(rules.INVERSE, "Take one over that", Div(ONE, line_of(slope)))
    measured = number_at(derivative_of(formula, x), **{x.name: float(places[0])})
    agreed = is_near(measured * _number(found.answer), 1)
    return work.finish(found.answer, found.shown, "tangents", agreed, BY_CHORDS)
