"""Bring any way of writing a statement down to and/or of two-sided relations."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain, product
from typing import Literal

from core.maths import tree
from core.maths.errors import CannotSolve, TooBig
from core.maths.tree import Comparison, Const, Group, Logic, Node, Relation

TRUE, FALSE = Const("true"), Const("false")
MAX_PLUS_MINUS = 4
MAX_CASES = 64


def is_statement(node: Node) -> bool:
    """Say whether this is something that is true or false, and not a value."""
    match node:
        case Logic("and" | "or", parts) | Group("list", parts):
            return bool(parts) and is_statement(parts[0])
        case Group("set" | "tuple", parts):
            return bool(parts) and all(isinstance(part, Relation) for part in parts)
    return isinstance(node, Relation) or node in (TRUE, FALSE) or _is_membership(node)


def _is_membership(node: Node) -> bool:
    return isinstance(node, Logic) and node.word == "in"


def each_sign(node: Node) -> list[Node]:
    """Write out every choice of the ± signs."""
    if sum(isinstance(part, tree.PlusMinus) for part in tree.walk(node)) > MAX_PLUS_MINUS:
        raise TooBig("That has too many ± signs for me.")
    if isinstance(node, tree.PlusMinus):
        return [signed for arg in each_sign(node.arg) for signed in (arg, tree.Neg(arg))]
    if not any(isinstance(part, tree.PlusMinus) for part in tree.walk(node)):
        return [node]
    return [_rebuilt(node, choice) for choice in product(*map(each_sign, tree.children(node)))]


def _rebuilt(node: Node, children: Sequence[Node]) -> Node:
    waiting = iter(children)
    return tree.map_children(node, lambda _: next(waiting))


def as_statement(node: Node) -> Node:
    """Spell out chains, ±, membership and lists: `x = 1, 2` is an or, `x = 1, y = 2` an and."""
    match node:
        case Relation():
            return _joined("or", [_links(signed) for signed in each_sign(node)])
        case Logic("in", (element, collection)):
            return _membership(element, collection)
        case Logic("and" | "or" as word, parts):
            return _joined(word, [as_statement(part) for part in _with_subjects(parts)])
        case Group(_, items) if is_statement(node):
            return _listed([as_statement(item) for item in _with_subjects(items)])
        case Const("true" | "false"):
            return node
    raise CannotSolve("That isn't an equation or an inequality.")


def _joined(word: Literal["and", "or"], parts: Sequence[Node]) -> Node:
    flat = [p.parts if isinstance(p, Logic) and p.word == word else (p,) for p in parts]
    distinct = tuple(dict.fromkeys(chain.from_iterable(flat)))
    if not distinct:
        return TRUE if word == "and" else FALSE
    return distinct[0] if len(distinct) == 1 else Logic(word, distinct)


def _links(relation: Node) -> Node:
    assert isinstance(relation, Relation)
    sides = relation.sides
    return _joined("and", list(map(_link, sides, relation.signs, sides[1:])))


def _link(left: Node, sign: Comparison, right: Node) -> Node:
    sign = "=" if sign == "~" else sign
    if sign == "=":
        ours, theirs = _entries(left), _entries(right)
        if ours and len(ours) == len(theirs):
            return _joined("and", list(map(tree.equation, ours, theirs)))
        if isinstance(right, Group) and right.kind != "tuple":
            return _membership(left, right)
    return Relation((left, right), (sign,))


def _entries(node: Node) -> tuple[Node, ...]:
    is_array = isinstance(node, tree.Matrix) or (isinstance(node, Group) and node.kind == "tuple")
    return tuple(tree.children(node)) if is_array else ()


def _membership(element: Node, collection: Node) -> Node:
    match collection:
        case Const("reals"):
            return TRUE
        case Group("set" | "list", items):
            return _joined("or", [as_statement(tree.equation(element, item)) for item in items])
        case Group("tuple", (low, high)):
            return _membership(element, tree.Interval(low, high, True, True))
        case tree.Interval(low, high, low_open, high_open):
            above = Relation((low, element), ("<" if low_open else "<=",))
            below = Relation((element, high), ("<" if high_open else "<=",))
            return _joined("and", [r for r in (above, below) if Const("oo") not in tree.walk(r)])
        case Logic("union" | "or", parts):
            return _joined("or", [_membership(element, part) for part in parts])
    raise CannotSolve("I can't work with that set.")


def _with_subjects(parts: Sequence[Node]) -> Iterator[Node]:
    """Carry the subject forward: x = 2 or 3 is x = 2 or x = 3."""
    last: Node | None = None
    for part in parts:
        if is_statement(part):
            last = part
            yield part
        elif isinstance(last, Relation) and last.signs[-1] in ("=", "~", "!="):
            yield Relation((last.sides[0], part), last.signs[-1:])
        elif isinstance(last, Logic) and last.word == "in":
            yield Logic("in", (last.parts[0], part))
        else:
            raise CannotSolve("That mixes statements with values.")


def _listed(parts: list[Node]) -> Node:
    """Read commas as `or` between values of one unknown, and otherwise as `and`."""
    subjects = [_subject(part) for part in parts]
    if None not in subjects:
        size = len(set(subjects))
        if size < len(parts) and subjects == subjects[:size] * (len(parts) // size):
            rounds = [parts[start : start + size] for start in range(0, len(parts), size)]
            return _joined("or", [_joined("and", values) for values in rounds])
    only_equations = all(r.signs == ("=",) for part in parts for r in relations(part))
    if only_equations and len(tree.variables(Group("list", tuple(parts)))) == 1:
        return _joined("or", parts)
    return _joined("and", parts)


def _subject(statement: Node) -> Node | None:
    """Give the x of x = 2, or of x = 2 or x = 3."""
    found = {r.sides[0] if r.signs == ("=",) else None for r in relations(statement)}
    subject = found.pop() if len(found) == 1 else None
    return subject if isinstance(subject, tree.Var) else None


def relations(statement: Node) -> list[Relation]:
    """List the relations in a statement that has been spelt out."""
    return [part for part in tree.walk(statement) if isinstance(part, Relation)]


def cases(statement: Node) -> list[tuple[Relation, ...]]:
    """Split a spelt-out statement into alternatives, each of relations that all hold."""
    match statement:
        case Relation():
            return [(statement,)]
        case Logic("or", parts):
            return [case for part in parts for case in cases(part)]
        case Logic("and", parts):
            found: list[tuple[Relation, ...]] = [()]
            for part in parts:
                found = [ours + theirs for ours in found for theirs in cases(part)]
                if len(found) > MAX_CASES:
                    raise TooBig("That has too many cases for me.")
            return found
    return [()] if statement == TRUE else []


def gap(relation: Relation) -> Node:
    """Give left - right, which is zero where the relation may change from true to false."""
    return tree.Add((relation.sides[0], tree.Neg(relation.sides[1])))


def _number(value: Fraction) -> Node:
    """Write a Fraction as a tree."""
    top, bottom = value.as_integer_ratio()
    size = tree.Div(tree.Num(str(abs(top))), tree.Num(str(bottom)))
    return tree.Neg(size) if top < 0 else size


def put_in(node: Node, values: Mapping[str, Fraction]) -> Node:
    """Replace variables by exact numbers."""
    return tree.substitute(node, {tree.Var(name): _number(v) for name, v in values.items()})
