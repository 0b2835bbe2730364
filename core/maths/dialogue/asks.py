"""Turn any step into a question in its own numbers, by the shape of what it changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor, log10

import sympy as sp

from core.maths import tree
from core.maths.build import all_terms, integer, is_bracket, number, numeral, unsigned
from core.maths.dialogue import wording, words
from core.maths.dialogue.moves import OWN_MOVE, move_of
from core.maths.dialogue.plan import Plan
from core.maths.dialogue.shapes import alike, equal, rewritten
from core.maths.engine import guarded
from core.maths.notation import plain
from core.maths.presenting import ROUND
from core.maths.steps import Claim, Step
from core.maths.symbolic import to_sympy
from core.maths.tree import Node, Relation

LONGEST_PART = 40  # characters; a longer one is no help to look at


@dataclass(frozen=True)
class Prompt:
    """An ask, and the small replies that meet it."""

    say: str
    values: tuple[tuple[Node, ...], ...] = ()  # each is one reply: 20, or both of 4 and 5
    reason: str = ""  # why those are the values
    any_multiple: bool = False
    easier: str = ""  # the same ask, with a way in
    is_exact: bool = True  # no other small reply could be right


def ask_at(plan: Plan, index: int) -> Prompt:
    """Give the most particular ask for a step that keeps the answer back."""
    safe = (prompt for prompt in prompts(plan, index) if plan.is_safe(prompt.say))
    return next(safe, Prompt(wording.WHAT_NEXT, is_exact=False))


def prompts(plan: Plan, index: int) -> Iterator[Prompt]:
    step = plan.steps[index]
    if step.rule is OWN_MOVE:
        yield Prompt(f"{step.say}. {wording.WHAT_YOU_GET}")
    if step.ask:
        values = tuple((value,) for value in step.ask.values)
        yield Prompt(step.ask.say, values or _named_in(step), is_exact=bool(values))
    for derive in (_both_sides, _common_denominator, _product_and_sum):
        if isinstance(prompt := guarded(lambda: derive(step)), Prompt):  # noqa: B023
            yield prompt
    if step.rule is ROUND and (digit := _deciding_digit(plan, step)):
        yield Prompt(step.rule.ask, ((digit,),))
    pieces = rewritten(step.before, step.after)
    if len(pieces) == 1 and _is_one_sum(*pieces[0]):
        old = pieces[0][0]
        if plan.may_show(index) or old not in (step.before, *_sides(step.before)):
            yield Prompt(wording.what_is(plain(old)))
        else:
            yield Prompt(wording.LAST_SUM if index else wording.BREAK_IT_UP)
    named = _named_in(step)
    if (
        len(pieces) == 1
        and pieces[0][0] != step.before
        and len(plain(pieces[0][0])) <= LONGEST_PART
    ):
        old, new = pieces[0]
        is_product = isinstance(old, tree.Mul) and any(map(is_bracket, old.factors))
        if is_product and isinstance(new, tree.Add):
            yield Prompt(wording.multiply_out(plain(old)))
        yield Prompt(wording.look_at(plain(old), step.rule.ask), named, is_exact=False)
    subjects = words.maths_in(step.say)
    if step.claim is Claim.FACT and len(subjects) == 1 and subjects[0] in plan.worked.task.given:
        yield Prompt(wording.look_at(plain(subjects[0]), step.rule.ask), is_exact=False)
    yield Prompt(step.rule.ask, named, is_exact=False)


def _sides(line: Node) -> tuple[Node, ...]:
    return line.sides if isinstance(line, Relation) else ()


def _is_one_sum(old: Node, new: Node) -> bool:
    """Spot 6 × 8 and 11², which need no method."""
    parts = [unsigned(part) for part in tree.children(old)]
    if isinstance(old, tree.Mul) and None not in map(number, (*parts, new)):
        return True
    is_plain = isinstance(old, tree.Add | tree.Mul | tree.Div | tree.Pow) and all(
        isinstance(part, tree.Num) for part in parts
    )
    return is_plain and isinstance(unsigned(new), tree.Num)


def _named_in(step: Step) -> tuple[tuple[Node, ...], ...]:
    """List the maths that a step's own words name: the 3x + 1 of "with 3x + 1 inside"."""
    named = words.maths_in(step.say)
    found: list[tuple[Node, ...]] = [
        (part,) for part in named if number(part) is None and part != step.before
    ]
    if len(named) == 1 and number(named[0]) not in (None, 0, 1):
        found.append((named[0],))
    lets = [p.sides[-1] for p in named if isinstance(p, Relation) and tree.variables(p.sides[0])]
    if lets:  # "u = x" may be given as "x", and "l = 15 and w = 3" as "15 and 3"
        found += [(lets[0],), tuple(lets)]
    return tuple(found)


def _both_sides(step: Step) -> Prompt | None:
    move = move_of(step)
    if move is None:
        return None
    operand = plain(move.operand)
    if move.sign in "+-":
        term = f"{'+' if move.sign == '-' else '−'} {operand}"
        firsts = [all_terms(side)[0] for side in _sides(step.before)]
        term = operand if move.sign == "-" and move.operand in firsts else term
        is_one_term = not isinstance(move.operand, tree.Add)
        ask = wording.get_rid_of(term) if is_one_term else step.rule.ask
        return Prompt(ask, reason=wording.why_that_move(term))
    undone = f"{'×' if move.sign == '/' else '÷'} {operand}"
    reason = wording.why_that_move(undone)
    for old, new in zip(_sides(step.before), _sides(step.after), strict=True):
        is_freed = move.sign == "/" or isinstance(new, tree.Var)
        if tree.variables(old) and not isinstance(old, tree.Add) and is_freed:
            return Prompt(wording.turn_into(plain(old), plain(new)), reason=reason)
    return Prompt(step.rule.ask, ((move.operand,),), reason, any_multiple=move.sign == "*")


def _common_denominator(step: Step) -> Prompt | None:
    def bottoms(line: Node) -> list[int]:
        fractions = (part for part in tree.walk(line) if isinstance(part, tree.Div))
        return list(dict.fromkeys(integer(part.bottom) or 0 for part in fractions))

    old, new = bottoms(step.before), bottoms(step.after)
    if len(old) < 2 or 0 in old or new != [sp.ilcm(*old)] or not equal(step.before, step.after):
        return None
    if not isinstance(step.before, tree.Add) or not isinstance(step.after, tree.Add):
        return None
    shown = list(map(str, old))
    reason = wording.why_that_denominator(str(new[0]), shown)
    return Prompt(
        wording.common_denominator(shown),
        ((numeral(new[0]),),),
        reason,
        True,
        wording.count_up(shown),
    )


def _product_and_sum(step: Step) -> Prompt | None:
    pieces = rewritten(step.before, step.after)
    if len(pieces) != 1 or len(tree.variables(pieces[0][0])) != 1:
        return None
    old, new = pieces[0]
    if len(all_terms(old)) != 3 or not isinstance(new, tree.Mul | tree.Pow):
        return None
    quadratic = sp.Poly(to_sympy(old))
    roots = sp.roots(quadratic, multiple=True) if quadratic.degree() == 2 else []
    if not roots or quadratic.LC() != 1 or not all(root.is_Integer for root in roots):
        return None
    pair = tuple(numeral(-int(root)) for root in roots)
    _, total, product = (plain(numeral(int(each))) for each in quadratic.all_coeffs())
    reason = wording.why_that_pair(list(map(plain, pair)), product, total)
    return Prompt(
        wording.product_and_sum(product, total),
        (pair,),
        reason,
        easier=wording.list_the_pairs(product, total),
    )


def _deciding_digit(plan: Plan, step: Step) -> Node | None:
    value, rounding = number(step.before), plan.worked.task.rounding
    if not value or rounding is None or alike(step.before, step.after):
        return None
    first = floor(log10(abs(value))) + 1 if rounding.kind == "figures" else 0
    return numeral(int(abs(value) * Fraction(10) ** (rounding.digits - first + 1)) % 10)
