"""Compare lines by how they are written, and find what a step changed."""

from collections import Counter
from collections.abc import Hashable, Iterator
from fractions import Fraction

from core.maths import tree
from core.maths.build import all_terms, numeral, times, total
from core.maths.engine import guarded
from core.maths.equivalence import is_statement
from core.maths.numeric import agree
from core.maths.steps import Claim, Step
from core.maths.tree import Node, Relation

Piece = tuple[Node, Node]  # a part of a line, and what it becomes
TIMES_TABLES = 12
_TURNED = {">": "<", ">=": "<="}
_COMPOUND = (tree.Add, tree.Mul, tree.Div, tree.Pow, tree.Call, tree.Derivative)


def alike(a: Node, b: Node) -> bool:
    """Say whether two pieces of maths differ at most in their order and their signs of times."""
    return _shape(a) == _shape(b)


def equal(a: Node, b: Node) -> bool:
    """Say whether two expressions surely have one value."""
    return not (is_statement(a) or is_statement(b)) and guarded(lambda: agree(a, b)) is True


def holds_part(line: Node, part: Node) -> bool:
    return any(alike(each, part) for each in tree.walk(line))


def compound_parts(line: Node) -> Iterator[Node]:
    """Yield the calculations inside a line, smallest first."""
    inner = [part for part in tree.walk(line) if isinstance(part, _COMPOUND) and part is not line]
    yield from reversed(inner)


def rewritten(old: Node, new: Node) -> list[Piece]:
    """Find the smallest parts that were rewritten and kept their value: 6 × 8 in 5 + 6 × 8."""
    if old == new:
        return []
    for pairs in _pairings(old, new):
        found = [rewritten(*pair) for pair in pairs if pair[0] != pair[1]]
        if found and all(found):
            return [piece for pieces in found for piece in pieces]
    return [(old, new)] if equal(old, new) else []


def smaller_pieces(step: Step) -> Iterator[Piece]:
    """Yield what the smaller steps inside a step work out."""
    if len(step.detail) <= 1:
        for old, _ in rewritten(step.before, step.after):
            yield from _partial_products(old)
    for part in step.detail:
        match part.after:
            case Relation((old, *_, new), (*_, "=")) if part.claim is Claim.FACT:
                yield old, new
            case _ if part.claim is Claim.EQUAL:
                yield from rewritten(part.before, part.after)


def _partial_products(product: Node) -> Iterator[Piece]:
    """Split 347 × 26 by place value, and take the points out of 4.1 × 0.4."""
    match product:
        case tree.Mul((tree.Num(first), tree.Num(second))):
            a, b = sorted((int(each.replace(".", "")) for each in (first, second)), reverse=True)
            if "." in first + second:
                pairs = [(a, b)]
            else:
                a, b = (a, b) if b > TIMES_TABLES else (b, a)
                parts = [int(digit) * 10**n for n, digit in enumerate(str(b)[::-1]) if digit != "0"]
                pairs = [(a, part) for part in parts[::-1] if b > TIMES_TABLES and len(parts) > 1]
            yield from ((times(numeral(x), numeral(y)), numeral(x * y)) for x, y in pairs)


def _pairings(old: Node, new: Node) -> Iterator[list[Piece]]:
    olds, news = list(tree.children(old)), list(tree.children(new))
    if olds and len(olds) == len(news) and _label(old) == _label(new):
        yield list(zip(olds, news, strict=True))
    if isinstance(old, tree.Add):
        before, after = Counter(all_terms(old)), Counter(all_terms(new))
        if before & after and before - after and after - before:
            yield [(total((before - after).elements()), total((after - before).elements()))]


def _label(node: Node) -> Hashable:
    """Give all of a node but its children."""
    kept = ("name", "order", "side", "primes", "inverse", "whole", "low_open", "high_open")
    return type(node).__name__, *(getattr(node, name, None) for name in kept)


def _shape(node: Node) -> str:
    match node:
        case tree.Num(digits):
            return str(Fraction(digits))
        case tree.Mixed():
            return repr(node)
        case tree.Add():
            return _unordered("+", all_terms(node))
        case tree.Mul() | tree.Neg() | tree.Div():
            return _signed_shape(node)
        case Relation((left, right), ("=" | "~",)):
            return _unordered("=", (left, right))
        case Relation((left, right), (sign,)) if sign in _TURNED:
            return f"{_TURNED[sign]}({_shape(right)},{_shape(left)})"
        case Relation(sides, signs):
            return f"{''.join(signs)}({','.join(map(_shape, sides))})"
        case tree.Logic("or" | "and", parts) | tree.Group("list", parts) if is_statement(node):
            return _unordered("list", parts)
    return f"{_label(node)}({','.join(map(_shape, tree.children(node)))})"


def _signed_shape(node: Node) -> str:
    """Take −3x, (−3)x and −(3 × x) for one thing."""
    minuses, factors, waiting = 0, [], [node]
    while waiting:
        match waiting.pop():
            case tree.Neg(arg):
                minuses += 1
                waiting.append(arg)
            case tree.Mul(inner):
                waiting += inner
            case tree.Div(top, bottom):
                factors.append(f"/{_shape(bottom)}")
                waiting.append(top)
            case other:
                factors.append(_shape(other))
    return f"{'-' * minuses}*({','.join(sorted(factors))})"


def _unordered(name: str, parts: tuple[Node, ...]) -> str:
    return f"{name}({','.join(sorted(map(_shape, parts)))})"
