"""Exact values from one given ratio, or from a point on the angle's arm."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

import sympy as sp

from core.maths.build import TWO, both, root, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at, value_at
from core.maths.rewriting.angles import QUADRANTS, RATIOS, cos, sin
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.trigonometry import rules
from core.maths.tree import Call, Group, Neg, Node, Pow, Relation, Var, equation, variables

# The two of x, y and r that each ratio divides.
SIDES = dict(zip(RATIOS, ("yr", "xr", "yx", "rx", "ry", "xy"), strict=True))
QUARTERS = {"1": (0,), "2": (1,), "3": (2,), "4": (3,)}
_SIGNS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_TURNS = (0, -1, 1)  # an interval may lie a turn either side of the first


@dataclass(frozen=True)
class Arm:
    """One angle that fits what is given, by a point on its arm."""

    letter: Var
    x: sp.Expr
    y: sp.Expr
    turns: int = 0

    @property
    def r(self) -> sp.Expr:
        return sp.sqrt(sp.expand(self.x**2 + self.y**2))

    @property
    def radians(self) -> float:
        return cmath.phase(complex(self.x, self.y)) % math.tau + self.turns * math.tau


def known_ratio(line: Node) -> tuple[str, Var, Node] | None:
    """Read sin θ = 3/5."""
    match line:
        case Relation((Call(name, (Var() as letter,)), value), ("=",)) if name in RATIOS:
            return None if variables(value) else (name, letter, value)
    return None


def _lengths(name: str, value: Node) -> dict[str, sp.Expr]:
    top, bottom = sp.fraction(abs(sp.nsimplify(to_sympy(value), rational=True)))
    sides = dict(zip(SIDES[name], (top, bottom), strict=True))
    if "r" not in sides:
        return sides | {"r": sp.sqrt(sp.expand(top**2 + bottom**2))}
    known, missing = ("x", "y") if "x" in sides else ("y", "x")
    if sides[known] > sides["r"]:
        raise CannotSolve(f"No angle has {name} equal to {plain(value)}.")
    return sides | {missing: sp.sqrt(sp.expand(sides["r"] ** 2 - sides[known] ** 2))}


def _arms(letter: Var, task: Task) -> Iterator[Arm]:
    facts = [fact for fact in task.slots("facts") if letter in variables(fact)]
    ratios = list(filter(None, map(known_ratio, facts)))
    limits = [fact for fact in facts if not known_ratio(fact)]
    if not ratios or any(variables(fact) != [letter] for fact in facts):
        raise CannotSolve(f"I need one of the ratios of {plain(letter)}.")
    sides = _lengths(ratios[0][0], ratios[0][2])
    has_interval = any(isinstance(each, Relation) and letter in each.sides for each in limits)
    for quarter in QUARTERS.get(task.choice("quadrant") or "", range(4)):
        across, up = _SIGNS[quarter]
        for turns in _TURNS if has_interval else (0,):
            arm = Arm(letter, across * sides["x"], up * sides["y"], turns)
            signed = {"x": arm.x, "y": arm.y, "r": sides["r"]}
            gaps = (signed[SIDES[n][0]] - signed[SIDES[n][1]] * to_sympy(v) for n, _, v in ratios)
            at = {letter.name: Fraction(arm.radians)}
            if all(abs(gap.evalf()) < 1e-9 for gap in gaps) and all(
                holds_at(c, at) for c in limits
            ):
                yield arm


def _identity(wanted: Node, arms: tuple[Arm, ...]) -> sp.Expr:
    """Write what is wanted in the sines and cosines of the angles themselves."""
    expression = to_sympy(wanted)
    for name in ("tan", "sec", "csc", "cot"):
        parts = {"x": sp.cos, "y": sp.sin, "r": lambda _: 1}
        top, bottom = (parts[side] for side in SIDES[name])
        expression = expression.replace(getattr(sp, name), lambda a, t=top, b=bottom: t(a) / b(a))
    for arm in arms:
        angle = to_sympy(arm.letter)
        for wave, sign in ((sp.sin, -1), (sp.cos, 1)):
            side = -1 if wave(arm.radians / 2) < 0 else 1
            half = side * sp.sqrt((1 + sign * sp.cos(angle)) / 2, evaluate=False)
            expression = expression.xreplace({wave(angle / 2): half})
    return expression.replace(lambda part: isinstance(part, sp.sin | sp.cos), sp.expand_trig)


def _value(wanted: Node, arms: tuple[Arm, ...]) -> sp.Expr:
    known = {sp.sin(to_sympy(arm.letter)): arm.y / arm.r for arm in arms}
    known |= {sp.cos(to_sympy(arm.letter)): arm.x / arm.r for arm in arms}
    value = _identity(wanted, arms).xreplace(known)
    if value.has(sp.zoo, sp.nan):
        raise CannotSolve(f"{plain(wanted)} is undefined for that angle.")
    if value.free_symbols:
        raise CannotSolve(f"I can't find {plain(wanted)} exactly from that.")
    return sp.radsimp(sp.simplify(value))


def _chosen(task: Task, working: Working) -> tuple[Arm, ...]:
    wanted = task.slots("wanted")
    letters = variables(Group("list", wanted))
    if point := task.optional("point"):
        place = to_sympy(point)
        if len(letters) != 1 or len(place) != 2 or not any(place) or place.free_symbols:
            raise CannotSolve("I need one angle, and a point on its arm other than the origin.")
        return (Arm(letters[0], *place),)
    cases = list(product(*(_arms(letter, task) for letter in letters)))
    if not cases:
        raise CannotSolve("No angle fits all of that. Check the signs against the quadrant.")
    if len({tuple(_value(each, case) for each in wanted) for case in cases}) == 1:
        return cases[0]
    acute = [case for case in cases if all(0 < arm.radians < math.pi / 2 for arm in case)]
    if not acute or not all(map(known_ratio, task.slots("facts"))):
        raise CannotSolve("That depends on which quadrant the angle is in. Which is it?")
    working.assumed.append("No quadrant is given, so I took the angle to be acute.")
    return acute[0]


def _explain(arm: Arm, task: Task, working: Working) -> None:
    facts = filter(None, map(known_ratio, task.slots("facts")))
    given = next((SIDES[name] for name, letter, _ in facts if letter == arm.letter), "xy")
    sizes = {"x": abs(arm.x), "y": abs(arm.y), "r": arm.r}
    (missing,) = sizes.keys() - set(given)
    first, second = (Pow(from_sympy(sizes[side]), TWO) for side in sorted(given))
    formula = root(total((first, second if missing == "r" else Neg(second))))
    side = {"x": "adjacent side", "y": "opposite side", "r": "hypotenuse"}[missing]
    line = equation(formula, from_sympy(sizes[missing]))
    working.write(rules.MISSING_SIDE, f"Draw a right-angled triangle, and find its {side}", line)
    name = QUADRANTS[int(arm.radians % math.tau // (math.pi / 2))]
    ratios = ((sin(arm.letter), arm.y), (cos(arm.letter), arm.x))
    lines = (equation(wave, from_sympy(size / arm.r)) for wave, size in ratios)
    say = f"Take the signs for the {name} quadrant" if arm.x * arm.y else "The arm is on an axis"
    working.write(rules.SIGNED_RATIOS, say, both(lines))


def from_a_ratio(task: Task) -> Solution:
    working, wanted = Working(), task.slots("wanted")
    arms = _chosen(task, working)
    for arm in arms:
        _explain(arm, task, working)
    values = [_value(each, arms) for each in wanted]
    lines = [equation(each, from_sympy(value)) for each, value in zip(wanted, values, strict=True)]
    for each, line in zip(wanted, lines, strict=True):
        if (identity := _identity(each, arms)) != to_sympy(each):
            sides = (each, from_sympy(identity), line.sides[1])
            say = "Write it in sine and cosine, and put in their values"
            working.write(rules.IN_KNOWN_RATIOS, say, Relation(sides, ("=", "=")))
        elif not isinstance(each, Call):
            working.write(rules.IN_KNOWN_RATIOS, "Put in their values", line)
    at = {arm.letter.name: Fraction(arm.radians) for arm in arms}
    measured = (complex(value_at(each, at)) for each in wanted)  # type: ignore[arg-type]
    agreed = all(abs(a - complex(b)) < 1e-7 for a, b in zip(measured, values, strict=True))
    answer, shown = (values[0], lines[0]) if len(lines) == 1 else (sp.Tuple(*values), both(lines))
    return working.finish(answer, shown, "trig_from_a_ratio", agreed, "finding the angle itself")
