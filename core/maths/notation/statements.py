"""The grammar above expressions: lists, or, and, comparisons, membership and unions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, cast

from core.maths.notation.tokens import COMPARISONS, SEPARATORS, Token, closer_of, token_at
from core.maths.tree import Comparison, Const, Group, Interval, Logic, Node, Relation, Var

if TYPE_CHECKING:
    from core.maths.notation.parser import Parser

_NUMBER_SETS: dict[Node, Node] = {Var("R"): Const("reals"), Var("Z"): Const("integers")}


def listing(parser: Parser) -> Node:
    """Read statements parted by commas, semicolons or lines."""
    items = [statement(parser)]
    while parser.accept(*SEPARATORS, "&", "row"):
        parser.accept("\n")
        parser.accept("and")
        items.append(statement(parser))
    if len(items) == 1:
        return items[0]
    last = items[-1]
    if isinstance(last, Logic) and last.word in ("and", "or") and not _is_statement(last.parts[0]):
        items[-1:] = last.parts
    first, *others = values = _carry_subject(items)
    subjects = {value.sides[0] if isinstance(value, Relation) else None for value in others}
    if values != items and isinstance(first, Relation) and subjects == {first.sides[0]}:
        return Logic("and" if first.signs == ("!=",) else "or", tuple(values))
    return Group("list", tuple(values))


def statement(parser: Parser) -> Node:
    return _joined(parser, "or", lambda: _joined(parser, "and", lambda: _comparison(parser)))


def after_bracket(parser: Parser) -> Token:
    """Look at the token after the bracket that opens here."""
    return token_at(parser.tokens, closer_of(parser.tokens, parser.index) + 1)


def _joined(parser: Parser, word: Literal["and", "or"], part: Callable[[], Node]) -> Node:
    parts = [part()]
    while parser.at(word) or (
        word == "or" and parser.peek(1).kind == word and parser.at(",", "\n")
    ):
        parser.index += 1 if parser.at(word) else 2
        parts.append(part())
    return parts[0] if len(parts) == 1 else Logic(word, tuple(_carry_subject(parts)))


def _is_statement(node: Node) -> bool:
    return isinstance(node, Relation | Logic)


def _carry_subject(parts: list[Node]) -> list[Node]:
    """Read "x = 2 or 3" as "x = 2 or x = 3"."""
    carried = parts[:1]
    for part in parts[1:]:
        match carried[-1]:
            case Relation((Var() as subject, _), ("=" | "!=" | "~",) as signs):
                carried.append(part if _is_statement(part) else Relation((subject, part), signs))
            case _:
                carried.append(part)
    return carried


def _comparison(parser: Parser) -> Node:
    sides, signs = [_union(parser)], []
    if parser.at("in") and _starts_a_set(parser.peek(1)):
        parser.take()
        return Logic("in", (sides[0], _as_set(_union(parser))))
    while sign := parser.accept(*COMPARISONS):
        signs.append(cast(Comparison, sign.kind))
        sides.append(_union(parser))
    return Relation(tuple(sides), tuple(signs)) if signs else sides[0]


def _starts_a_set(token: Token) -> bool:
    is_named = token.is_letter("R", "Z") or token.node in _NUMBER_SETS.values()
    return is_named or token.kind in ("(", "[", "{", "empty")


def _union(parser: Parser) -> Node:
    parts = [parser.expression()]
    while parser.accept("union"):
        parts.append(parser.expression())
    return parts[0] if len(parts) == 1 else Logic("union", tuple(map(_as_set, parts)))


def _as_set(node: Node) -> Node:
    if isinstance(node, Group) and node.kind == "tuple" and len(node.items) == 2:
        return Interval(node.items[0], node.items[1], low_open=True, high_open=True)
    return _NUMBER_SETS.get(node, node)
