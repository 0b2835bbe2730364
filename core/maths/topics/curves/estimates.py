"""Chooses the function and the easy place from which to estimate a number such as √4.1."""

import sympy as sp

from core.maths.requests.request import Unclear
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import Call, Div, Node, Num, Pow, Var, substitute, walk

X = Var("x")
REACH = 40  # how many whole numbers to try on each side


def easy_place(number: Node) -> tuple[Node, Node, Node]:
    """Give the function, the awkward input, and the nearest input whose output is known exactly."""
    inputs = [part for part in walk(number) if isinstance(part, Num) and "." in part.digits]
    match inputs, number:
        case [near], _:
            pass
        case _, Call(_, (Num() as near, *_)) | Pow(Num() as near, _) | Div(_, Num() as near):
            pass
        case _:
            raise Unclear
    formula, value = substitute(number, {near: X}), to_sympy(near)
    places = [sp.Integer(round(value) + step) for step in range(-REACH, REACH)]
    if to_sympy(formula).has(sp.sin, sp.cos, sp.tan):
        places = [k * sp.pi / 12 for k in range(25) if k % 2 == 0 or k % 3 == 0]
    for place in sorted(places, key=lambda place: abs(float(place - value))):
        height = to_sympy(substitute(formula, {X: from_sympy(place)}))
        if height.is_Rational or (place.has(sp.pi) and height.is_real):
            return formula, near, from_sympy(place)
    raise Unclear("I can't see an easy value near that one.")
