"""Integrals along a curve: its length, the surface that it sweeps out, and its mean height."""

from itertools import pairwise
from math import cos, dist, pi

import sympy as sp

from core.maths.build import ONE, TWO, ZERO, product, root
from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.curves.working import Calculus, X, Y, ends_of, is_near, number_at, tidied
from core.maths.topics.integration_uses import rules
from core.maths.tree import Add, Call, Const, Derivative, Div, Integral, Node, Pow, Var, equation

PIECES = 200


def _places(low: Node, high: Node) -> list[float]:
    """Spread places between the ends, closer together near them."""
    start, width = number_at(low), number_at(high) - number_at(low)
    shares = ((1 - cos(pi * k / PIECES)) / 2 for k in range(PIECES + 1))
    return [start + width * min(max(share, 1e-12), 1 - 1e-12) for share in shares]


def _path(task: Task, t: Var) -> tuple[Node, Node]:
    match task.slots("curve"):
        case (formula,):
            return (formula, t) if t == Y else (t, formula)
        case (across, up):
            return across, up
    raise CannotSolve("I need one curve for that.")


def _positive(value: sp.Expr, t: Var, places: list[float]) -> sp.Expr:
    """Give the size of a value, with no bars if it keeps one sign."""
    heights = [number_at(from_sympy(value), **{t.name: place}) for place in places[3:-3:8]]
    return value if min(heights) >= 0 else -value if max(heights) <= 0 else sp.Abs(value)


def _speed(work: Calculus, path: tuple[Node, Node], t: Var, places: list[float]) -> Node:
    """Write how much length the curve gains for each unit of t."""
    rates = [
        work.derive(part, t, Derivative(name, t))
        for part, name in zip(path, (X, Y), strict=True)
        if part != t
    ]
    squares = Add((*[ONE] * (len(rates) == 1), *(Pow(rate, TWO) for rate in rates)))
    simple = tidied(sp.expand(to_sympy(squares)))
    speed = sp.sqrt(sp.factor(simple)).replace(sp.Abs, lambda part: _positive(part, t, places))
    if speed.has(sp.Abs) or any(p.exp == sp.S.Half for p in speed.atoms(sp.Pow) if p.base.is_Add):
        speed = sp.sqrt(simple)
    if speed.is_Pow and speed.exp == sp.S.Half and speed.base.is_Pow and speed.base.exp == 2:
        speed = _positive(speed.base.base, t, places)
    say = "Use Pythagoras on a tiny step along the curve"
    work.write(rules.STEP_ALONG, say, equation(root(squares), from_sympy(speed)))
    return from_sympy(speed)


def along_curve(task: Task) -> Solution:
    """Find the length of an arc; or with an axis, the area of the surface that it sweeps out."""
    work, (t, low, high), axis = Calculus(), ends_of(task), task.optional("axis")
    path, places = _path(task, t), _places(low, high)
    speed = _speed(work, path, t, places)
    points = [[number_at(part, **{t.name: place}) for part in path] for place in places]
    if axis is None:
        line, say = Integral(speed, t, low, high), "Add up the tiny steps"
        found = work.integrate(rules.LENGTH, say, Var("L"), line)
        measured = sum(dist(a, b) for a, b in pairwise(points))
    else:
        fixed, level = getattr(axis, "sides", (None, ZERO))
        if fixed not in (X, Y):
            raise CannotSolve("I can only turn a curve about a horizontal or a vertical line.")
        which = (X, Y).index(fixed)
        radius = from_sympy(_positive(to_sympy(path[which]) - to_sympy(level), t, places))
        if isinstance(radius, Call) and radius.name == "abs" and path[which] == t:
            raise CannotSolve("The curve crosses the axis, so the surface might overlap itself.")
        ring = Integral(product((radius, speed)), t, low, high)
        say = "Each tiny step sweeps out a band: 2π × radius × its length"
        found = work.integrate(rules.BANDS, say, Var("S"), product((TWO, Const("pi"), ring)))
        radii = [abs(point[which] - number_at(level)) for point in points]
        bands = zip(pairwise(points), pairwise(radii), strict=True)
        measured = sum(pi * sum(ends) * dist(*chord) for chord, ends in bands)
    agreed = is_near(measured, float(found.answer), 3e-3)
    return work.finish(found.answer, found.shown, "arc_length", agreed, "measuring short chords")


def mean_height(task: Task) -> Solution:
    """Find a function's average value; and if asked, where it takes that value."""
    work, formula, (x, low, high) = Calculus(), task.slot("curve"), ends_of(task)
    whole = Integral(formula, x, low, high)
    total = work.integrate(rules.MEAN, "Integrate over the interval", Var("I"), whole)
    mean = Div(total.shown, from_sympy(to_sympy(high) - to_sympy(low)))
    found = work.work_out(rules.MEAN, "Divide by the width of the interval", mean)
    places = _places(low, high)
    parts = [(b - a) * number_at(formula, **{x.name: (a + b) / 2}) for a, b in pairwise(places)]
    spare = sum(map(abs, parts))  # so that a mean of zero can be compared too
    expected = number_at(found.shown) * (places[-1] - places[0])
    agreed = is_near(spare + sum(parts), spare + expected, 3e-3)
    answer, shown = found.answer, found.shown
    if task.choice("give") == "places":
        answer = sp.FiniteSet(*work.meet(rules.MEAN, equation(formula, shown), x, task.conditions))
        shown = work.steps[-1].after
    return work.finish(answer, shown, "areas_by_integration", agreed, "averaging many heights")


def polar_area(task: Task) -> Solution:
    """Add up thin sectors."""
    work, radius, (angle, low, high) = Calculus(), task.slot("radius"), ends_of(task)
    line = product((Div(ONE, TWO), Integral(Pow(radius, TWO), angle, low, high)))
    found = work.integrate(
        rules.SECTORS, "Each thin sector is half of r² × its angle", Var("A"), line
    )
    rays = [(number_at(radius, **{angle.name: place}), place) for place in _places(low, high)]
    measured = sum(r * s * cos(pi / 2 - (b - a)) / 2 for (r, a), (s, b) in pairwise(rays))
    agreed = is_near(measured, float(found.answer), 0.02)
    return work.finish(
        found.answer, found.shown, "areas_by_integration", agreed, "adding triangles"
    )
