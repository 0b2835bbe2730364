"""Equations with the unknown in an exponent."""

from collections.abc import Iterable

import sympy as sp

from core.maths.build import (
    ZERO,
    all_terms,
    compare,
    negative,
    product_minus_first,
    total_without_zeros,
)
from core.maths.notation import plain
from core.maths.topics.equations import rules
from core.maths.topics.equations.linear import add_to_sides, is_only_inside, isolate
from core.maths.topics.equations.lines import degree, gap, nothing, top_and_bottom
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Call, Const, Neg, Node, Num, Pow, equation, walk

E = Const("e")
Power = tuple[Node, Node]  # base, exponent


def exponentials(work: Work, node: Node) -> dict[Node, Power]:
    """Find the powers of a constant base that have the unknown in the exponent."""
    found: dict[Node, Power] = {}
    for part in walk(node):
        match part:
            case Pow(base, exponent) if work.varies(exponent) and not work.varies(base):
                found[part] = base, exponent
            case Call("exp", (exponent,)) if work.varies(exponent):
                found[part] = E, exponent
    return found


def simplest_base(value: sp.Expr) -> tuple[sp.Expr, sp.Expr]:
    """Write a positive constant as a power of the simplest base above one: 1/8 → (2, −3)."""
    powers: dict[sp.Expr, sp.Expr] = {}
    for base, exponent in (factor.as_base_exp() for factor in sp.Mul.make_args(value)):
        is_small = base.is_Rational and max(abs(base.p), base.q) < 10**30
        for prime, times in (sp.factorrat(base, limit=10**4) if is_small else {base: 1}).items():
            powers[sp.S.One * prime] = powers.get(prime, 0) + times * exponent
    if not powers or not all(power.is_Rational for power in powers.values()):
        return value, sp.S.One
    shared = abs(sp.gcd_list(list(powers.values())))
    base = sp.Mul(*(prime ** (power / shared) for prime, power in powers.items()))
    return (1 / base, -shared) if (base - 1).is_negative else (base, shared)


def common_base(values: Iterable[sp.Expr]) -> sp.Expr | None:
    """Find a base of which all these constants are rational powers."""
    bases = {simplest_base(value)[0] for value in values if value != 1}
    return bases.pop() if len(bases) == 1 else None


def exponent_of(value: sp.Expr) -> sp.Expr:
    """Find the power of its simplest base that a constant is."""
    return sp.S.Zero if value == 1 else simplest_base(value)[1]


def undo_exponential(work: Work) -> bool:
    """Solve a line with one exponential in it, or with one product of powers on each side."""
    found = exponentials(work, work.line)
    if not found or any(_is_unfit(work.exact(base)) for base, _ in found.values()):
        return False
    block = next(iter(found))
    if is_only_inside(work, block) and degree(work.line, block) == 1:
        if not isolate(work, block):
            return True
    elif not _one_term_each_side(work, found):
        return False
    signs = [sp.sign(_constant_in(work, side)) for side in work.relation.sides]
    if (signs[0] * signs[1]).is_nonpositive:
        say = "A power of a positive number is always positive, so this has no solution"
        work.go(rules.NO_REAL_ROOT, say, nothing(work.unknown))
        return True
    if signs == [-1, -1]:
        work.go(rules.SCALE, "Multiply both sides by −1", work.with_sides(_unsigned(work)))
    if not _match_bases(work):
        _take_logs(work)
    return True


def _is_unfit(base: sp.Expr) -> bool:
    return bool(base == 1 or base.is_nonpositive)


def _unsigned(work: Work) -> list[Node]:
    view = View(work)
    return [view.node(-view.value(side)) for side in work.relation.sides]


def _one_term_each_side(work: Work, found: dict[Node, Power]) -> bool:
    parts = all_terms(gap(work.relation))
    factors = [f for part in parts for half in top_and_bottom(part) for f in half]
    if len(parts) > 2 or any(work.varies(factor) and factor not in found for factor in factors):
        return False
    if ZERO in work.relation.sides and len(parts) == 2:
        view = View(work)
        moved = next((part for part in parts if isinstance(part, Neg)), parts[1])
        add_to_sides(work, view, view.value(moved) * (-1 if work.relation.sides[1] == ZERO else 1))
    return all(len(all_terms(side)) == 1 for side in work.relation.sides)


def _constant_in(work: Work, side: Node) -> sp.Expr:
    top, bottom = ([f for f in half if not work.varies(f)] for half in top_and_bottom(side))
    return work.exact(product_minus_first(top)) / work.exact(product_minus_first(bottom))


def _powers_in(work: Work, side: Node) -> list[Power]:
    found = exponentials(work, side)
    top, bottom = ([found[f] for f in half if f in found] for half in top_and_bottom(side))
    return top + [(base, negative(exponent)) for base, exponent in bottom]


def _match_bases(work: Work) -> bool:
    """Write each side as one power of the same base, and compare the exponents."""
    sides = work.relation.sides
    bases = [work.exact(base) for side in sides for base, _ in _powers_in(work, side)]
    constants = [_constant_in(work, side) for side in sides]
    base = common_base(bases + constants)
    if base is None or (work.setting.method == "logarithmic" and base != sp.E):
        return False
    unit = sp.S.One
    if len(set(bases)) == 1 and all(
        (exponent_of(c) / exponent_of(bases[0])).is_Integer for c in constants
    ):
        base, unit = bases[0], exponent_of(bases[0])

    def exponent(side: Node, constant: sp.Expr) -> Node:
        parts = [
            product_minus_first([work.write(exponent_of(work.exact(own)) / unit), power])
            if not isinstance(power, Num)
            else power
            for own, power in _powers_in(work, side)
        ]
        return total_without_zeros([*parts, work.write(exponent_of(constant) / unit)])

    written, exponents = work.write(base), list(map(exponent, sides, constants))
    say = f"Write both sides as powers of {plain(written)}"
    work.go(rules.SAME_BASE, say, work.with_sides(Pow(written, each) for each in exponents))
    say = "The bases are the same, so the exponents must be equal"
    work.go(rules.EQUATE_POWERS, say, equation(*exponents))
    return True


def logarithm(argument: Node, base: Node = E) -> Call:
    """Write a logarithm."""
    return Call("ln", (argument,)) if base == E else Call("log", (argument, base))


def _take_logs(work: Work) -> None:
    work.setting.methods_used.add("logarithmic")
    left, right = work.relation.sides
    if left in exponentials(work, left) and not work.varies(right):
        base, exponent = exponentials(work, left)[left]
        for part in (base, right):
            if work.exact(part).is_positive is None:
                work.need(compare(part, ">", ZERO))
        kind = "natural logs" if base == E else f"logs to base {plain(base)}"
        logged = equation(exponent, logarithm(right, base))
        work.go(rules.TAKE_LOGS, f"Take {kind} of both sides", logged)
        return

    def expanded(side: Node) -> Node:
        powers = _powers_in(work, side)
        parts = [
            power if base == E else product_minus_first([power, logarithm(base)])
            for base, power in powers
        ]
        constant = _constant_in(work, side)
        return total_without_zeros(
            [ZERO if constant == 1 else logarithm(work.write(constant)), *parts]
        )

    say = "Take natural logs of both sides"
    work.go(rules.TAKE_LOGS, say, equation(logarithm(left), logarithm(right)))
    say = "Use the laws of logs to bring the exponents down"
    work.go(rules.LOG_LAWS, say, equation(expanded(left), expanded(right)))
