"""Derivatives, integrals, limits and sums."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from core.maths.errors import Malformed, NotMaths
from core.maths.notation import reach, statements
from core.maths.notation.doubts import Doubt
from core.maths.notation.layout import implied_variable
from core.maths.notation.limits import check_depth
from core.maths.notation.tokens import CLOSERS, COMPARISONS, OPENERS, Token, closer_of, token_at
from core.maths.tree import (
    Add,
    Between,
    Const,
    Derivative,
    Group,
    Integral,
    Limit,
    Node,
    Num,
    Sum,
    Var,
    substitute,
)

if TYPE_CHECKING:
    from core.maths.notation.parser import Parser

PROGRAMMED = ("diff", "integrate", "limit", "sum")
_BODY_STARTS = ("(", "[", "function", "letter", "root")
_OPERATORS = ("d/dx", "integral", "limit", "sum")


def is_in(tokens: list[Token]) -> bool:
    """Say whether the text is calculus, where log is natural and angles are in radians."""
    return any(
        token.kind in ("derivative", "d/dx", "integral", "limit", "'")
        or token.text in ("diff", "integrate", "limit")
        for token in tokens
    )


def derivative(parser: Parser) -> Node:
    """Read d/dx and what it acts on."""
    operator = parser.take().node
    assert isinstance(operator, Derivative)
    return replace(operator, body=_bind(_body(parser, "d/dx"), operator.variable))


def quotient_form(parser: Parser) -> Node | None:
    """Read d(x²)/dx."""
    if not (parser.peek().is_letter("d") and parser.peek(1).kind == "("):
        return None
    end = closer_of(parser.tokens, parser.index + 1)
    slash, d, letter = (token_at(parser.tokens, end + ahead) for ahead in (1, 2, 3))
    if not (slash.kind == "/" and d.is_letter("d") and letter.kind == "letter"):
        return None
    parser.take()
    parser.calculus = True
    body = parser.operand()
    parser.index += 3
    return Derivative(body, Var(letter.text))


def fraction_form(parser: Parser) -> Node | None:
    """Read the arguments of \\frac{d(x^2)}{dx}."""
    end = closer_of(parser.tokens, parser.index)
    d, letter, closer = (token_at(parser.tokens, end + ahead) for ahead in (2, 3, 4))
    if not (parser.at("{") and parser.peek(1).is_letter("d") and d.is_letter("d")):
        return None
    if (letter.kind, closer.kind) != ("letter", "}") or parser.peek(2).kind not in _BODY_STARTS:
        return None
    del parser.tokens[parser.index + 1]
    parser.calculus = True
    body = reach.script(parser)
    parser.index += 4
    return Derivative(body, Var(letter.text))


def programmed(token: Token, arguments: tuple[Node, ...]) -> Node:
    """Build calculus that is typed as in a program: diff(x^2, x), integrate(x, (x, 0, 1))."""
    body, *rest = arguments
    if len(rest) == 1 and isinstance(rest[0], Group):
        rest = list(rest[0].items)
    match token.text, rest or [_variable_of(body)]:
        case "diff", [Var() as variable]:
            return Derivative(body, variable)
        case "diff", [Var() as variable, Num(order)] if order in tuple("123456789"):
            return Derivative(body, variable, int(order))
        case "integrate", [Var() as variable]:
            return Integral(body, variable)
        case "integrate", [Var() as variable, low, high]:
            return Integral(body, variable, low, high)
        case "limit", [Var() as variable, point]:
            return Limit(body, variable, point)
        case "sum", [Var() as variable, low, high]:
            return Sum(body, variable, low, high)
    raise NotMaths(f"I can't read “{token.text}” with these values.")


def primed(parser: Parser, body: Node) -> Node:
    """Read the primes of (x²)''."""
    order = 0
    while parser.accept("'"):
        order += 1
    return Derivative(body, _variable_of(body), order)


def _variable_of(body: Node) -> Var:
    check_depth(body)
    return implied_variable(body)


def _bind(body: Node, variable: Var) -> Node:
    """Make i an ordinary letter where it is the variable."""
    return substitute(body, {Const("i"): variable}) if variable.name == "i" else body


def _body(parser: Parser, name: str) -> Node:
    """Read a bracket, or else every term up to the next such operator."""
    parser.accept("of")
    if parser.at("(", "[", "{") and _ends_at_bracket(parser, name):
        return parser.operand()
    body = parser.sum(until=lambda: _next_term_has_operator(parser))
    if isinstance(body, Add):
        reach.state(parser, f"what {name} acts on", body)
    return body


def _ends_at_bracket(parser: Parser, name: str) -> bool:
    after = statements.after_bracket(parser)
    if after.kind in ("letter", "function", "root", "value", "fraction"):
        return name == "d/dx" and not parser.choices.usual(Doubt.DERIVATIVE)
    if after.kind == "*":
        return name == "d/dx" and (after.spaced or not parser.choices.usual(Doubt.DERIVATIVE))
    return after.kind not in ("^", "/", "÷", "(", "[", "!", "%", "°")


def _next_term_has_operator(parser: Parser) -> bool:
    depth = 0
    for token in parser.tokens[parser.index + 1 :]:
        depth += (token.kind in OPENERS) - (token.kind in CLOSERS)
        if depth < 0 or (depth == 0 and token.kind in COMPARISONS | {"+", "-"}):
            return False
        if token.kind in _OPERATORS:
            return True
    return False


def _bounds(parser: Parser) -> tuple[Var | None, Node | None, Node | None]:
    """Read _low^high in either order; the lower may name the variable, as in _{k=1}."""
    start, variable = parser.peek(), None
    found: dict[str, Node] = {}
    while parser.at("_", "^") and parser.peek().kind not in found:
        place = parser.take().kind
        if parser.at("{", "(") and (parser.peek(1).kind, parser.peek(2).kind) == ("letter", "="):
            variable = Var(parser.peek(1).text)
            del parser.tokens[parser.index + 1 : parser.index + 3]
        found[place] = reach.script(parser)
    if len(found) == 1:
        raise Malformed("This needs both a lower and an upper limit.", start.at)
    return variable, found.get("_"), found.get("^")


def between(parser: Parser, body: Node) -> Node:
    """Read the limits after [x²/2]."""
    variable, low, high = _bounds(parser)
    assert low and high
    return Between(body, variable or _variable_of(body), low, high)


def series(parser: Parser) -> Node:
    sign = parser.take()
    variable, low, high = _bounds(parser)
    if not (low and high):
        raise Malformed("This sum needs its limits, as in Σ_(k=1)^10.", sign.at)
    body = _body(parser, "Σ")
    return Sum(body, variable or _variable_of(body), low, high)


def integral(parser: Parser) -> Node:
    parser.take()
    _, low, high = _bounds(parser)
    place, depth = _find_differential(parser)
    tokens = parser.tokens
    if place is None:
        body = parser.sum(until=lambda: _next_term_has_operator(parser))
        variable = _variable_of(body)
        parser.choices.assume(f"I took the integral to be with respect to {variable.name}.")
        return Integral(body, variable, low, high)
    variable = Var(tokens[place + 1].text)
    if tokens[place - 1].kind == "*":
        del tokens[place - 1]
        place -= 1
    is_numerator = place == parser.index or tokens[place - 1].kind in OPENERS
    one = [Token("number", "1", tokens[place].at, node=Num("1"))] if is_numerator else []
    if depth or token_at(tokens, place + 2).kind == "/":
        tokens[place : place + 2] = one
        body = parser.term()
    else:
        tokens[place : place + 2] = [*one, Token(")", f"d{variable.name}", tokens[place].at)]
        body = parser.sum()
        if not parser.accept(")"):
            raise parser.unexpected()
    return Integral(_bind(body, variable), variable, low, high)


def _find_differential(parser: Parser) -> tuple[int | None, int]:
    """Find this integral's dx, and how many brackets it is inside."""
    tokens, depth, inner = parser.tokens, 0, 0
    for index in range(parser.index, len(tokens)):
        token, letter, after = (token_at(tokens, index + ahead) for ahead in range(3))
        depth += (token.kind in OPENERS) - (token.kind in CLOSERS)
        inner += token.kind == "integral"
        if depth < 0 or (depth == 0 and token.kind in COMPARISONS):
            break
        goes_on = after.kind == "^" or (after.kind == "letter" and not after.is_letter("d"))
        is_script = tokens[index - 1].kind in ("_", "^")
        if token.is_letter("d") and letter.kind == "letter" and not (goes_on or is_script):
            if depth and not inner and after.kind != "}" and _has_later_differential(tokens, index):
                continue
            if not inner and not (letter.is_letter("d") and after.kind == "letter"):
                return index, depth
            inner = max(0, inner - 1)
    return None, 0


def _has_later_differential(tokens: list[Token], index: int) -> bool:
    """Tell the dx of ∫(c + dx) dx, which is a product."""
    return any(
        token.is_letter("d") and token_at(tokens, place + 1).kind == "letter"
        for place, token in enumerate(tokens[index + 2 :], index + 2)
    )


def limit(parser: Parser) -> Node:
    """Read lim x→0, lim(x→0⁺) or \\lim_{x \\to 0^-}, and what it acts on."""
    sign = parser.take()
    parser.accept("_")
    opener = parser.index if parser.at("{", "(", "[") else None
    parser.index += opener is not None
    if not parser.sees("letter", "→"):
        raise Malformed("This limit needs a point, as in lim x→0.", sign.at)
    variable = Var(parser.take().text)
    parser.take()
    if opener is None:
        end = _end_of_point(parser)
        parser.tokens.insert(end, Token(")", "lim", sign.at))
    else:
        end = closer_of(parser.tokens, opener)
    side = _take_side(parser, end)
    point = parser.sum()
    parser.close(sign, *CLOSERS)
    parser.accept(",", ":")
    return Limit(_body(parser, "lim"), variable, point, side)


def _end_of_point(parser: Parser) -> int:
    """Find where the 0 of lim x→0 ends: at a space, a function or a new bracket."""
    tokens = parser.tokens
    index = parser.index + parser.at("+", "-")
    while True:
        is_bracket = token_at(tokens, index).kind in OPENERS
        index = min(len(tokens), (closer_of(tokens, index) if is_bracket else index) + 1)
        token, last = token_at(tokens, index), token_at(tokens, index - 1)
        starts_body = token.kind in OPENERS | {"function", "fraction", ",", ":"}
        if token.spaced or (starts_body and last.kind not in ("^", "/", "root", "function")):
            return index


def _take_side(parser: Parser, end: int) -> Literal["+", "-", "+-"]:
    """Take the ⁺ or ⁻ off the end of a limit's point."""
    kinds = [token.kind for token in parser.tokens[parser.index : end]]
    side: Literal["+", "-"]
    for side in ("+", "-"):
        for mark in (["^", "{", side, "}"], ["^", "(", side, ")"], ["^", side], [side]):
            if kinds[-len(mark) :] == mark:
                del parser.tokens[end - len(mark) : end]
                return side
    return "+-"
