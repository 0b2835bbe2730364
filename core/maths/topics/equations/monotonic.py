"""Inequalities in which a power or a logarithm can be undone, since it only rises or only falls."""

import sympy as sp

from core.maths.build import EULER, ZERO, both, compare, product_minus_first, raised
from core.maths.notation import plain
from core.maths.steps import Claim
from core.maths.topics.equations import rules
from core.maths.topics.equations.exponential import common_base, exponent_of, exponentials
from core.maths.topics.equations.linear import is_only_inside, isolate
from core.maths.topics.equations.lines import REVERSED, anything, calls, degree, nothing
from core.maths.topics.equations.logarithmic import LOGS
from core.maths.topics.equations.work import Work
from core.maths.tree import Call, Comparison, Node, Pow, Relation, variables


def undo_monotonic(work: Work) -> bool:
    """Turn 2^x > 8 into x > 3, and log₂ x < 3 into 0 < x < 8."""
    if work.relation.signs[0] not in REVERSED or variables(work.line) != [work.unknown]:
        return False
    powers, logs = exponentials(work, work.line), calls(work.line, LOGS, work.unknown)
    blocks = list(dict.fromkeys([*powers, *logs]))
    if (powers and logs) or not all(_is_plain(work, block) for block in blocks):
        return False
    if len(blocks) == 1 and is_only_inside(work, *blocks) and degree(work.line, *blocks) == 1:
        if not isolate(work, *blocks):
            return True
    elif list(work.relation.sides) != blocks:
        return False
    return _undo_logarithm(work) if logs else _undo_power(work)


def _apart(block: Node) -> tuple[Node, Node]:
    """Give the base of a power or a logarithm, and the part that varies."""
    match block:
        case Pow(base, inside) | Call("log", (inside, base)):
            return base, inside
        case Call(_, (inside,)):
            return EULER, inside
    raise AssertionError(block)


def _is_plain(work: Work, block: Node) -> bool:
    base, inside = _apart(block)
    size = work.exact(base)
    return bool(size.is_number and size.is_positive and size != 1 and degree(inside, work.unknown))


def _direction(work: Work, base: Node) -> tuple[Comparison, str]:
    (sign,) = work.relation.signs
    if work.exact(base) > 1:
        return sign, "The base is above 1, so the sign stays the same"
    return REVERSED[sign], "The base is below 1, so the sign turns round"


def _undo_power(work: Work) -> bool:
    left, right = work.relation.sides
    (base, exponent), is_power = _apart(left), work.varies(right)
    other, its_exponent = _apart(right) if is_power else (right, work.write(sp.S.One))
    if not work.exact(other).is_positive:
        is_true = work.relation.signs[0] in (">", ">=")
        outcome, words = (anything, "every value") if is_true else (nothing, "nothing")
        say = f"A power of a positive number is always positive, so {words} works"
        work.go(rules.NO_REAL_ROOT, say, outcome(work.unknown))
        return True
    if common_base([work.exact(base), work.exact(other)]) is not None:
        times = work.write(exponent_of(work.exact(other)) / exponent_of(work.exact(base)))
        target = product_minus_first([times, its_exponent])
        if other != base:
            say = f"Write both sides as powers of {plain(base)}"
            work.go(rules.SAME_BASE, say, work.with_sides([left, raised(base, target)]))
        rule, say = rules.EQUATE_POWERS, "Compare the exponents"
    elif is_power:
        return False
    else:
        target = Call("ln", (right,)) if base == EULER else Call("log", (right, base))
        rule, say = rules.TAKE_LOGS, f"Take logarithms to base {plain(base)}"
    sign, reason = _direction(work, base)
    work.go(rule, f"{say}. {reason}", compare(exponent, sign, target))
    return True


def _undo_logarithm(work: Work) -> bool:
    left, right = work.relation.sides
    base, inside = _apart(left)
    if work.varies(right):
        other, bound = _apart(right)
        if other != base:
            return False
    else:
        bound = raised(base, right)
    sign, reason = _direction(work, base)
    work.go(rules.UNDO_LOG, f"Undo the logarithm. {reason}", compare(inside, sign, bound))
    if not work.varies(bound) and work.exact(bound).is_Rational:
        say, bound = f"Work out {plain(bound)}", work.write(work.exact(bound))
        work.go(rules.SIMPLIFY, say, compare(inside, sign, bound))
    smaller = inside if sign in ("<", "<=") else bound
    if work.varies(smaller):
        line: Node = Relation((ZERO, inside, bound), ("<", sign))
        if work.varies(bound):
            line = both([work.line, compare(smaller, ">", ZERO)])
        say = "A logarithm is only defined for a positive number"
        work.go(rules.RESTRICT, say, line, Claim.ASIDE)
    return True
