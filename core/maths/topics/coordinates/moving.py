"""Reflecting, rotating, translating and enlarging points."""

from collections.abc import Callable
from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates import rules
from core.maths.topics.coordinates.equations import constructed, straight
from core.maths.topics.coordinates.sheet import BY_GEOMETRY, Sheet, X, Y, listed, point, written

MOVES = {
    "mirror": "Reflect",
    "angle": "Rotate",
    "vector": "Translate",
    "scale_factor": "Enlarge",
}
_ANY = sp.Matrix([X, Y])
Construction = Callable[[sp.Point], sp.Point]


def instruction(task: Task) -> str:
    verb = next((verb for slot, verb in MOVES.items() if slot in task.names), "Transform")
    return f"{verb} {task.choice('turning') or 'anticlockwise'}" if verb == "Rotate" else verb


def _move(task: Task) -> tuple[Any, Construction]:
    """Give where (x, y) goes, and the same move in SymPy's geometry."""
    centre = point(task.slot("centre"), 2) if task.slots("centre") else sp.zeros(2, 1)
    if mirror := task.optional("mirror"):
        value = straight(mirror)
        normal = sp.Matrix([value.coeff(X), value.coeff(Y)])
        image = _ANY - 2 * value * normal / normal.dot(normal)
        return image, lambda p: constructed([mirror]).projection(p) * 2 - p
    if turn := task.optional("angle"):
        angle = to_sympy(turn) * (-1 if task.choice("turning") == "clockwise" else 1)
        matrix = sp.Matrix([[sp.cos(angle), -sp.sin(angle)], [sp.sin(angle), sp.cos(angle)]])
        return centre + matrix * (_ANY - centre), lambda p: p.rotate(angle, sp.Point(*centre))
    if vector := task.optional("vector"):
        return _ANY + point(vector, 2), lambda p: p.translate(*point(vector))
    factor = to_sympy(task.slot("scale_factor"))
    return centre + factor * (_ANY - centre), lambda p: p.scale(factor, factor, sp.Point(*centre))


def move_points(task: Task) -> Solution:
    """Write the rule for a general point, and put each point into it."""
    if len(MOVES.keys() & set(task.names)) != 1:
        raise CannotSolve("I do one transformation at a time.")
    sheet, (image, construct) = Sheet(), _move(task)
    image = image.expand()
    sheet.state(rules.MAPPING, "Write where any point (x, y) goes", image)
    starts = [point(node, 2) for node in task.slots("points")]
    ends = [image.subs({X: x, Y: y}, simultaneous=True).expand() for x, y in starts]
    sheet.state(rules.MAPPING, "Put in the coordinates", listed(ends))
    pairs = zip(starts, ends, strict=True)
    agreed = all(construct(sp.Point(*start)).equals(sp.Point(*end)) for start, end in pairs)
    if len(ends) == 1:
        return sheet.conclude(ends[0], "moving_points", agreed, BY_GEOMETRY)
    answer = sp.Tuple(*(sp.Tuple(*end) for end in ends))
    return sheet.finish(answer, listed(map(written, ends)), "moving_points", agreed, BY_GEOMETRY)
