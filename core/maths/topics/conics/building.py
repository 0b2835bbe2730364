"""Finds a conic's equation from its features. Each fact is one equation in the unknown sizes."""

from collections.abc import Iterator
from typing import Any

import sympy as sp

from core.maths.build import ZERO
from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.conics import rules
from core.maths.topics.conics.features import BY_MEASURING, measures_up, skill_of
from core.maths.topics.conics.standard import Conic
from core.maths.topics.coordinates.equations import constructed, straight
from core.maths.topics.coordinates.sheet import (
    Sheet,
    X,
    Y,
    curve,
    in_order,
    lies_on,
    listed,
    point,
    same_as,
    whole,
)
from core.maths.tree import Var, equation

POINTS = ("centre", "vertices", "covertices", "foci", "through", "diameter_ends")
SIZES = ("radius", "diameter", "major_axis", "minor_axis", "latus_rectum", "eccentricity")
LINES = ("directrix", "asymptotes", "touching", "axis")
A, B, C, RADIUS = sp.symbols("a b c r", positive=True)
H, K, P = sp.symbols("h k p", real=True)
NOT_ONE = "Those facts don't fix exactly one such curve. Is one missing, or copied wrongly?"
Attempt = tuple[list[sp.Eq], Conic]


def _points(task: Task, slot: str) -> list[sp.Matrix]:
    return [point(node, 2) for node in task.slots(slot)]


def _centre(sheet: Sheet, task: Task) -> Any:
    """Give the centre, or a parabola's vertex, with letters if it has still to be found."""
    is_parabola = task.choice("kind") == "parabola"
    if given := _points(task, "vertices" if is_parabola else "centre"):
        return given[0]
    for slot in ("vertices", "foci", "covertices", "diameter_ends"):
        if len(pair := _points(task, slot)) == 2:
            middle = (pair[0] + pair[1]) / 2
            sheet.state(
                rules.CENTRE, f"The centre is midway between the {slot.replace('_', ' ')}", middle
            )
            return middle
    if len(lines := task.slots("asymptotes")) == 2:
        middle = sp.Matrix(*sp.linsolve(list(map(straight, lines)), X, Y))
        sheet.state(rules.CENTRE, "The asymptotes cross at the centre", middle)
        return middle
    return sp.Matrix([H, K])


def _facts(task: Task, conic: Conic) -> Iterator[tuple[Any, Any]]:
    """Yield the two sides of each equation that the givens make."""
    a, b, centre, axis = conic.a, conic.b, conic.centre, conic.axis
    is_parabola, letters = conic.kind == "parabola", (X, Y)
    for slot, size, along in (
        ("vertices", a, axis),
        ("covertices", b, 1 - axis),
        ("foci", C, axis),
    ):
        for place in _points(task, slot) if (slot, is_parabola) != ("vertices", True) else ():
            gap = place[along] - centre[along]
            yield (a, gap) if is_parabola else (size, abs(gap))
            yield centre[1 - along], place[1 - along]
    left, right = map(to_sympy, conic.equation.sides)
    own = {to_sympy(Var(s.name)): s for s in (A, B, RADIUS, H, K, P)}
    for x, y in (*_points(task, "through"), *_points(task, "diameter_ends")):
        yield tuple(side.subs({X: x, Y: y, **own}) for side in (left, right))
    sizes = {"radius": a, "diameter": 2 * a, "major_axis": 2 * a, "minor_axis": 2 * b}
    sizes |= {"eccentricity": C / a, "latus_rectum": 4 * abs(a) if is_parabola else 2 * b**2 / a}
    yield from ((sizes[name], to_sympy(node)) for name in SIZES for node in task.slots(name))
    for slot in LINES:
        for line in map(straight, task.slots(slot)):
            normal = (line.coeff(X), line.coeff(Y))
            gap = line.subs(dict(zip(letters, centre, strict=True))) / sp.Matrix(normal).norm()
            if slot == "touching":
                yield a**2, gap**2
            elif slot == "asymptotes":
                yield b * abs(normal[1 - axis]), a * abs(normal[axis])
            elif slot == "axis":
                yield from ((normal[axis], 0), (gap, 0))
            else:
                yield normal[1 - axis], 0
                yield (a, gap * sp.sign(normal[axis])) if is_parabola else (a**2 / C, abs(gap))
    if conic.kind in ("ellipse", "hyperbola"):
        yield C**2, a**2 + b**2 if conic.kind == "hyperbola" else a**2 - b**2


def _attempts(task: Task, centre: Any) -> Iterator[Attempt]:
    kind = task.choice("kind") or ""
    size = {"circle": RADIUS, "parabola": P}.get(kind, A)
    lying = task.choice("lying")
    for axis in (0,) if kind == "circle" else ("xy".index(lying),) if lying else (0, 1):
        general = Conic(kind, centre, axis, size, B)
        pairs = [(a, b) for a, b in dict.fromkeys(_facts(task, general)) if sp.expand(a - b) != 0]
        if any(sp.expand(a - b).is_number for a, b in pairs):
            continue
        for found in sp.solve([a - b for a, b in pairs], dict=True):
            a, b = size.subs(found), B.subs(found) if size == A else 0
            conic = Conic(kind, centre.subs(found), axis, a, b)
            if sp.Tuple(a, b, *conic.centre).free_symbols:
                raise CannotSolve(NOT_ONE)
            if a != 0:
                yield [same_as(*pair) for pair in pairs], conic


def conic_equation(task: Task) -> Solution:
    """Turn each fact into an equation, solve them together, and write the standard form."""
    sheet, kind = Sheet(), task.choice("kind")
    has = Conic(kind or "", sp.zeros(2, 1), 0, sp.S(2), sp.S.One).features()
    others = {"through", *(("touching", "diameter_ends") if kind == "circle" else ())}
    if not kind or not set(task.names) <= {*has, *others}:
        raise CannotSolve("Those facts don't all belong to that kind of curve.")
    attempts = list(_attempts(task, _centre(sheet, task)))
    if len(attempts) != 1:
        raise CannotSolve(NOT_ONE)
    ((facts, conic),) = attempts
    sheet.state(rules.FACTS, f"Write what the facts say about the {kind}", listed(facts))
    sizes = {RADIUS**2: conic.a**2, P: conic.a, A**2: conic.a**2, B**2: conic.b**2}
    sizes = {H: conic.centre[0], K: conic.centre[1]} | sizes
    used = sp.Tuple(*facts).free_symbols
    solved = [same_as(name, value) for name, value in sizes.items() if name.free_symbols <= used]
    sheet.state(rules.FACTS, "Work out what the equation needs", listed(solved))
    shown = conic.equation
    sheet.state(rules.STANDARD_FORM, "Put these into the standard form", shown)
    if task.choice("form") == "general":
        shown = equation(in_order(whole(curve(shown))), ZERO)
        sheet.state(rules.STANDARD_FORM, "Multiply out, and collect the terms", shown)
    answer = same_as(*map(to_sympy, shown.sides))
    agreed = measures_up(conic, shown) and _has_the_features(task, conic)
    return sheet.finish(answer, shown, skill_of(conic), agreed, BY_MEASURING)


def _has_the_features(task: Task, conic: Conic) -> bool:
    """Read the answer's features afresh, and look for each given among them."""
    known = conic.features()
    for slot, node in zip(task.names, task.given, strict=True):
        if slot in ("through", "diameter_ends"):
            fits = bool(lies_on(conic.equation, point(node)))
        elif slot == "touching":
            circle = sp.Circle(sp.Point(*conic.centre), conic.a)
            fits = len(circle.intersection(constructed([node]))) == 1
        elif slot in LINES:
            fits = any(sp.cancel(curve(node) / (e.lhs - e.rhs)).is_number for e in known[slot])
        elif slot in POINTS:
            fits = any(sp.Point(*point(node)).equals(sp.Point(*each)) for each in known[slot])
        else:
            fits = known[slot][0].equals(to_sympy(node))
        if not fits:
            return False
    return True
