"""Rewrite a tree by a pattern, which is itself a tree.

In a pattern a, b, c and w stand for anything, m, n, p and q for a number, u and v for something
with a letter in it, and x for one letter. Sums and products match in any order. An equals sign
matches any comparison, and < any inequality, either way round. A ÷ matches a division that is
not a fraction.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from core.maths import tree
from core.maths.equivalence.solutions import MIRRORED
from core.maths.figures import real
from core.maths.tree import Add, Call, Const, Derivative, Integral, Mul, Neg, Node, Relation, Var

Bindings = dict[Node, Node]
LONGEST = 8  # terms or factors, since the ways to match grow fast

KINDS: dict[str, Callable[[Node], bool]] = {
    **dict.fromkeys("mnpq", lambda node: not tree.variables(node)),
    **dict.fromkeys("uv", lambda node: bool(tree.variables(node))),
    "x": lambda node: isinstance(node, Var),
}


def uniform(node: Node) -> Node:
    """Write a tree in the one way that patterns are matched: ln as a log, exp as a power."""
    match node := tree.map_children(node, uniform):
        case Call("ln", (inside,)):
            return Call("log", (inside, Const("e")))
        case Call("exp", (inside,)):
            return tree.Pow(Const("e"), inside)
        case Mul(factors):
            return Mul(
                tuple(
                    f
                    for each in factors
                    for f in (each.factors if isinstance(each, Mul) else (each,))
                )
            )
        case tree.Mixed(whole, top, bottom):
            fraction = tree.Div(tree.Num(str(top)), tree.Num(str(bottom)))
            return Add((tree.Num(str(whole)), fraction))
    return node


def term_by_term(node: Node) -> Node:
    """Take each d/dx and ∫ inside sums and constant factors, as a student does unasked."""
    match node := tree.map_children(node, term_by_term):
        case Derivative(order=1) | Integral():
            return _spread(node)
    return node


def _spread(node: Derivative | Integral) -> Node:
    def of(body: Node) -> Node:
        return _spread(replace(node, body=Add((body,)) if isinstance(body, Var) else body))

    match node.body:
        case Add(terms) if len(terms) > 1:
            return Add(tuple(map(of, terms)))
        case Neg(inside):
            return Neg(of(inside))
        case Mul((first, *rest)) if rest and node.variable not in tree.variables(first):
            return Mul((first, of(_packed(Mul, rest))))
    return node


def rewrites(node: Node, pattern: Node, result: Node) -> Iterator[Node]:
    """Yield the tree rewritten in each one place where the pattern fits, then in all of them."""
    yield from _in_one_place(node, pattern, result)
    if (everywhere := _in_every_place(node, pattern, result)) != node:
        yield everywhere


def _in_one_place(node: Node, pattern: Node, result: Node) -> Iterator[Node]:
    yield from _here(node, pattern, result)
    children = list(tree.children(node))
    for at, child in enumerate(children):
        for changed in _in_one_place(child, pattern, result):
            yield _with_children(node, [*children[:at], changed, *children[at + 1 :]])


def _with_children(node: Node, children: list[Node]) -> Node:
    waiting = iter(children)
    return tree.map_children(node, lambda _: next(waiting))


def _in_every_place(node: Node, pattern: Node, result: Node) -> Node:
    node = tree.map_children(node, lambda child: _in_every_place(child, pattern, result))
    return next(_here(node, pattern, result), node)


def _here(node: Node, pattern: Node, result: Node) -> Iterator[Node]:
    if isinstance(pattern, Relation):
        yield from _of_relation(node, pattern, result)
        return
    for bindings in _match(pattern, node, {}):
        yield tree.substitute(result, bindings)
    if isinstance(pattern, Add | Mul) and type(node) is type(pattern):
        wanted, items = list(tree.children(pattern)), list(tree.children(node))
        if len(wanted) < len(items) <= LONGEST:
            for chosen in permutations(range(len(items)), len(wanted)):
                rest = [item for at, item in enumerate(items) if at not in chosen]
                for bindings in _match_all(wanted, [items[at] for at in chosen], {}):
                    yield type(pattern)((tree.substitute(result, bindings), *rest))


def _of_relation(node: Node, pattern: Relation, result: Node) -> Iterator[Node]:
    if not (isinstance(node, Relation) and len(node.signs) == 1 and isinstance(result, Relation)):
        return
    (sign,) = node.signs
    if sign == "~" or (pattern.signs == ("<",) and sign in ("=", "!=")):
        return
    for sides, facing in ((node.sides, sign), (node.sides[::-1], MIRRORED[sign])):
        becomes = {("<", ">"): MIRRORED[facing], ("<", "="): "="}
        kept = becomes.get((pattern.signs[0], result.signs[0]), facing)
        for bindings in _match_all(pattern.sides, sides, {}):
            yield tree.substitute(Relation(result.sides, (kept,)), bindings)  # type: ignore[arg-type]


def _match(pattern: Node, node: Node, bindings: Bindings) -> Iterator[Bindings]:
    if isinstance(node, Add) and len(node.terms) == 1:
        node = node.terms[0]
    if isinstance(pattern, Var):
        fits = KINDS.get(pattern.name, lambda _: True)
        if bindings.get(pattern, node) == node and fits(node):
            yield bindings | {pattern: node}
    elif type(pattern) is type(node) and _is_alike(pattern, node):
        wanted, items = list(tree.children(pattern)), list(tree.children(node))
        if isinstance(pattern, Add | Mul):
            for arranged in _arrangements(type(pattern), items, len(wanted)):
                yield from _match_all(wanted, arranged, bindings)
        elif len(wanted) == len(items):
            yield from _match_all(wanted, items, bindings)


def _is_alike(pattern: Node, node: Node) -> bool:
    if isinstance(pattern, tree.Div) and isinstance(node, tree.Div) and pattern.sign == "÷":
        return node.sign == "÷" or ((value := real(node)) is not None and value.denominator == 1)
    labels = ("digits", "name", "order")
    return all(getattr(pattern, label, None) == getattr(node, label, None) for label in labels)


def _arrangements(kind: type, items: list[Node], count: int) -> Iterator[list[Node]]:
    """Share items among `count` places in every order; one place takes what is left over."""
    if not count <= len(items) <= LONGEST:
        return
    for chosen in permutations(range(len(items)), count - 1):
        singles = [items[at] for at in chosen]
        rest = _packed(kind, [item for at, item in enumerate(items) if at not in chosen])
        yield [*singles, rest]
        if len(items) > count:
            yield [rest, *singles]


def _packed(kind: type, items: Sequence[Node]) -> Node:
    return items[0] if len(items) == 1 else kind(tuple(items))


def _match_all(
    patterns: Sequence[Node], nodes: Sequence[Node], bindings: Bindings
) -> Iterator[Bindings]:
    if not patterns:
        yield bindings
        return
    for more in _match(patterns[0], nodes[0], bindings):
        yield from _match_all(patterns[1:], nodes[1:], more)
