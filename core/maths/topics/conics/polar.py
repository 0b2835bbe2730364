"""Conics with a focus at the pole: r = ed/(1 ± e cos θ), or the same with the sine."""

import math
from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.conics import rules
from core.maths.topics.coordinates.equations import straight
from core.maths.topics.coordinates.sheet import Sheet, X, Y, curve, filled, near, same_as
from core.maths.tree import Var

R, THETA = to_sympy(Var("r")), to_sympy(Var("theta"))
_WAVES = {X: sp.cos(THETA), Y: sp.sin(THETA)}
_METHOD = "measuring to the focus and the directrix"


def _is_focal(radius: Any, eccentricity: Any, letter: Any, place: Any) -> bool:
    for angle in (0.4, 1.9, 4.1):
        r = float(radius.subs(THETA, angle))
        along = r * (math.cos(angle) if letter == X else math.sin(angle))
        if not near(abs(r), eccentricity * abs(along - place)):
            return False
    return True


def _standard(eccentricity: Any, letter: Any, place: Any) -> Any:
    formula = f"r = n/(1 {'+' if place > 0 else '-'} k*w)"
    return filled(formula, n=eccentricity * abs(place), k=eccentricity, w=_WAVES[letter])


def focal_features(task: Task) -> Solution:
    """Read the eccentricity and the directrix."""
    sheet, radii = Sheet(), sp.solve(curve(task.slot("curve"), (R, THETA)), R)
    plain = {wave: letter for letter, wave in _WAVES.items()}
    plain |= {sp.sec(THETA): 1 / X, sp.csc(THETA): 1 / Y}
    line = sp.expand(sp.cancel(1 / radii[0].subs(plain))) if len(radii) == 1 else THETA
    letter = X if line.has(X) else Y
    level, swing = line.coeff(letter, 0), line.coeff(letter)
    if (
        not (level.is_number and level and swing.is_number and swing)
        or line != level + swing * letter
    ):
        raise CannotSolve("I need a conic such as r = 6/(2 + cos θ).")
    eccentricity, place = abs(swing / level), 1 / swing
    line = filled("r = n/(1 + w)", n=1 / level, w=swing / level * _WAVES[letter])
    sheet.state(rules.FOCAL_FORM, "Divide so that the denominator starts with 1", line)
    sheet.calculate(
        rules.FOCAL_FORM,
        "The size of the multiplier below is the eccentricity",
        "",
        "k",
        k=eccentricity,
    )
    kind = ("parabola", "hyperbola", "ellipse")[sp.sign(eccentricity - 1)]
    known = {
        "kind": sp.Symbol(kind),
        "eccentricity": eccentricity,
        "directrix": same_as(letter, place),
    }
    if not set(task.find) <= known.keys():
        raise CannotSolve("From a polar equation I find the kind, eccentricity and directrix.")
    if "directrix" in task.find:
        say = "Divide the numerator by the eccentricity; the sign below gives the side"
        sheet.state(rules.FOCAL_FORM, say, known["directrix"])
    agreed = _is_focal(radii[0], eccentricity, letter, place)
    return sheet.report({name: [known[name]] for name in task.find}, "conics", agreed, _METHOD)


def focal_equation(task: Task) -> Solution:
    """Write the polar equation from the eccentricity and the directrix."""
    sheet, line = Sheet(), straight(task.slot("directrix"))
    eccentricity, letter = to_sympy(task.slot("eccentricity")), X if line.has(X) else Y
    place = -line.coeff(letter, 0) / line.coeff(letter)
    if not (place.is_number and place and eccentricity.is_positive):
        raise CannotSolve("I need a positive eccentricity, and a directrix such as x = 4.")
    standard = _standard(eccentricity, letter, place)
    sheet.state(rules.FOCAL_FORM, "Put e and the distance d into the polar form", standard)
    radius = sp.cancel(to_sympy(standard.sides[1]))
    sheet.state(rules.FOCAL_FORM, "Clear the fractions", same_as(R, radius))
    agreed = _is_focal(radius, eccentricity, letter, place)
    return sheet.conclude(same_as(R, radius), "conics", agreed, _METHOD)
