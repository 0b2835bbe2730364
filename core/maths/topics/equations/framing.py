"""Turns a task into a first line and a setting, and the finished work into a Solution."""

from dataclasses import replace
from typing import Any

import sympy as sp

from core.maths.build import ZERO, all_terms, contains, total_without_zeros, unused_letter
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.equations import rules
from core.maths.topics.equations.lines import calls
from core.maths.topics.equations.ranges import WHOLE_LINE
from core.maths.topics.equations.statements import solve_statement
from core.maths.topics.equations.trigonometric import TRIG
from core.maths.topics.equations.work import Setting, Work
from core.maths.tree import (
    Call,
    Const,
    Group,
    Interval,
    Logic,
    Neg,
    Node,
    Num,
    Relation,
    Var,
    map_children,
    substitute,
    variables,
    walk,
)

METHOD_NAMES = {
    "factoring": "factorising",
    "formula": "the quadratic formula",
    "completing_square": "completing the square",
    "square_roots": "taking square roots",
    "substitution": "substitution",
    "elimination": "elimination",
    "logarithmic": "logarithms",
}
RIGHT_ANGLE = 90
IN_DEGREES = "The angles are in degrees."


def choose_unknown(task: Task, line: Node) -> Var:
    """Pick the letter that is asked for, or the only one that there is."""
    known = {given.sides[0] for given in task.at}
    letters = list(task.unknowns) or [each for each in variables(line) if each not in known]
    if len(letters) != 1:
        raise CannotSolve("Tell me which letter to solve for.")
    return letters[0]


def begin(task: Task, line: Node, unknown: Var) -> Work:
    """Start the working from the student's line, with any given values put in."""
    if task.method and task.method not in METHOD_NAMES:
        raise CannotSolve("That method isn't one for solving equations.")
    parts = list(walk(line))
    conditions = tuple(_as_condition(each, unknown) for each in task.conditions)
    setting = Setting(
        turns=unused_letter("nkm", Group("list", (line, *conditions))),
        method=task.method,
        rounding=task.rounding,
        conditions=conditions,
        real=not (task.complex_numbers or Const("i") in parts),
        decimals=any(isinstance(part, Num) and "." in part.digits for part in parts)
        and not calls(line, TRIG, unknown),
    )
    work = Work(line, unknown, setting)
    if task.at:
        known = substitute(line, {given.sides[0]: given.sides[1] for given in task.at})
        work.go(rules.PUT_IN, f"Put in {' and '.join(map(plain, task.at))}", known, Claim.ASIDE)
    if task.in_degrees or _is_in_degrees(work):
        _use_degrees(work)
    work.start = work.line
    return work


def _as_condition(condition: Node, unknown: Var) -> Node:
    is_range = isinstance(condition, Interval) or (
        isinstance(condition, Group) and condition.kind == "tuple"
    )
    return Logic("in", (unknown, condition)) if is_range else condition


def _has_degrees(node: Node) -> bool:
    return any(isinstance(part, Call) and part.name == "degrees" for part in walk(node))


def _is_in_degrees(work: Work) -> bool:
    limits = Group("list", tuple(filter(work.varies, work.setting.conditions)))
    if not calls(work.line, TRIG, work.unknown) or contains(limits, Const("pi")):
        return False
    ends = [float(part.digits) for part in walk(limits) if isinstance(part, Num)]
    looks_so = any(ends) and all(end % 15 == 0 for end in ends) and max(ends) >= RIGHT_ANGLE
    return _has_degrees(limits) or looks_so or (_has_degrees(work.line) and not any(ends))


def _use_degrees(work: Work) -> None:
    """Put a degree sign on each bare number that stands for an angle."""
    waves = calls(work.line, TRIG, work.unknown)
    if work.varies(substitute(work.line, dict.fromkeys(waves, ZERO))):
        raise CannotSolve("The unknown is both an angle in degrees and a plain number there.")

    def marked(node: Node) -> Node:
        if isinstance(node, Call) and node.name == "degrees":
            return node.args[0] if work.varies(node) else node
        if isinstance(node, Num) and node != ZERO:
            return Call("degrees", (node,))
        return map_children(node, marked)

    def angle(node: Node) -> Node:
        if contains(node, Const("pi")):
            raise CannotSolve("That mixes degrees with radians.")
        if not work.varies(node) or isinstance(node, Call):
            return marked(node) if isinstance(node, Num | Neg | Call) else node
        if len(all_terms(node)) > 1:
            return total_without_zeros(map(angle, all_terms(node)))
        return map_children(node, lambda part: angle(part) if work.varies(part) else part)

    work.setting.degrees = True
    work.setting.conditions = tuple(map(marked, work.setting.conditions))
    line = substitute(work.line, {w: replace(w, args=(angle(w.args[0]),)) for w in waves})
    work.go(rules.SIMPLIFY, "The angles are in degrees", line, Claim.ASIDE)


def window_of(work: Work) -> sp.Set:
    """Find the values that the conditions allow the unknown."""
    limits = [each for each in work.setting.conditions if variables(each) == [work.unknown]]
    if limits and not work.setting.real:
        raise CannotSolve("Complex numbers can't be put in order, so that range has no meaning.")
    free = replace(work.setting, conditions=(), method=None)
    sets = (solve_statement(Work(limit, work.unknown, free)) for limit in limits)
    return sp.Intersection(WHOLE_LINE, *sets)


def finish(
    work: Work, answer: Any, shown: Node, skill: str, confirmed_by: str | None, words: str = ""
) -> Solution:
    """Wrap the work up, with all that it took for granted."""
    setting, assumed = work.setting, []
    if needs := [plain(need) for need in setting.needs if need not in setting.conditions]:
        listed = f"{', '.join(needs[:-1])} and {needs[-1]}" if len(needs) > 1 else needs[0]
        assumed.append(f"This needs {listed}.")
    if setting.method and setting.method not in setting.methods_used:
        assumed.append(
            f"This one doesn't suit {METHOD_NAMES[setting.method]}, so I went another way."
        )
    if setting.degrees:
        assumed.append(IN_DEGREES)
    elif calls(work.start, TRIG, work.unknown):
        assumed.append("The angles are in radians.")
    if setting.real and setting.has_unreal_roots:
        assumed.append("I looked for real solutions only.")
    if setting.degrees and setting.rounding:
        shown = _counted_in_degrees(work, shown)
    return Solution(answer, shown, tuple(work.steps), skill, confirmed_by, tuple(assumed), words)


def _counted_in_degrees(work: Work, line: Node) -> Node:
    """Write each angle as a number of degrees, so that cos⁻¹ 0.3 is not rounded in radians."""
    if not isinstance(line, Relation):
        return map_children(line, lambda part: _counted_in_degrees(work, part))

    def counted(side: Node) -> Node:
        angle = work.exact(
            total_without_zeros(term for term in all_terms(side) if not variables(term))
        )
        size = Call("degrees", (from_sympy(sp.expand(angle * 180 / sp.pi)),))
        return total_without_zeros([size if angle else ZERO, *filter(variables, all_terms(side))])

    return Relation(tuple(map(counted, line.sides)), line.signs)
