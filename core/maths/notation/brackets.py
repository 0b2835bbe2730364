"""Everything in brackets: groups, tuples, intervals, sets, bars and matrices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.maths.errors import Malformed, NotMaths
from core.maths.notation import calculus, statements
from core.maths.notation.tokens import COMPARISONS, SEPARATORS, Token, closer_of
from core.maths.tree import Call, Const, Group, Interval, Logic, Matrix, Neg, Node, Relation

if TYPE_CHECKING:
    from core.maths.notation.parser import Parser

_ENCLOSURES = {
    "|": ("|", "abs"),
    "left|": ("right|", "abs"),
    "⌊": ("⌋", "floor"),
    "⌈": ("⌉", "ceil"),
}
_AROUND_A_SET = COMPARISONS | SEPARATORS | {"edge", "union", "in", "and", "or"}
_MATRICES = frozenset({"matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "smallmatrix"})
_INFINITIES = (Const("oo"), Neg(Const("oo")))


def _rows(parser: Parser) -> list[list[Node]]:
    """Read items parted by commas, in rows parted by semicolons."""
    in_bars, parser.in_bars = parser.in_bars, False
    rows = [[statements.statement(parser)]]
    while separator := parser.accept(",", ";"):
        if separator.kind == ";":
            rows.append([])
        rows[-1].append(statements.statement(parser))
    parser.in_bars = in_bars
    return rows


def _items(parser: Parser) -> tuple[Node, ...]:
    return tuple(item for row in _rows(parser) for item in row)


def arguments(parser: Parser) -> tuple[Node, ...]:
    """Read a function's round brackets."""
    opener, items = parser.take(), _items(parser)
    parser.accept("radians")
    parser.close(opener, ")")
    return items


def round_or_square(parser: Parser) -> Node:
    opener = parser.take()
    holds_rows = opener.kind == "[" and parser.at("[")
    if holds_rows and (matrix := _nested_rows(parser, opener)):
        return matrix
    rows = _rows(parser)
    items = tuple(item for row in rows for item in row)
    matching = ")" if opener.kind == "(" else "]"
    closer = parser.close(opener, *((")", "]") if len(items) == 2 else (matching,)))
    if len(items) == 1:
        is_between = opener.kind == "[" and parser.at("_")
        return calculus.between(parser, items[0]) if is_between else items[0]
    if 1 < len(rows) < len(items):
        return _matrix(rows, opener)
    ends_open = opener.kind == "(", closer.kind == ")"
    if len(items) == 2 and (not all(ends_open) or any(end in _INFINITIES for end in items)):
        return Interval(items[0], items[1], *ends_open)
    return Group("tuple", items)


def _nested_rows(parser: Parser, opener: Token) -> Node | None:
    """Read [[1, 2], [3, 4]], unless the inner bracket only groups."""
    end = statements.after_bracket(parser)
    if end.kind not in (",", ";", "]", "[", "edge"):
        return None
    rows = []
    while inner := parser.accept("["):
        rows.append(list(_items(parser)))
        parser.close(inner, "]")
        parser.accept(",", ";")
    parser.close(opener, "]")
    return _matrix(rows, opener)


def _matrix(rows: list[list[Node]], opener: Token) -> Matrix:
    if len({len(row) for row in rows}) != 1:
        raise Malformed("The rows of this matrix are not all the same length.", opener.at)
    return Matrix(tuple(map(tuple, rows)))


def curly(parser: Parser) -> Node:
    """Read a set, or braces that only group."""
    before, opener = parser.peek(-1), parser.take()
    if parser.accept("}"):
        return Group("set", ())
    if _at_set_builder(parser):
        parser.index += 2
        condition = statements.statement(parser)
        parser.close(opener, "}")
        return condition
    items = _items(parser)
    if len(items) > 1 and parser.at("edge") and all(isinstance(i, Relation) for i in items):
        return Logic("and", items)
    parser.close(opener, "}")
    stands_alone = before.kind in _AROUND_A_SET and parser.peek().kind in _AROUND_A_SET
    is_set = stands_alone or (opener.text != "{" and before.kind == "{" and parser.at("}"))
    if len(items) > 1 or (is_set and parser.peek(-3).kind != "choose"):
        return Group("set", items)
    return items[0]


def _at_set_builder(parser: Parser) -> bool:
    """Spot {x | x > 2}, which says no more than its condition."""
    if not (parser.sees("letter", "|") or parser.sees("letter", ":")):
        return False
    inside = parser.tokens[parser.index : closer_of(parser.tokens, parser.index - 1)]
    return any(token.kind in COMPARISONS for token in inside)


def angled(parser: Parser) -> Node:
    """Read a vector: ⟨1, 2⟩ or <1, 2>."""
    opener = parser.take()
    items = [parser.expression()]
    while parser.accept(","):
        items.append(parser.expression())
    if len(items) == 1:
        raise Malformed(f"Something is missing before “{opener.text}”.", opener.at)
    parser.close(opener, "⟩", ">")
    return Group("tuple", tuple(items))


def enclosed(parser: Parser) -> Node:
    """Read |x|, ⌊x⌋ or ⌈x⌉."""
    opener = parser.take()
    closer, name = _ENCLOSURES[opener.kind]
    in_bars, parser.in_bars = parser.in_bars, opener.kind == "|"
    inside = parser.expression()
    parser.close(opener, closer)
    parser.in_bars = in_bars
    is_square = isinstance(inside, Matrix) and len(inside.rows) == len(inside.rows[0])
    return Call("det" if is_square and name == "abs" else name, (inside,))


def environment(parser: Parser) -> Node:
    """Read a LaTeX matrix, or a system of equations."""
    opener = parser.take()
    if opener.text not in _MATRICES:
        _drop_alignment(parser)
    rows: list[list[Node]] = []
    while not rows or (parser.accept("row") and not parser.at("end")):
        rows.append([statements.statement(parser)])
        parser.accept(",", ".")
        while parser.accept("&"):
            rows[-1].append(statements.statement(parser))
    parser.close(opener, "end")
    if all(len(row) == 1 and isinstance(row[0], Relation) for row in rows):
        system = tuple(row[0] for row in rows)
        return Logic("and", system) if len(system) > 1 else system[0]
    if opener.text not in _MATRICES | {"array"}:
        raise NotMaths("I can't read a function that is defined in pieces.")
    matrix = _matrix(rows, opener)
    return Call("det", (matrix,)) if opener.text == "vmatrix" else matrix


def _drop_alignment(parser: Parser) -> None:
    """Take out each & that only lines an equation up."""
    index = parser.index
    tokens = parser.tokens
    while index + 1 < len(tokens) and tokens[index].kind != "end":
        neighbours = {tokens[index - 1].kind, tokens[index + 1].kind}
        if tokens[index].kind == "&" and neighbours & (COMPARISONS | {"row", "begin"}):
            del tokens[index]
        else:
            index += 1
