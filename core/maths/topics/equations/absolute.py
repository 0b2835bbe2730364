"""Equations and inequalities with a modulus."""

from itertools import pairwise

import sympy as sp

from core.maths.build import TWO, ZERO, compare, either, negative
from core.maths.notation import plain
from core.maths.steps import Claim
from core.maths.topics.equations import rules
from core.maths.topics.equations.linear import is_only_inside, isolate
from core.maths.topics.equations.lines import REVERSED, anything, calls, degree, nothing
from core.maths.topics.equations.ranges import statement_of
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Call, Neg, Node, Pow, Relation, equation, substitute, variables

NEVER_NEGATIVE = "A modulus is never negative"


def split_modulus(work: Work) -> bool:
    """Turn |a| = b into a = b or a = −b."""
    match work.relation.sides:
        case (Call("abs", (left,)), Call("abs", (right,))):
            say = "Equal sizes mean that the insides are equal or opposite"
            work.go(rules.SPLIT_MODULUS, say, _cases(left, right))
            return True
    moduli = calls(work.line, ["abs"], work.unknown)
    if _split_at_corners(work, moduli):
        return True
    block = next((modulus for modulus in moduli if degree(work.line, modulus) == 1), None)
    if block and not isolate(work, block):
        return True
    left, right = work.relation.sides
    if block is None or left != block:
        return bool(moduli) and _try_both_signs(work, block or moduli[0])
    (inside,) = block.args
    if not work.varies(right) and work.exact(right).is_negative:
        work.go(rules.NO_REAL_ROOT, f"{NEVER_NEGATIVE}, so nothing works", nothing(work.unknown))
    elif right == ZERO:
        work.go(rules.SPLIT_MODULUS, "Only zero has a modulus of zero", equation(inside, ZERO))
    else:
        is_sure = work.exact(right).is_nonnegative
        if not is_sure and not work.varies(right):
            work.need(compare(right, ">=", ZERO))
        claim = Claim.EQUIVALENT if is_sure else Claim.IMPLIES
        say = "The inside can be positive or negative, so there are two cases"
        work.go(rules.SPLIT_MODULUS, say, _cases(inside, right), claim)
    return True


def _split_at_corners(work: Work, moduli: list[Call]) -> bool:
    """Open several moduli at once, with a case for each stretch between their zeros."""
    insides = {modulus: modulus.args[0] for modulus in moduli}
    is_linear = all(degree(inside, work.unknown) == 1 for inside in insides.values())
    if len(insides) < 2 or not is_linear or variables(work.line) != [work.unknown]:
        return False
    x, view = work.exact(work.unknown), View(work)
    corners = sorted({zero for each in insides.values() for zero in sp.solve(work.exact(each), x)})
    cases = []
    for low, high in pairwise([-sp.oo, *corners, sp.oo]):
        trial = high - 1 if low == -sp.oo else low + 1 if high == sp.oo else (low + high) / 2
        opened: dict[Node, Node] = {
            modulus: inside if work.exact(inside).subs(x, trial) > 0 else Neg(inside)
            for modulus, inside in insides.items()
        }
        sides = [substitute(side, opened) for side in work.relation.sides]
        where = plain(statement_of(work, sp.Interval.Ropen(low, high)))
        say = f"For {where}, open each modulus with the sign of its inside"
        work.note(rules.SPLIT_MODULUS, say, work.with_sides(sides), Claim.ASIDE)
        cases.append(work.with_sides(view.node(sp.expand(view.value(side))) for side in sides))
    work.go(rules.COLLECT, "Simplify each case", either(cases), Claim.IMPLIES)
    return True


def _try_both_signs(work: Work, modulus: Call) -> bool:
    (inside,) = modulus.args
    cases = (substitute(work.line, {modulus: each}) for each in (inside, negative(inside)))
    say = f"{plain(modulus)} is either {plain(inside)} or its negative, so there are two cases"
    work.go(rules.SPLIT_MODULUS, say, either(cases), Claim.IMPLIES)
    return True


def _cases(inside: Node, size: Node) -> Node:
    return either([equation(inside, size), equation(inside, negative(size))])


def open_modulus(work: Work) -> bool:
    """Turn |a| < b into −b < a < b, and |a| > b into a < −b or a > b, where a is linear."""
    moduli = calls(work.line, ["abs"], work.unknown)
    if len(moduli) != 1 or degree(work.line, moduli[0]) != 1:
        return False
    block, (inside,) = moduli[0], moduli[0].args
    if not is_only_inside(work, block) or degree(inside, work.unknown) != 1:
        return False
    if not isolate(work, block):
        return True
    (_, size), (sign,) = work.relation.sides, work.relation.signs
    value, is_below = work.exact(size), sign in ("<", "<=")
    if sign not in REVERSED or not value.is_number:
        return False
    if value < 0 or (value == 0 and sign in ("<", ">=")):
        outcome, words = (nothing, "nothing") if is_below else (anything, "every value")
        work.go(rules.NO_REAL_ROOT, f"{NEVER_NEGATIVE}, so {words} works", outcome(work.unknown))
    elif is_below:
        between = Relation((negative(size), inside, size), (sign, sign))
        work.go(rules.SPLIT_MODULUS, "The inside must stay close to zero, on either side", between)
    else:
        beyond = [compare(inside, REVERSED[sign], negative(size)), compare(inside, sign, size)]
        say = "The inside must be far enough from zero, on one side or the other"
        work.go(rules.SPLIT_MODULUS, say, either(beyond))
    return True


def square_moduli(work: Work) -> bool:
    """Turn |a| < |b| into a² < b²."""
    match work.relation.sides:
        case (Call("abs", (left,)), Call("abs", (right,))):
            if degree(left, work.unknown) == 1 == degree(right, work.unknown):
                say = "Neither side is negative, so square both"
                work.go(rules.SQUARE_SIZES, say, work.with_sides([Pow(left, TWO), Pow(right, TWO)]))
                return True
    return False
