"""Work out a value, or compare some."""

import math
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from core.maths.build import (
    decimal_places,
    has_decimals,
    numeral,
    unsigned,
)
from core.maths.confirming import confirmed
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import plain
from core.maths.numeric import holds_at, value_at
from core.maths.presenting import present, rounded
from core.maths.steps import Claim, Rule, Solution, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.algebra.simplify import simplify
from core.maths.topics.numbers import rules
from core.maths.tree import (
    Call,
    Comparison,
    Div,
    Mixed,
    Node,
    Num,
    Pow,
    Relation,
    equation,
    variables,
    walk,
)

GLIMPSE = Rounding(6, "figures")  # shown beside an exact answer whose size is hard to see
ALL_BUT_EXACT = Rounding(10, "figures")
LONGEST_DENOMINATOR = 10**60
LONGEST_READABLE_DECIMAL = 14
SATISFIED_BY = {"!=": ("<", ">", "!="), "<=": ("<", "="), ">=": (">", "=")}


def evaluate(task: Task) -> Solution:
    """Work out a number, and give it in the form that the question was written in."""
    node = task.given[0]
    if not task.at and (unwieldy := _left_unworked(task, node)):
        return unwieldy
    try:
        solution = simplify(task)
    except TooBig:
        if not task.rounding or task.at:
            raise
        # Too long to write exactly, but it can still be rounded.
        return Solution(to_sympy(node), node, (), "powers", None)
    value = solution.answer
    if task.rounding or task.written_as or not (value.is_number and value.is_real):
        return solution
    if value.is_Rational and any(isinstance(part, Mixed) for part in walk(node)):
        return present(replace(task, written_as="mixed"), solution)
    if _is_hard_to_picture(node, solution):
        return replace(solution, shown=Relation((solution.shown, rounded(value, GLIMPSE)), ("~",)))
    return solution


def _left_unworked(task: Task, node: Node) -> Solution | None:
    """Go straight to a decimal where the exact value fills pages, as compound interest's does."""
    if task.written_as or variables(node) or not any(isinstance(p, Pow) for p in walk(node)):
        return None
    value = to_sympy(node)
    if not (value.is_Rational and value.q > LONGEST_DENOMINATOR and 1e-6 < abs(value) < 1e9):
        return None
    again = value_at(node, {})
    method = confirmed(again and math.isclose(again, value, rel_tol=1e-14), "recalculating")
    solution = Solution(value, node, (), "powers", method)
    return solution if task.rounding else present(replace(task, rounding=ALL_BUT_EXACT), solution)


def _is_hard_to_picture(node: Node, solution: Solution) -> bool:
    size = unsigned(solution.shown)
    if isinstance(size, Num):
        return "." in size.digits and len(size.digits.lstrip("0.")) > LONGEST_READABLE_DECIMAL
    functions = solution.answer.atoms(sp.Function)
    is_ratio = isinstance(size, Div) and size.sign == ":"
    if is_ratio or (isinstance(size, Call) and size.name == "degrees"):
        return False
    untouched = not solution.steps and not solution.answer.is_Rational
    return bool(has_decimals(node) or functions or untouched)


def calculated(rule: Rule, say: str, before: Node, formula: Node, skill: str) -> Solution:
    """Set up a calculation in one step, and work it out."""
    solution = simplify(Task("evaluate", (formula,)))
    steps = (Step(rule, say, before, formula, Claim.ASIDE), *solution.steps)
    return replace(solution, steps=steps, skill=skill)


def decide(task: Task) -> Solution:
    """Say whether a statement about numbers is true."""
    (statement,) = task.given
    if not isinstance(statement, Relation) or variables(statement) or "~" in statement.signs:
        raise CannotSolve("I can only decide exact statements about numbers.")
    sides = [simplify(replace(task, given=(side,))) for side in statement.sides]
    steps = [
        Step(
            rules.COMPARE,
            f"Work out {plain(side)}",
            side,
            equation(side, s.shown),
            Claim.FACT,
            s.steps,
        )
        for side, s in zip(statement.sides, sides, strict=True)
        if s.shown != side and s.answer is not sp.nan
    ]
    truth = True
    for sign, left, right in zip(statement.signs, sides, sides[1:], strict=False):
        found = _comparison(left.answer, right.answer, sign)
        truth = truth and found in SATISFIED_BY.get(sign, (sign,))
        line = Relation((left.shown, right.shown), (found,))
        steps.append(Step(rules.COMPARE, "Compare them", statement, line, Claim.FACT))
    check = holds_at(statement, {}, complex_numbers=task.complex_numbers)
    method = confirmed(None if check is None else check == truth, "recalculating")
    words = "Yes, that is true" if truth else "No, that is not true"
    skill = next((side.skill for side in sides if side.steps), sides[0].skill)
    return Solution(
        sp.true if truth else sp.false, from_sympy(truth), tuple(steps), skill, method, (), words
    )


def _comparison(left: sp.Expr, right: sp.Expr, asked: str) -> Comparison:
    gap = left - right
    if gap is not sp.nan and gap.equals(0):
        return "="
    if gap.is_positive or gap.is_negative:
        return ">" if gap.is_positive else "<"
    if asked in ("=", "!=") and gap.is_zero is False:
        return "!="
    raise CannotSolve("I can't compare those two.")


def extreme(task: Task) -> Solution:
    """Pick the greatest or the least of some numbers, by writing each as a decimal."""
    values = {node: to_sympy(node) for node in task.given}
    if not all(value.is_number and value.is_real for value in values.values()):
        raise CannotSolve("I can only compare real numbers.")
    is_greatest = task.goal == "greatest"
    best = (max if is_greatest else min)(values, key=values.__getitem__)
    others = [node for node in task.given if node != best]
    if any(values[node] == values[best] for node in others):
        raise CannotSolve("Two of those are equal.")
    steps = [
        Step(rules.COMPARE, "Write it as a decimal", node, line, Claim.FACT)
        for node, value in values.items()
        if (line := as_decimal_line(node, value)).sides[1] != node
    ]
    lines = [Relation((best, node), (">" if is_greatest else "<",)) for node in others]
    steps += [Step(rules.COMPARE, "Compare them", best, line, Claim.FACT) for line in lines]
    method = confirmed(all_of(holds_at(line, {}) for line in lines), "recalculating")
    return Solution(values[best], best, tuple(steps), "decimals", method)


def as_decimal_line(node: Node, value: sp.Expr) -> Relation:
    if value.is_Rational and decimal_places(Fraction(value)) is not None:
        return equation(node, numeral(Fraction(value), decimal=True))
    return Relation((node, rounded(value, GLIMPSE)), ("~",))


def round_off(task: Task) -> Solution:
    """Give the number itself, which is then rounded as any answer is."""
    return replace(evaluate(replace(task, goal="evaluate")), skill="rounding")
