"""Spotting a simple equation in disguise: 4^x − 3·2^x − 4 = 0 is a quadratic in 2^x."""

from collections.abc import Iterator
from dataclasses import dataclass

import sympy as sp

from core.maths.build import over, product_minus_first, raised
from core.maths.topics.equations.exponential import common_base, exponent_of, exponentials
from core.maths.topics.equations.lines import degree
from core.maths.topics.equations.powers import as_power, radicals
from core.maths.topics.equations.work import Work
from core.maths.tree import Add, Call, Div, Mul, Node, Num, Pow, Var, map_children, substitute, walk

HIGHEST_POWER = 8


@dataclass(frozen=True)
class Disguise:
    piece: Node  # what the new letter stands for
    line: Node  # the equation, written in the new letter


def find_disguise(work: Work, letter: Var) -> Disguise | None:
    """Find a piece such that the whole line can be written in terms of it."""
    for search in (_exponential, _fractional_powers, _whole_powers, _repeated_piece):
        for piece, replacements in search(work, letter):
            line = substitute(work.line, replacements)
            if not work.varies(line) and _is_rational_in(line, letter):
                return Disguise(piece, _without_times_signs(line))
    return None


Guess = tuple[Node, dict[Node, Node]]


def _without_times_signs(node: Node) -> Node:
    """Write 3 × u as 3u."""
    match node:
        case Mul((Num(), Var() | Pow(Var(), _)) as factors):
            return Mul(factors)
    return map_children(node, _without_times_signs)


def _is_rational_in(line: Node, letter: Var) -> bool:
    def is_plain(part: Node) -> bool:
        return not isinstance(part, Call) or letter not in walk(part)

    return all(map(is_plain, walk(line)))


def _power(work: Work, letter: Var, exponent: sp.Expr, size: sp.Expr = sp.S.One) -> Node:
    top, bottom = map(work.write, sp.fraction(size))
    power = raised(letter, work.write(abs(exponent)))
    if exponent < 0:
        return over(top, product_minus_first([bottom, power]))
    return over(product_minus_first([top, power]), bottom)


def _exponential(work: Work, letter: Var) -> Iterator[Guess]:
    found = exponentials(work, work.line)
    base = common_base(work.exact(own) for own, _ in found.values())
    if base is None:
        return
    x = work.exact(work.unknown)
    splits = {
        block: sp.expand(exponent_of(work.exact(own)) * work.exact(exponent)).as_independent(
            x, as_Add=True
        )
        for block, (own, exponent) in found.items()
    }
    first = next(iter(splits.values()))[1]
    ratios = [sp.cancel(varying / first) for _, varying in splits.values()]
    if not all(ratio.is_Rational for ratio in ratios):
        return
    unit = first * abs(sp.gcd_list(ratios))
    unit = -unit if unit.could_extract_minus_sign() else unit
    powers = {block: sp.cancel(varying / unit) for block, (_, varying) in splits.items()}
    if max(map(abs, powers.values())) <= HIGHEST_POWER:
        own = (block for block in found if powers[block] == 1 and splits[block][0] == 0)
        piece = next(own, Pow(work.write(base), work.write(unit)))
        yield piece, {b: _power(work, letter, powers[b], base ** splits[b][0]) for b in found}


def _fractional_powers(work: Work, letter: Var) -> Iterator[Guess]:
    found = radicals(work, work.line)
    if len({base for base, _ in found.values()}) != 1:
        return
    base = next(iter(found.values()))[0]
    index = sp.ilcm(1, *(exponent.q for _, exponent in found.values()))
    own = (block for block, (_, exponent) in found.items() if exponent * index == 1)
    piece = next(own, Pow(base, work.write(sp.Rational(1, index))))
    powers = {block: _power(work, letter, power * index) for block, (_, power) in found.items()}
    if len(found) > 1 or degree(work.line, next(iter(found))) != 1:
        yield piece, powers | {base: _power(work, letter, sp.Integer(index))}


def _whole_powers(work: Work, letter: Var) -> Iterator[Guess]:
    powers = {
        part: power[1]
        for part in walk(work.line)
        if (power := as_power(work, part)) and power[0] == work.unknown and power[1].is_Integer
    }
    unit = sp.igcd(0, 0, *powers.values())
    if len(powers) > 1 and unit > 1:
        piece = Pow(work.unknown, work.write(sp.Integer(unit)))
        yield piece, {part: _power(work, letter, power / unit) for part, power in powers.items()}


def _repeated_piece(work: Work, letter: Var) -> Iterator[Guess]:
    parts = [part for part in walk(work.line) if work.varies(part)]
    for part in dict.fromkeys(parts):
        if isinstance(part, Call | Add | Div) and parts.count(part) > 1:
            yield part, {part: letter}
