"""Unit vectors, and the angle between two vectors."""

import sympy as sp

from core.maths.build import times
from core.maths.confirming import confirmed_equal
from core.maths.errors import CannotSolve
from core.maths.presenting import rounded
from core.maths.steps import Claim, Rule, Solution, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.matrices import rules
from core.maths.topics.matrices.arrays import components, rows_of, worked_out, written_like
from core.maths.topics.matrices.operations import working
from core.maths.tree import Call, Div, Node, Relation, Var, equation

IN_DEGREES = "I gave the angle in degrees."


def _found(trail: Trail, rule: Rule, say: str, wanted: Node) -> Node:
    """Work something out at the side, and give its value."""
    side = working(wanted)
    trail.note(rule, say, Relation((wanted, side.steps[0].after, side.line), ("=", "=")))
    return side.line


def _length(trail: Trail, vector: Node, say: str) -> Node:
    components(vector)
    length = _found(trail, rules.MAGNITUDE, say, Call("abs", (vector,)))
    if to_sympy(length) == 0:
        raise CannotSolve("The zero vector has no direction.")
    return length


def unit_vector(task: Task) -> Solution:
    """Divide a vector by its length."""
    (vector,) = task.given
    trail = Trail(vector)
    length = _length(trail, vector, "Find its length")
    rows = [[Div(entry, length) for entry in row] for row in rows_of(vector)]
    trail.go(
        rules.UNIT_VECTOR,
        "Divide each component by the length",
        written_like(vector, rows),
        Claim.ASIDE,
    )
    line = written_like(vector, (map(worked_out, row) for row in rows))
    trail.go(rules.WORK_OUT, "Simplify each component", line, Claim.EQUAL)
    method = confirmed_equal(Div(vector, Call("abs", (vector,))), line, task)
    return Solution(to_sympy(line), line, tuple(trail.steps), "vectors", method)


def angle_between(task: Task) -> Solution:
    """Use the dot product. The angle is shown in degrees, and its value is in radians."""
    u, v = task.given
    trail = Trail(Call("dot", (u, v)))
    dot = _found(trail, rules.DOT, "Find the dot product", trail.line)
    lengths = [
        _length(trail, w, f"Find the length of the {n} vector")
        for w, n in ((u, "first"), (v, "second"))
    ]
    ratio = Div(dot, times(*lengths))
    cosine = worked_out(ratio)
    line = Relation((Call("cos", (Var("theta"),)), ratio, cosine), ("=", "="))
    trail.go(rules.DOT, "Divide the dot product by the two lengths", line, Claim.ASIDE)
    angle = sp.acos(to_sympy(cosine))
    if angle.free_symbols:
        raise CannotSolve("I need vectors of numbers to find an angle.")
    degrees = angle * 180 / sp.pi
    shown: Node = Call("degrees", (from_sympy(degrees),))
    sizes = times(Call("abs", (u,)), Call("abs", (v,)))
    method = confirmed_equal(Call("acos", (Div(Call("dot", (u, v)), sizes),)), shown, task)
    if not degrees.is_Rational and not task.rounding:
        shown = Relation(
            (from_sympy(angle), Call("degrees", (rounded(degrees, Rounding(1)),))), ("~",)
        )
    last = equation(Var("theta"), shown if degrees.is_Rational else from_sympy(angle))
    trail.go(rules.DOT, "Take the inverse cosine", last, Claim.ASIDE)
    return Solution(angle, shown, tuple(trail.steps), "vectors", method, (IN_DEGREES,))
