"""Modulus and argument, polar form, and de Moivre's theorem for powers and roots."""

import cmath
from typing import Any

import sympy as sp

from core.maths.build import IMAGINARY_UNIT, integer, product
from core.maths.errors import CannotSolve, TooBig
from core.maths.numeric import value_at
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.complex_numbers import rules
from core.maths.topics.coordinates.sheet import Sheet, listed, near, same_as
from core.maths.topics.polar.points import direction, length, show_angle
from core.maths.tree import Add, Call, Const, Div, Mul, Node, Pow, variables, walk

FORMS = ("modulus", "argument", "polar_form", "exponential_form")
MOST_ROOTS = 12
SKILL = "complex_polar_form"
RECALCULATING = "recalculating"


def _numerically(node: Node) -> complex:
    value = None if variables(node) else value_at(node, {}, complex_numbers=True)
    if not value or isinstance(value, tuple):
        raise CannotSolve("I need a complex number that isn't zero: zero has no argument.")
    return complex(value)


def _in_degrees(task: Task) -> bool:
    given = any(isinstance(p, Call) and p.name == "degrees" for p in walk(task.slot("number")))
    return task.choice("angles") == "degrees" or (given and not task.choice("angles"))


def _angle(angle: Any, degrees: bool) -> Node:
    return (
        Call("degrees", (from_sympy(sp.expand(angle * 180 / sp.pi)),))
        if degrees
        else from_sympy(angle)
    )


def _written(size: Any, angle: Any, degrees: bool) -> Node:
    cosine, sine = (Call(name, (_angle(angle, degrees),)) for name in ("cos", "sin"))
    return product((from_sympy(size), Add((cosine, Mul((IMAGINARY_UNIT, sine))))))


def _already_polar(node: Node) -> tuple[Any, Any] | None:
    *sizes, last = node.factors if isinstance(node, Mul) else (node,)
    size = sp.Mul(*map(to_sympy, sizes))
    match last:
        case Add((Call("cos", (a,)), Mul((Const("i"), Call("sin", (b,)))))) if a == b:
            return (size, to_sympy(a)) if size.is_positive and to_sympy(a).is_real else None
    return None


def _polar(sheet: Sheet, node: Node, degrees: bool) -> tuple[Any, Any]:
    """Find the modulus and an argument, working on each factor where they are in polar form."""
    if known := _already_polar(node):
        return known
    match node:
        case Pow(base, exponent) if (count := integer(exponent)) is not None:
            size, angle = _polar(sheet, base, degrees)
            found, say = (
                (size**count, count * angle),
                "Raise the modulus, and multiply the argument",
            )
        case Mul((first, second)) if _already_polar(first) and _already_polar(second):
            (a, s), (b, t) = _polar(sheet, first, degrees), _polar(sheet, second, degrees)
            found, say = (a * b, s + t), "Multiply the moduli, and add the arguments"
        case Div(first, second) if _already_polar(first) and _already_polar(second):
            (a, s), (b, t) = _polar(sheet, first, degrees), _polar(sheet, second, degrees)
            found, say = (a / b, s - t), "Divide the moduli, and subtract the arguments"
        case _:
            x, y = map(sp.simplify, sp.expand_complex(to_sympy(node)).as_real_imag())
            sheet.state(
                rules.PARTS,
                "Pick out the real and imaginary parts",
                listed((same_as(sp.Symbol("a"), x), same_as(sp.Symbol("b"), y))),
            )
            size, angle = length(sheet, x, y), direction(sheet, x, y, signed=True)
            show_angle(sheet, angle, degrees)
            return size, angle
    sheet.state(rules.DE_MOIVRE, say, _written(*found, degrees))
    return found


def polar_form(task: Task) -> Solution:
    sheet, node, degrees = Sheet(), task.slot("number"), _in_degrees(task)
    value, asked = _numerically(node), task.find or ("polar_form",)
    size, angle = _polar(sheet, node, degrees)
    if "argument" in asked or not 0 <= angle < 2 * sp.pi:
        angle -= 2 * sp.pi * sp.ceiling(angle / (2 * sp.pi) - sp.S.Half)
        sheet.assumed.append("I used the principal argument, which is within half a turn of zero.")
    number, turn = (
        size * (sp.cos(angle) + sp.I * sp.sin(angle)),
        Mul((IMAGINARY_UNIT, from_sympy(angle))),
    )
    known = {
        "modulus": (size, from_sympy(size)),
        "argument": (sp.expand(angle * 180 / sp.pi) if degrees else angle, _angle(angle, degrees)),
        "polar_form": (number, _written(size, angle, degrees)),
        "exponential_form": (number, product((from_sympy(size), Pow(Const("e"), turn)))),
    }
    answers, shown = zip(*(known[name] for name in asked), strict=True)
    sheet.state(rules.POLAR_FORM, "Write what was asked for", listed(shown))
    answer = sp.Tuple(*answers) if answers[1:] else answers[0]
    return sheet.finish(
        answer, listed(shown), SKILL, near(cmath.rect(size, angle), value), RECALCULATING
    )


def roots(task: Task) -> Solution:
    """Take the root of the modulus, and share out the argument with each whole turn added."""
    sheet, node, degrees = Sheet(), task.slot("number"), _in_degrees(task)
    value, count = _numerically(node), integer(task.slot("index")) or 0
    if not 1 < count <= MOST_ROOTS:
        raise TooBig(f"I list from 2 to {MOST_ROOTS} roots.")
    size, angle = _polar(sheet, node, degrees)
    size = sheet.calculate(
        rules.ROOTS, "Take that root of the modulus", "", "r^(1/n)", r=size, n=count
    )
    angles = [sp.expand((angle + 2 * sp.pi * turns) / count) for turns in range(count)]
    say = f"Add whole turns to the argument, and divide each by {count}"
    sheet.state(rules.ROOTS, say, listed(_angle(each, degrees) for each in angles))
    sheet.state(
        rules.ROOTS,
        "Write the roots",
        shown := listed(_written(size, each, degrees) for each in angles),
    )
    found = [sp.expand(size * (sp.cos(each) + sp.I * sp.sin(each))) for each in angles]
    if count == 2 and angle.has(sp.atan):
        root = sp.expand(sp.sqrt(sp.expand(to_sympy(node))))
        found = [root, -root] if root.is_Add else found
    if not sp.Tuple(*found).has(sp.cos, sp.sin) and not _already_polar(node):
        sheet.state(rules.ROOTS, "Work out the cosines and sines", shown := listed(found))
    agreed = len(set(found)) == count and all(near(complex(each) ** count, value) for each in found)
    return sheet.finish(sp.FiniteSet(*found), shown, SKILL, agreed, "raising each to the power")
