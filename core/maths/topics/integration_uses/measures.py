"""The area of a region, its centroid, and the volume that it sweeps out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from math import cos, pi

import sympy as sp

from core.maths.build import TWO, ZERO, product, total
from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.curves.working import (
    Calculus,
    X,
    Y,
    ends_of,
    is_near,
    line_of,
    number_at,
    only_letter,
    tidied,
)
from core.maths.topics.integration_uses import rules
from core.maths.topics.integration_uses.regions import Plan, Strip, region
from core.maths.tree import (
    Add,
    Const,
    Div,
    Group,
    Integral,
    Neg,
    Node,
    Pow,
    Relation,
    Var,
    equation,
    variables,
)

BELOW_THE_AXIS = "I counted area below the axis as positive."
OTHER_METHOD = "I sliced it the other way from the method that you named. The volume is the same."
SLICES = 120
PI = Const("pi")


def _plan(task: Task, first: Var | None = None, *, insist: bool = False) -> Plan:
    """Choose which way the strips stand: as asked, or else so that nothing needs rearranging."""
    curves = task.slots("curves")
    is_plain = not any(isinstance(curve, Relation) for curve in curves)
    x = only_letter(*curves, *task.conditions) if is_plain else X
    lines = [each if isinstance(each, Relation) else equation(Y, each) for each in curves]
    if task.conditions:
        letter, low, high = ends_of(task)
        lines += [equation(letter, end) for end in (low, high)]
    if not set(variables(Group("list", tuple(lines)))) <= {x, Y}:
        raise CannotSolve("I need curves in x and y alone for that.")

    def effort(u: Var) -> tuple[int, bool]:
        bent = (line for line in lines if len(variables(line)) > 1)
        return sum(line.sides[0] == u for line in bent), u != (first or x)

    for u in [first] if first and insist else sorted((x, Y), key=effort):
        if plan := Plan.along(u, Y if u == x else x, lines):
            if len(plan.edges) == 1 and plan.edges[0].height != ZERO:
                lines.append(equation(Y if u == x else x, ZERO))
                return Plan.along(u, Y if u == x else x, lines) or plan
            return plan
    raise CannotSolve("I couldn't write those curves as y = … or as x = ….")


def _strips(work: Calculus, task: Task, plan: Plan) -> list[Strip]:
    return region(work, plan, first_quadrant=task.choice("quadrant") == "first")


def _less(first: Node, second: Node) -> Node:
    return first if second == ZERO else Neg(second) if first == ZERO else Add((first, Neg(second)))


def _over(strips: list[Strip], u: Var, body: Callable[[Strip], Node]) -> Node:
    return total(Integral(body(each), u, line_of(each.low), line_of(each.high)) for each in strips)


def _slices(strips: list[Strip], u: Var) -> Iterator[tuple[float, float, float]]:
    """Cut the region into thin pieces, closer at the ends: each one's area and its centre."""
    for strip in strips:
        low, width = float(strip.low), float(strip.high - strip.low)
        marks = [low + width * (1 - cos(pi * k / SLICES)) / 2 for k in range(SLICES + 1)]
        for left, right in pairwise(marks):
            bottom, top = strip.reach(u, (left + right) / 2)
            yield (top - bottom) * (right - left), (left + right) / 2, (top + bottom) / 2


def _agrees(
    found: sp.Expr, strips: list[Strip], u: Var, weight: Callable[..., float]
) -> bool | None:
    if not found.is_finite or not all((each.high - each.low).is_finite for each in strips):
        return None
    measured = sum(area * weight(*centre) for area, *centre in _slices(strips, u))
    return is_near(measured, float(found), 0.01)


def area(task: Task) -> Solution:
    """Integrate the top edge minus the bottom, over each strip."""
    work, plan = Calculus(), _plan(task)
    strips = _strips(work, task, plan)
    edges = "right edge minus the left" if plan.u == Y else "top edge minus the bottom"
    line = _over(strips, plan.u, lambda strip: _less(*strip.edges[::-1]))
    found = work.integrate(rules.AREA, f"Integrate the {edges}", Var("A"), line)
    if len(plan.edges) == 2 and plan.u != Y and any(each.edges[1] == ZERO for each in strips):
        work.assumed.append(BELOW_THE_AXIS)
    agreed = _agrees(found.answer, strips, plan.u, lambda u, v: 1)
    agreed = (bool(found.confirmed_by) or None) if agreed is None else agreed
    done = work.finish(
        found.answer, found.shown, "areas_by_integration", agreed, "adding thin strips"
    )
    return replace(done, answer_words=found.answer_words)


# What the square of a slice's base is multiplied by, to give its area.
SECTIONS = {"squares": sp.S.One, "semicircles": sp.pi / 8, "equilateral triangles": sp.sqrt(3) / 4}


def sliced_solid(task: Task) -> Solution:
    """Add up slices of one shape that stand on a region."""
    work, u, shape = (
        Calculus(),
        Var(task.choice("across") or "x"),
        task.choice("shape") or "squares",
    )
    plan = _plan(task, u, insist=True)
    strips, factor = _strips(work, task, plan), SECTIONS[shape]
    line = product(
        (from_sympy(factor), _over(strips, u, lambda s: _squared(_less(*s.edges[::-1]))))
    )
    found = work.integrate(rules.SECTIONS, f"Integrate the area of the {shape}", Var("V"), line)

    def mean_height(place: float, _: float) -> float:
        bottom, top = next(s for s in strips if s.low <= place <= s.high).reach(u, place)
        return float(factor) * (top - bottom)

    agreed, method = _agrees(found.answer, strips, u, mean_height), "adding thin slices"
    return work.finish(found.answer, found.shown, "volumes_of_revolution", agreed, method)


def centroid(task: Task) -> Solution:
    work, plan = Calculus(), _plan(task)
    strips, u = _strips(work, task, plan), plan.u

    def tall(strip: Strip) -> Node:
        return _less(*strip.edges[::-1])

    def level(strip: Strip) -> Node:
        return Div(_less(*(_squared(edge) for edge in strip.edges[::-1])), TWO)

    size = work.integrate(rules.AREA, "Find the area", Var("A"), _over(strips, u, tall)).answer
    names, place, agreed = ("M_y", "M_x")[:: -1 if u == Y else 1], [], True
    for axis, body in enumerate((lambda strip: product((u, tall(strip))), level)):
        say = "Find the moment: each strip's area times its distance from the axis"
        moment = work.integrate(rules.MOMENT, say, Var(names[axis]), _over(strips, u, body)).answer
        place.append(tidied(moment / size))
        shifted = _agrees(moment + 9 * size, strips, u, lambda *at, axis=axis: at[axis] + 9)
        agreed = agreed and bool(shifted)
    point = sp.Tuple(*place[:: -1 if u == Y else 1])
    work.write(rules.MOMENT, "Divide each moment by the area", from_sympy(point))
    return work.finish(point, from_sympy(point), "areas_by_integration", agreed, "balancing strips")


def _squared(node: Node) -> Node:
    return node if node == ZERO else Pow(node, TWO)


def volume(task: Task) -> Solution:
    """Use discs where the strips stand on the axis, and shells where they lie beside it."""
    work, axis = Calculus(), task.slot("axis")
    if not isinstance(axis, Relation) or axis.sides[0] not in (X, Y) or variables(axis.sides[1]):
        raise CannotSolve("I can only turn a region about a horizontal or a vertical line.")
    fixed, level = axis.sides[0], to_sympy(axis.sides[1])
    by_shells = task.choice("slices") == "shells"
    plan = _plan(task, Y if (fixed == Y) == by_shells else X)
    u, is_shell = plan.u, (plan.u == Y) == (fixed == Y)
    strips = _strips(work, task, plan)
    strips = (_beside_the_axis if is_shell else _above_the_axis)(strips, u, level)
    if task.choice("slices") and by_shells != is_shell:
        work.assumed.append(OTHER_METHOD)

    def radius(edge: Node, strip: Strip) -> Node:
        is_beyond = number_at(edge, **{u.name: strip.middle}) >= float(level)
        return _less(edge, from_sympy(level)) if is_beyond else _less(from_sympy(level), edge)

    def shell(strip: Strip) -> Node:
        return product((radius(u, strip), _less(*strip.edges[::-1])))

    def disc(strip: Strip) -> Node:
        radii = (from_sympy(to_sympy(radius(edge, strip))) for edge in strip.edges)
        inner, outer = sorted(radii, key=lambda r: number_at(r, **{u.name: strip.middle}))
        return _less(_squared(outer), _squared(inner))

    if is_shell:
        rule, say = rules.SHELLS, "Each shell is 2π × radius × height × thickness"
        line = product((TWO, PI, _over(strips, u, shell)))
    else:
        rule, say = rules.DISCS, "Each slice is a disc, π × radius², less any hole"
        line = product((PI, _over(strips, u, disc)))
    found = work.integrate(rule, say, Var("V"), line)
    travels = 0 if is_shell else 1
    agreed = _agrees(found.answer, strips, u, lambda *at: 2 * pi * abs(at[travels] - float(level)))
    method = "following thin pieces round the axis"
    return work.finish(found.answer, found.shown, "volumes_of_revolution", agreed, method)


OVERLAPS = "The region lies on both sides of the axis, so the solid would overlap itself."


def _beside_the_axis(strips: list[Strip], u: Var, level: sp.Expr) -> list[Strip]:
    """Keep one half of a region that is its own mirror image in the axis."""
    if strips[0].low >= level or strips[-1].high <= level:
        return strips
    half = [replace(s, low=max(s.low, level)) for s in strips if s.high > level]
    for strip in half:
        mirrored = 2 * float(level) - strip.middle
        others = [s.reach(u, mirrored) for s in strips if s.low <= mirrored <= s.high]
        if not any(all(map(is_near, strip.reach(u, strip.middle), each)) for each in others):
            raise CannotSolve(OVERLAPS)
    if not is_near(float(strips[0].low + strips[-1].high), 2 * float(level)):
        raise CannotSolve(OVERLAPS)
    return half


def _above_the_axis(strips: list[Strip], u: Var, level: sp.Expr) -> list[Strip]:
    """Keep the upper half of each strip that the axis halves."""
    kept = []
    for strip in strips:
        places = [strip.middle]
        if (strip.high - strip.low).is_finite:
            places = [float(strip.low + (strip.high - strip.low) * k / 16) for k in range(1, 16)]
        gaps = [[end - float(level) for end in strip.reach(u, place)] for place in places]
        heights = [height for pair in gaps for height in pair]
        if any(bottom < -1e-9 and top > 1e-9 for bottom, top in gaps) and strip.bottom:
            if not all(is_near(-bottom, top) for bottom, top in gaps):
                raise CannotSolve(OVERLAPS)
            strip = replace(strip, bottom=replace(strip.bottom, height=from_sympy(level)))
        elif min(heights) < -1e-9 and max(heights) > 1e-9:
            raise CannotSolve(OVERLAPS)
        kept.append(strip)
    return kept
