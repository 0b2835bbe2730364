"""Reads a conic's features from its equation, and checks them by measuring."""

import math
from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.conics import rules
from core.maths.topics.conics.polar import focal_features
from core.maths.topics.conics.standard import Conic, coefficients, standard_form
from core.maths.topics.coordinates.sheet import Sheet, X, Y, curve, lies_on, listed, near, same_as
from core.maths.tree import Node, Var, children, variables

BY_MEASURING = "measuring from points on the curve"
HOW = {
    "centre": "Read off the centre, changing the sign in each bracket",
    "radius": "Take the square root of the right side for the radius",
    "diameter": "Double the radius",
    "vertices": "Find where the curve meets its axis",
    "covertices": "Go b each way from the centre, across the axis",
    "foci": "Go the focal distance along the axis",
    "eccentricity": "Find the eccentricity",
    "directrix": "Write the directrix, at right angles to the axis",
    "asymptotes": "Write the diagonals of the a by b box, through the centre",
    "axis": "Write the line through the vertex and the focus",
    "major_axis": "Double a for the length of the axis through the foci",
    "minor_axis": "Double b for the length of the other axis",
    "latus_rectum": "Find the width of the curve at a focus",
    "area": "Multiply π by a and b for the area",
}
FEATURES = ("kind", "standard_form", *HOW)
_NEED_C = {"foci", "eccentricity", "directrix"}


def conic_features(task: Task) -> Solution:
    sheet, given = Sheet(), task.slot("curve")
    if not task.find:
        raise CannotSolve("Tell me what to find about that curve.")
    if Var("r") in variables(given) and Var("theta") in variables(given):
        return focal_features(task)
    if task.find == ("kind",):
        return _kind(given)
    conic = standard_form(sheet, given)
    if task.choice("kind") not in (None, conic.kind):
        raise CannotSolve(f"That is the equation of {named(conic.kind)}. Is it copied correctly?")
    _sizes(sheet, conic, set(task.find))
    known, found = conic.features(), {}
    for name in task.find:
        if name in ("kind", "standard_form"):
            found[name] = [sp.Symbol(conic.kind) if name == "kind" else conic.equation]
        elif name in known:
            found[name] = known[name]
            sheet.write(rules.READ_CONIC, HOW[name], listed(known[name]))
        else:
            raise CannotSolve(
                f"That is {named(conic.kind)}, which has no {name.replace('_', ' ')}."
            )
    if conic.kind == "parabola":
        found = {{"vertices": "vertex", "foci": "focus"}.get(n, n): v for n, v in found.items()}
    return sheet.report(found, skill_of(conic), measures_up(conic, given), BY_MEASURING)


def named(kind: str) -> str:
    return f"{'an' if kind == 'ellipse' else 'a'} {kind}"


def skill_of(conic: Conic) -> str:
    return "circle_equations" if conic.kind == "circle" else "conics"


def _sizes(sheet: Sheet, conic: Conic, asked: set[str]) -> None:
    if conic.kind == "circle" or asked <= {"centre", "standard_form", "kind"}:
        return
    if conic.kind == "parabola":
        say = "A quarter of the multiplier is the distance p from the vertex to the focus"
        sheet.calculate(rules.FOCAL_DISTANCE, say, "p", "n/4", n=4 * conic.a)
        return
    sizes = [same_as(sp.Symbol(name), getattr(conic, name)) for name in "ab"]
    sheet.state(rules.READ_CONIC, "Take the square roots of the denominators", listed(sizes))
    if asked & _NEED_C:
        formula = "sqrt(a + b)" if conic.kind == "hyperbola" else "sqrt(a - b)"
        say = "Find the distance c from the centre to a focus"
        sheet.calculate(rules.FOCAL_DISTANCE, say, "c", formula, a=conic.a**2, b=conic.b**2)


def _kind(given: Node) -> Solution:
    sheet, (a, b, c, *_) = Sheet(), coefficients(given)
    say = "Work out B² − 4AC, from the terms in x², xy and y²"
    sign = sp.sign(sheet.calculate(rules.DISCRIMINANT, say, "", "b^2 - 4*a*c", a=a, b=b, c=c))
    kind = "circle" if a == c and not b else ("parabola", "hyperbola", "ellipse")[sign]
    value = curve(given)
    if sign < 0:
        middle = sp.solve([value.diff(X), value.diff(Y)], [X, Y])
        if value.subs(middle) * value.coeff(X, 2) > 0:
            raise CannotSolve("No real point fits that equation.")
    spread, gap = float(a + c), math.hypot(a - c, b)  # the sum and difference of its eigenvalues
    drawn = (
        "parabola" if near(gap, abs(spread)) else "hyperbola" if gap > abs(spread) else "ellipse"
    )
    agreed = kind == ("circle" if gap == 0 else drawn)
    return sheet.verdict(kind, f"It is {named(kind)}", "conics", agreed)


def measures_up(conic: Conic, given: Node) -> bool:
    """Find points from the equation as it was given, and test the definition of the curve."""
    value, known = curve(given), conic.features()
    along, across = (Y, X) if conic.axis else (X, Y)
    places: list[dict[Any, Any]] = []
    for share in (0.3, -0.7):
        level = float(conic.centre[1 - conic.axis] + share * (conic.b or conic.a))
        roots = sp.Poly(value.subs(across, level), along).nroots()
        places += [{along: root, across: level} for root in roots if root.is_real]

    def fits(place: dict[Any, Any]) -> bool:
        at = (place[X], place[Y])
        if conic.kind == "circle":
            return near(math.dist(at, known["centre"][0]), known["radius"][0])
        return all(
            near(math.dist(at, focus), known["eccentricity"][0] * abs(place[line.lhs] - line.rhs))
            for focus, line in zip(known["foci"], known["directrix"], strict=True)
        )

    left, right = map(to_sympy, children(conic.equation))
    return (
        bool(places)
        and all(fits(place) and near(left.subs(place), right.subs(place)) for place in places)
        and all(lies_on(given, vertex) for vertex in known.get("vertices", ()))
        and all(
            sp.expand(value.subs(Y, line.rhs)).is_number for line in known.get("asymptotes", ())
        )
    )
