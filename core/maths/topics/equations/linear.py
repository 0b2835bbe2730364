"""Getting the unknown, or a block that holds it, on its own."""

import sympy as sp

from core.maths.build import all_terms, contains, product_minus_first, total_without_zeros
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.topics.equations import rules
from core.maths.topics.equations.lines import (
    anything,
    degree,
    nothing,
    reversed_signs,
    swapped,
    top_and_bottom,
)
from core.maths.topics.equations.tidying import (
    collect,
    every_side,
    expand_brackets,
    finished,
    gathered,
    multiply_through,
    require_non_zero,
)
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Add, Node, Relation, substitute, variables, walk


def solve_linear(work: Work) -> bool:
    """Solve a line of the first degree."""
    if degree(work.line, work.unknown) != 1:
        return False
    isolate(work, work.unknown)
    return True


def settle(work: Work) -> bool:
    """Judge a line that the unknown has dropped out of."""
    if work.varies(work.line):
        return False
    line = work.relation
    values = [work.exact(side) for side in line.sides]
    verdict = sp.And(
        *(
            sp.Rel(sp.simplify(left - right), 0, "==" if sign == "=" else sign)
            for left, sign, right in zip(values, line.signs, values[1:], strict=False)
        )
    )
    name = work.unknown.name
    if verdict is sp.true:
        work.go(rules.ALWAYS, f"This is true whatever {name} is", anything(work.unknown))
    elif verdict is sp.false:
        work.go(rules.NEVER, f"This is false whatever {name} is", nothing(work.unknown))
    else:
        raise CannotSolve(f"That depends on the other letters, and not on {name}.")
    return True


def is_only_inside(work: Work, block: Node) -> bool:
    """Tell whether the unknown appears nowhere but in this block."""
    return not work.varies(substitute(work.line, {block: Add(())}))


def isolate(work: Work, target: Node) -> bool:
    """Get a target that appears to the first degree on its own; False if it cancels out.

    It ends on the left, or in the middle of three parts. A factor that holds the unknown stays.
    """
    view = View(work, target)
    letter = view.value(target)
    if work.relation.sides[1] == target and not contains(work.relation.sides[0], target):
        _bring_to_left(work, target)
    if _is_alone(work.relation, target):
        return True
    _tidy(work, view, target)
    if len(work.relation.sides) == 2:
        _gather_target(work, view, letter)
        _bring_to_left(work, target)
    if not contains(work.line, target):
        return False
    side = work.relation.sides[-2]
    others = [view.value(term) for term in all_terms(side) if not contains(term, target)]
    add_to_sides(work, view, -sp.Add(*others))
    _remove_coefficient(work, view, target)
    return True


def _is_alone(line: Relation, target: Node) -> bool:
    return line.sides[-2] == target and sum(contains(side, target) for side in line.sides) == 1


def _tidy(work: Work, view: View, target: Node) -> None:
    if _has_awkward_fractions(work, target):
        multiply_through(work, view)
    expand_brackets(work, view)
    if _has_awkward_fractions(work, target):
        multiply_through(work, view)
    collect(work, view)


def _has_awkward_fractions(work: Work, target: Node) -> bool:
    """Tell whether to clear fractions first, which x/3 − 2 = 1 and 2x = 1/3 do not need."""
    everything = [term for side in work.relation.sides for term in all_terms(side)]
    fractions = [term for term in everything if top_and_bottom(term)[1]]
    bottoms = product_minus_first(
        factor for term in fractions for factor in top_and_bottom(term)[1]
    )
    if work.relation.signs != ("=",) and variables(bottoms):
        return False
    holding = [term for term in fractions if contains(term, target)]
    hidden = substitute(total_without_zeros(holding), {target: work.unknown})
    has_brackets = any(isinstance(part, Add) for term in all_terms(hidden) for part in walk(term))
    is_scattered = sum(contains(term, target) for term in everything) > 1
    return bool(holding) and (len(fractions) > 1 or has_brackets or is_scattered)


def _gather_target(work: Work, view: View, letter: sp.Symbol) -> None:
    left, right = (sp.diff(view.value(side), letter) for side in work.relation.sides)
    if left != 0 and right != 0:
        add_to_sides(
            work, view, -sp.expand((left if (right - left).is_positive else right) * letter)
        )


def _bring_to_left(work: Work, target: Node) -> None:
    if len(work.relation.sides) == 2 and contains(work.relation.sides[1], target):
        work.go(rules.SWAP, "Swap the sides", swapped(work.relation))


def add_to_sides(work: Work, view: View, amount: sp.Expr) -> None:
    """Add the same amount to every side."""
    if amount == 0:
        return
    if all(term.could_extract_minus_sign() for term in sp.Add.make_args(amount)):
        say = f"Subtract {plain(view.node(-amount))} from {every_side(work)}"
    else:
        say = f"Add {plain(view.node(amount))} to {every_side(work)}"
    sides = (gathered(view, [*map(view.value, all_terms(s)), amount]) for s in work.relation.sides)
    work.go(rules.BALANCE, say, work.with_sides(sides))


def _remove_coefficient(work: Work, view: View, target: Node) -> None:
    *before, side, after = work.relation.sides
    coefficient = sp.diff(view.value(side), view.value(target))
    if len(all_terms(side)) > 1:
        factorised = product_minus_first([target, view.node(coefficient)])
        say = f"Take out {plain(target)} as a common factor"
        work.go(rules.COMMON_FACTOR, say, work.with_sides([*before, factorised, after]))
    if view.varies(coefficient):
        return
    top, bottom = sp.fraction(sp.together(coefficient))
    if not top_and_bottom(side)[1]:
        top, bottom = coefficient, sp.S.One
    if top == -1 and bottom != 1:
        top, bottom = -top, -bottom
    scale_sides(work, view, bottom, dividing=False)
    scale_sides(work, view, top, dividing=True)
    *before, _, after = work.relation.sides
    work.go(rules.SIMPLIFY, "Simplify", work.with_sides([*before, target, after]))


def scale_sides(work: Work, view: View, amount: sp.Expr, *, dividing: bool) -> None:
    """Multiply or divide every side, turning an inequality round for a negative amount."""
    if amount == 1:
        return
    require_non_zero(work, view, amount)
    line, written = work.relation, view.node(amount)
    factor = 1 / amount if dividing else amount
    sides = tuple(finished(work, view, view.value(side) * factor) for side in line.sides)
    say = f"{'Divide' if dividing else 'Multiply'} {every_side(work)} by {plain(written)}"
    if reversed_signs(line) == line.signs or work.exact(written).is_positive:
        work.go(rules.SCALE, say, Relation(sides, line.signs))
    elif work.exact(written).is_negative:
        say += ". It is negative, so turn the inequality round"
        work.go(rules.SCALE_BY_NEGATIVE, say, Relation(sides, reversed_signs(line)))
    else:
        raise CannotSolve(f"That depends on whether {plain(written)} is positive or negative.")
