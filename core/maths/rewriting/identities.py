"""Moves that use trigonometric identities."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import sympy as sp

from core.maths.build import (
    ONE,
    TWO,
    base_and_index,
    integer,
    numeral,
    raised,
    total,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting.angles import IN_SINES, cos, ratio_and_angle, sin
from core.maths.rewriting.driver import Change
from core.maths.rewriting.terms import Term, is_product, multiplied
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Call, Neg, Node, Pow, substitute, walk

A, B = sp.symbols("A B", real=True)
Identity = tuple[sp.Expr, sp.Expr, sp.Expr]  # two terms, and what they add up to
UNIT = sp.S.One

PYTHAGOREAN: tuple[Identity, ...] = (
    (sp.sin(A) ** 2, sp.cos(A) ** 2, UNIT),
    (UNIT, -(sp.sin(A) ** 2), sp.cos(A) ** 2),
    (UNIT, -(sp.cos(A) ** 2), sp.sin(A) ** 2),
    (sp.sec(A) ** 2, -(sp.tan(A) ** 2), UNIT),
    (UNIT, sp.tan(A) ** 2, sp.sec(A) ** 2),
    (sp.sec(A) ** 2, -UNIT, sp.tan(A) ** 2),
    (sp.csc(A) ** 2, -(sp.cot(A) ** 2), UNIT),
    (UNIT, sp.cot(A) ** 2, sp.csc(A) ** 2),
    (sp.csc(A) ** 2, -UNIT, sp.cot(A) ** 2),
    (sp.cosh(A) ** 2, -(sp.sinh(A) ** 2), UNIT),
)
COMPOUND: tuple[Identity, ...] = (
    (sp.cos(A) ** 2, -(sp.sin(A) ** 2), sp.cos(2 * A)),
    (2 * sp.cos(A) ** 2, -UNIT, sp.cos(2 * A)),
    (UNIT, -2 * sp.sin(A) ** 2, sp.cos(2 * A)),
    (sp.sin(A) * sp.cos(B), sp.cos(A) * sp.sin(B), sp.sin(A + B)),
    (sp.sin(A) * sp.cos(B), -sp.cos(A) * sp.sin(B), sp.sin(A - B)),
    (sp.cos(A) * sp.cos(B), -sp.sin(A) * sp.sin(B), sp.cos(A + B)),
    (sp.cos(A) * sp.cos(B), sp.sin(A) * sp.sin(B), sp.cos(A - B)),
)
TRIGONOMETRIC = ("sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh")
MOST_ANGLES = 3


def angles_in(node: Node) -> list[Node]:
    """List the different angles whose ratios appear."""
    calls = (part for part in walk(node) if isinstance(part, Call) and part.name in TRIGONOMETRIC)
    return list(dict.fromkeys(call.args[0] for call in calls))


def use_identity(identities: Sequence[Identity], node: Node) -> Change | None:
    """3 sin²x + 3 cos²x → 3"""
    if not isinstance(node, Add) or len(angles := angles_in(node)) > MOST_ANGLES:
        return None
    for identity in identities:
        for instance in _instances(identity, angles):
            if after := _with_pair_replaced(node.terms, *instance):
                first, second, result = map(from_sympy, identity)
                return Change(after, f"Use {plain(Add((first, second)))} = {plain(result)}")
    return None


def _with_pair_replaced(
    terms: Sequence[Node], first: Node, second: Node, result: Node
) -> Node | None:
    for i, j in permutations(range(len(terms)), 2):
        multiple = _multiple(terms[i], first)
        other = multiple and _multiple(terms[j], second)
        if multiple and other and value_of(multiple) == value_of(other):
            after = list(terms)
            after[min(i, j)] = multiplied(multiple, result)
            del after[max(i, j)]
            return total(after)
    return None


def _instances(identity: Identity, angles: list[Node]) -> Iterator[list[Node]]:
    letters = [from_sympy(letter) for letter in (A, B) if identity[2].has(letter) or letter == A]
    for chosen in permutations(angles, len(letters)):
        values = dict(zip(letters, chosen, strict=True))
        yield [substitute(from_sympy(part), values) for part in identity]


def _multiple(term: Node, part: Node) -> Node | None:
    """Divide a term by a part of an identity, if the part is a factor of it."""
    quotient = (Term.of(term) / Term.of(part)).combined()
    return quotient.node() if quotient.below == Term.of(term).below else None


def in_sines(node: Node) -> Node | None:
    """tan x → sin x/cos x"""
    base, index = base_and_index(node)
    parts = ratio_and_angle(base)
    if not parts or parts[0] not in IN_SINES or integer(index) is None:
        return None
    term = Term.of(IN_SINES[parts[0]](parts[1]))
    return term.with_factors([(raised(f, index), side) for f, side in term.placed]).node()


def swap_square(name: str, node: Node) -> Change | None:
    """cos²x → 1 − sin²x, for the ratio that is named"""
    if not (isinstance(node, Pow) and (parts := ratio_and_angle(node.base)) and parts[0] == name):
        return None
    pairs, left = divmod(integer(node.exponent) or 0, 2)
    if pairs < 1:
        return None
    other = Call("cos" if name == "sin" else "sin", (parts[1],))
    square = Add((ONE, Neg(Pow(other, TWO))))
    after = multiplied(raised(square, numeral(pairs)), raised(node.base, numeral(left)))
    return Change(after, f"Use {plain(Pow(node.base, TWO))} = {plain(square)}")


def name_ratios(node: Node) -> Change | None:
    """sin x/cos x → tan x, 1/cos x → sec x, and 2 sin x cos x → sin 2x"""
    term = Term.of(node)
    for angle in angles_in(node) if is_product(node) else ():
        if found := _named_part(term, angle):
            old, new = found
            after = (term / Term.of(old) * Term.of(new)).combined().node()
            return Change(after, f"Use {plain(old)} = {plain(new)}")
    return None


def _named_part(term: Term, angle: Node) -> tuple[Node, Node] | None:
    """Find sines and cosines in a term that have a shorter name, and give that name."""
    sines, cosines = _index_of(sin(angle), term), _index_of(cos(angle), term)
    if sines == cosines == 1 and term.coefficient % 2 == 0:
        return multiplied(TWO, sin(angle), cos(angle)), sin(multiplied(TWO, angle))
    counts = {
        "tan": min(sines, -cosines),
        "cot": min(-sines, cosines),
        "sec": -cosines,
        "csc": -sines,
    }
    for name, count in counts.items():
        if count > 0:
            named = raised(Call(name, (angle,)), numeral(count))
            return in_sines(named) or named, named
    return None


def _index_of(ratio: Node, term: Term) -> int:
    powers = [(base_and_index(factor), side) for factor, side in term.placed]
    return sum(side * (integer(index) or 0) for (base, index), side in powers if base == ratio)
