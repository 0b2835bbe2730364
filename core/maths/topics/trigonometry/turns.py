"""Where an angle ends up: its coterminal angle, its quadrant and its reference angle."""

import math
from dataclasses import dataclass

import sympy as sp

from core.maths.build import numeral, times, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.numeric import value_at
from core.maths.rewriting.angles import QUADRANTS
from core.maths.situations.values import in_working
from core.maths.steps import Claim, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.trigonometry import rules
from core.maths.tree import Call, Const, Neg, Node, Relation, equation, walk

SKILL = "angles_and_turns"
BY_DIRECTION = "comparing sines and cosines"


@dataclass(frozen=True)
class Angle:
    """An angle in the unit that it was written in."""

    size: sp.Expr
    in_degrees: bool

    @classmethod
    def of(cls, node: Node) -> "Angle":
        if any(isinstance(part, Call) and part.name == "degrees" for part in walk(node)):
            return cls(to_sympy(node) * 180 / sp.pi, True)
        if Const("pi") not in walk(node) and abs(to_sympy(node)) >= 10:
            return cls(to_sympy(node), True)
        return cls(to_sympy(node), False)

    @property
    def turn(self) -> sp.Expr:
        return sp.Integer(360) if self.in_degrees else 2 * sp.pi

    def written(self, size: sp.Expr) -> Node:
        if not self.in_degrees:
            return in_working(size)
        marked = Call("degrees", (in_working(abs(size)),))
        return Neg(marked) if size < 0 else marked

    def direction(self, size: sp.Expr) -> complex:
        """Find where an angle points, by the numeric evaluator."""
        cos, sin = (value_at(Call(name, (self.written(size),)), {}) for name in ("cos", "sin"))
        return complex(float(cos), float(sin))  # type: ignore[arg-type]


def _within_a_turn(angle: Angle, working: Working, below_zero: bool = False) -> sp.Expr:
    turns = int(sp.floor(angle.size / angle.turn)) + below_zero
    size = angle.size - turns * angle.turn
    if turns:
        full = angle.written(angle.turn)
        moved = times(numeral(abs(turns)), full) if abs(turns) > 1 else full
        line = total((angle.written(angle.size), Neg(moved) if turns > 0 else moved))
        say = f"{'Take away' if turns > 0 else 'Add'} full turns"
        working.write(rules.WHOLE_TURNS, say, equation(line, angle.written(size)))
    return size


def _quadrant(angle: Angle, size: sp.Expr, working: Working) -> int:
    quarters = 4 * size / angle.turn
    if quarters.is_Integer:
        raise CannotSolve("That angle lies along an axis, so it is in no quadrant.")
    passed = int(sp.floor(quarters))
    low, high = (angle.written(n * angle.turn / 4) for n in (passed, passed + 1))
    line = Relation((low, angle.written(size), high), ("<", "<"))
    working.write(rules.WHICH_QUADRANT, "Find the axes that it lies between", line, Claim.FACT)
    return passed + 1


def coterminal(task: Task) -> Solution:
    angle, working = Angle.of(task.slot("angle")), Working()
    size = _within_a_turn(angle, working, task.choice("side") == "negative")
    agreed = abs(angle.direction(size) - angle.direction(angle.size)) < 1e-4
    return working.finish(size, angle.written(size), SKILL, agreed, BY_DIRECTION)


def quadrant(task: Task) -> Solution:
    angle, working = Angle.of(task.slot("angle")), Working()
    found = _quadrant(angle, _within_a_turn(angle, working), working)
    way = angle.direction(angle.size)
    agreed = found == ((1, 2), (4, 3))[way.imag < 0][way.real < 0]
    words = f"The {QUADRANTS[found - 1]} quadrant"
    return working.finish(
        sp.Integer(found), numeral(found), SKILL, agreed, BY_DIRECTION, answer_words=words
    )


def reference_angle(task: Task) -> Solution:
    angle, working = Angle.of(task.slot("angle")), Working()
    size = _within_a_turn(angle, working)
    axis = _quadrant(angle, size, working) // 2 * angle.turn / 2
    low, high = sorted((size, axis))
    gap = total((angle.written(high), Neg(angle.written(low))))
    shown = angle.written(high - low)
    working.write(rules.TO_THE_AXIS, "Find the gap to the x-axis", equation(gap, shown))
    way, folded = angle.direction(angle.size), angle.direction(high - low)
    agreed = math.dist((abs(way.real), abs(way.imag)), (folded.real, folded.imag)) < 1e-4
    return working.finish(high - low, shown, SKILL, agreed, BY_DIRECTION)
