"""Simplify an expression, or work out its value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import sympy as sp

from core.maths import tree
from core.maths.budget import OutOfTime, budget
from core.maths.build import (
    IMAGINARY_UNIT,
    ONE,
    has_decimals,
    has_roots,
    integer,
    number,
    numeral,
)
from core.maths.confirming import DISAGREED, confirmed, confirmed_equal
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import undefined_at
from core.maths.rewriting import Lost, simplifying
from core.maths.steps import Claim, Solution, Step, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.algebra import rules
from core.maths.topics.algebra.assumptions import excluded_values, expression_in, never_negative
from core.maths.topics.algebra.skill_of import skill_of
from core.maths.tree import Call, Div, Node, Pow, variables, walk

STEP_SECONDS = 4
SHORTCUT_SECONDS = 1.5
MUCH_SHORTER = 4  # operations that SymPy must save before its answer beats one with steps
NO_SIMPLER = "I can't make this any simpler than it already is."
ACOT_RANGE = "I took cot⁻¹ to lie between −π/2 and π/2. If your book uses 0 to π, add π to it."
USED_I = "No real number squares to a negative, so I used i, where i² = −1."


def simplify(task: Task) -> Solution:
    """Put in any values that are given, then simplify as far as possible."""
    if task.method not in (None, "half_angle"):
        raise CannotSolve("That method doesn't fit this question.")
    node, first = _with_values(task)
    task = replace(task, given=(node,), at=())
    node = expression_in(task)
    if problem := _undefined_part(node, task):
        solution = _undefined(node, problem)
    else:
        solution = _simplified(node, task)
    return replace(solution, steps=(*first, *solution.steps))


def _with_values(task: Task) -> tuple[Node, tuple[Step, ...]]:
    written = task.given[0]
    values = {given.sides[0]: given.sides[-1] for given in task.at}
    if not all(isinstance(name, tree.Var) for name in values):
        raise CannotSolve("I can only put in values for single letters.")
    node = tree.substitute(written, values)
    if node == written:
        return node, ()
    say = "Put in " + " and ".join(map(plain, task.at))
    return node, (Step(rules.SUBSTITUTE, say, written, node, Claim.ASIDE),)


def _undefined_part(node: Node, task: Task) -> Node | None:
    """Find the innermost part with no value. Only a square root may bring in i unasked."""
    may_be_complex = task.complex_numbers or IMAGINARY_UNIT in walk(node)
    for part in reversed(list(walk(node))):
        if not isinstance(part, Div | Pow | Call):
            continue
        value = to_sympy(part)
        if value is sp.nan:
            return part
        real_inside = all(to_sympy(child).is_real for child in tree.children(part))
        leaves_the_reals = real_inside and not variables(part) and value.is_real is False
        if leaves_the_reals and not (may_be_complex or _is_square_root(part)):
            return part
    return None


def _undefined(node: Node, problem: Node) -> Solution:
    trail = Trail(node)
    tidied = tree.map_children(problem, lambda inside: simplifying(inside).line)
    trail.go(
        rules.UNDEFINED,
        "Work out its parts first",
        tree.substitute(node, {problem: tidied}),
        Claim.ASIDE,
    )
    say = f"{plain(tidied)} has no real value"
    if isinstance(problem, Div):
        say = "Dividing by 0 is undefined"
    trail.go(rules.UNDEFINED, say, tree.Const("undefined"), Claim.ASIDE)
    check = None if variables(problem) else undefined_at(problem, {}) or None
    method = confirmed(check, "recalculating")
    return Solution(sp.nan, trail.line, tuple(trail.steps), skill_of(node), method, (), "Undefined")


def _simplified(node: Node, task: Task) -> Solution:
    if task.complex_numbers and variables(node) and _depends_on_real_letters(node):
        raise CannotSolve("I can only simplify that when its letters stand for real numbers.")
    trail = _best_working(node, task)
    if isinstance(node, Div) and node.sign == ":":
        _back_to_a_ratio(trail, task)
    answer = to_sympy(trail.line, real=not task.complex_numbers)
    assumed = excluded_values(node, task)
    if not task.complex_numbers and IMAGINARY_UNIT not in walk(node) and _passes_through_i(node):
        task, assumed = replace(task, complex_numbers=True), (*assumed, USED_I)
    if _inverts_a_negative_cotangent(node):
        assumed = (*assumed, ACOT_RANGE)
    if variables(node) and plain(trail.line) == plain(node):
        assumed = (*assumed, NO_SIMPLER)
    method = confirmed_equal(node, trail.line, task)
    if method is None and sp.simplify(to_sympy(node) - to_sympy(trail.line)) != 0:
        raise CannotSolve(DISAGREED)
    if task.goal == "rationalise" and any(
        has_roots(p.bottom) for p in walk(trail.line) if isinstance(p, Div)
    ):
        raise CannotSolve("I couldn't clear the roots from that denominator.")
    return Solution(answer, trail.line, tuple(trail.steps), skill_of(node), method, assumed)


def _back_to_a_ratio(trail: Trail, task: Task) -> None:
    """Give 12 : 18 as 2 : 3. Where a colon is a division sign, 12 : 3 is still worked out as 4."""
    line = trail.line
    if task.goal == "simplify" and has_decimals(line) and (size := number(line)):
        line = numeral(size)
    if isinstance(line, Div) or (task.goal == "simplify" and integer(line)):
        parts = (line.top, line.bottom) if isinstance(line, Div) else (line, ONE)
        trail.go(rules.RATIO, "Write it as a ratio again", Div(*parts, ":"), Claim.EQUAL)


def _depends_on_real_letters(node: Node) -> bool:
    return any(
        variables(part) for part in walk(node) if _is_beyond_algebra(part) or has_roots(part)
    )


def _is_square_root(node: Node) -> bool:
    if isinstance(node, Pow):
        return bool((2 * to_sympy(node.exponent)).is_odd)
    return isinstance(node, Call) and node.name == "sqrt"


def _passes_through_i(node: Node) -> bool:
    roots = filter(_is_square_root, walk(node))
    return any(to_sympy(next(tree.children(root))).is_negative for root in roots)


def _inverts_a_negative_cotangent(node: Node) -> bool:
    calls = (part for part in walk(node) if isinstance(part, Call) and part.name == "acot")
    return any(to_sympy(call.args[0]).is_negative for call in calls)


def _best_working(node: Node, task: Task) -> Trail:
    """Work it step by step. Give SymPy's answer alone only if the steps fall well short of it."""
    positive = never_negative(task)
    try:
        with budget(STEP_SECONDS):
            trail = simplifying(
                node,
                positive,
                every_root=task.goal == "rationalise" or _is_over_a_surd_sum(node),
                half_angles=task.method == "half_angle",
            )
    except (Lost, OutOfTime):
        return Trail(from_sympy(min(_shortcuts(to_sympy(node)), key=sp.count_ops)))
    if not any(map(_is_beyond_algebra, walk(trail.line))):
        return trail
    reached = to_sympy(trail.line)
    best = min(_shortcuts(reached), key=sp.count_ops)
    saving = min(map(sp.count_ops, (reached, to_sympy(node)))) - sp.count_ops(best)
    try:
        line = from_sympy(best)
    except CannotSolve:
        return trail
    stuck = not trail.steps and variables(node) and len(list(walk(line))) < len(list(walk(node)))
    finishes = best.is_Rational and number(trail.line) is None
    return Trail(line) if saving >= MUCH_SHORTER or stuck or finishes else trail


def _is_over_a_surd_sum(node: Node) -> bool:
    return isinstance(node, Div) and isinstance(node.bottom, tree.Add) and has_roots(node.bottom)


def _is_beyond_algebra(node: Node) -> bool:
    """Say whether this is a part that the moves may not be able to finish."""
    if isinstance(node, Pow):
        return bool(variables(node.exponent)) or (
            integer(node.exponent) is None and not variables(node)
        )
    return isinstance(node, Call) and (node.name != "sqrt" or has_roots(node.args[0]))


def _shortcuts(value: sp.Expr) -> Iterator[sp.Expr]:
    found = [value]
    with suppress(OutOfTime), budget(SHORTCUT_SECONDS):
        for attempt in (sp.simplify, lambda v: sp.expand(sp.radsimp(v))):
            found.append(attempt(value))
    return (form for form in found if not form.has(sp.Piecewise, sp.gamma))
