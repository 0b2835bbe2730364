"""Equations and inequalities with a modulus."""

from core.maths.notation import plain
from core.maths.solvers.equations import rules
from core.maths.solvers.equations.linear import is_only_inside, isolate
from core.maths.solvers.equations.lines import (
    REVERSED,
    ZERO,
    anything,
    calls,
    compare,
    degree,
    either,
    negative,
    nothing,
)
from core.maths.solvers.equations.work import Work
from core.maths.steps import Claim
from core.maths.tree import Call, Node, Relation, equation, substitute

NEVER_NEGATIVE = "A modulus is never negative"


def split_modulus(work: Work) -> bool:
    """Turn |a| = b into a = b or a = −b."""
    match work.relation.sides:
        case (Call("abs", (left,)), Call("abs", (right,))):
            say = "Equal sizes mean that the insides are equal or opposite"
            work.go(rules.SPLIT_MODULUS, say, _cases(left, right))
            return True
    moduli = calls(work.line, ["abs"], work.unknown)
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
