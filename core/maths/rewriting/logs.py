"""Moves on logarithms."""

import sympy as sp

from core.maths.build import (
    EULER,
    ONE,
    base_and_index,
    numeral,
    over,
    radicand_and_degree,
    raised,
    signed,
    terms_of,
    times,
    total,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting.driver import Change
from core.maths.rewriting.factorising import fully_factorised
from core.maths.rewriting.terms import Term, is_product, multiplied
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Call, Div, Node, Pow, variables

LARGEST_DENOMINATOR = 100


def inside_and_base(node: Node) -> tuple[Node, Node] | None:
    """Take a logarithm apart."""
    match node:
        case Call("ln", (inside,)):
            return inside, EULER
        case Call("log", (inside, base)):
            return inside, base
    return None


def _log(inside: Node, base: Node) -> Node:
    return Call("ln", (inside,)) if base == EULER else Call("log", (inside, base))


def _exact_index(inside: Node, base: Node) -> Node | None:
    """Find the fraction to which the base must be raised, if there is one."""
    number, radix = value_of(inside), value_of(base)
    if not (number.is_number and radix.is_number and number.is_positive and radix.is_positive):
        return None
    if radix == 1:
        return None
    estimate = sp.Rational((sp.log(number) / sp.log(radix)).evalf(30))
    index = estimate.limit_denominator(LARGEST_DENOMINATOR)
    if abs(estimate - index) > sp.Rational(1, 10**20) or radix**index.p != number**index.q:
        return None
    return from_sympy(index)


def undo(node: Node) -> Change | None:
    """ln eˣ → x, and e^(ln x) → x"""
    if parts := inside_and_base(node):
        base, index = base_and_index(parts[0])
        return Change(index, "The logarithm undoes the power") if base == parts[1] else None
    base, index = base_and_index(node)
    exponent = Term.of(index)
    logs = [(f, p[0]) for f in exponent.above if (p := inside_and_base(f)) and p[1] == base]
    if len(logs) != 1:
        return None
    log, inside = logs[0]
    rest = (exponent / Term.of(log)).combined().node()
    return Change(raised(inside, rest), "The power undoes the logarithm")


def log_value(node: Node) -> Change | None:
    """log₂ 8 → 3, and ln 8/ln 2 → 3"""
    parts = inside_and_base(node)
    if parts and parts[0] == ONE:
        return Change(numeral(0), "The logarithm of 1 is 0")
    if parts and (index := _exact_index(*parts)):
        return Change(
            index, f"{plain(Pow(parts[1], index))} = {plain(parts[0])}, so read off the index"
        )
    if isinstance(node, Div):
        top, bottom = inside_and_base(node.top), inside_and_base(node.bottom)
        if top and bottom and top[1] == bottom[1] and _exact_index(top[0], bottom[0]):
            return Change(_log(top[0], bottom[0]), "Use the change-of-base rule")
    return None


def combine_logs(node: Node) -> Change | None:
    """2 ln x + ln y → ln x² + ln y → ln(x²y)"""
    by_base: dict[Node, dict[Node, Node]] = {}
    for term in terms_of(node):
        factors = Term.of(term).placed
        if len(factors) == 1 and factors[0][1] > 0 and (parts := inside_and_base(factors[0][0])):
            by_base.setdefault(parts[1], {})[term] = parts[0]
    for base, logs in by_base.items():
        if len(logs) > 1:
            return _combined(node, base, logs)
    return None


def _combined(node: Node, base: Node, logs: dict[Node, Node]) -> Change:
    counts = {term: Term.of(term).coefficient for term in logs}
    if any(abs(count) != 1 for count in counts.values()):
        moved = {
            term: signed(_log(raised(logs[term], numeral(abs(count))), base), count < 0)
            for term, count in counts.items()
        }
        after = total(moved.get(term, term) for term in terms_of(node))
        return Change(after, "Move each multiplier inside, as a power")
    above, below = ([logs[t] for t in logs if counts[t] == sign] or [ONE] for sign in (1, -1))
    single = _log(over(times(*above), times(*below)), base)
    say = "Adding logs multiplies what is inside"
    if below != [ONE]:
        say = (
            f"{say}, and subtracting divides"
            if len(above) > 1
            else "Subtracting logs divides what is inside"
        )
    return Change(total([single, *(term for term in terms_of(node) if term not in logs)]), say)


def expand_log(node: Node) -> Change | None:
    """ln(x²y) → ln x² + ln y → 2 ln x + ln y"""
    if not (parts := inside_and_base(node)):
        return None
    inside, base = parts
    term = Term.of(inside)
    if is_product(inside) and term.coefficient > 0:
        sides = ((term.top, False), (term.bottom, True))
        logs = [
            signed(_log(factor, base), below)
            for side, below in sides
            for factor in (numeral(side.coefficient), *side.above)
            if factor != ONE
        ]
        return Change(total(logs), "Products become sums of logs, and quotients differences")
    power, index = base_and_index(inside)
    if rooted := radicand_and_degree(inside):
        power, index = rooted[0], Div(ONE, numeral(rooted[1]))
    if index != ONE:
        return Change(multiplied(index, _log(power, base)), "Bring the power down in front")
    if isinstance(inside, Add) and variables(inside):
        form = fully_factorised(inside)
        if not isinstance(form, Add) and Term.of(form).coefficient > 0:
            return Change(_log(form, base), "Factorise inside the logarithm")
    return None
