"""How far a slash or a power reaches when no bracket says: 1/2x, e^2x, 27^2/3."""

from __future__ import annotations

from math import gcd
from typing import TYPE_CHECKING, Literal

from core.maths.notation.doubts import Doubt
from core.maths.notation.limits import check_depth
from core.maths.notation.plain_printer import plain
from core.maths.notation.tokens import closer_of
from core.maths.tree import Call, Const, Div, Matrix, Mixed, Mul, Neg, Node, Num, Pow, Var, walk

if TYPE_CHECKING:
    from core.maths.notation.parser import Parser


def product(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Mul(tuple(factors))


def is_numeral(node: Node) -> bool:
    return isinstance(node.arg if isinstance(node, Neg) else node, Num | Mixed)


def state(parser: Parser, what: str, node: Node) -> None:
    """Tell the student which reading was taken."""
    check_depth(node)
    parser.choices.assume(f"I read {what} as {plain(node)}.")


def could_run_on(parser: Parser, node: Node) -> bool:
    """Spot the +1 of 1/x+1, 2^x+1 or √x+1, which the writer may have meant to be inside."""
    sign, number, after = (parser.peek(ahead) for ahead in range(3))
    is_tight = sign.kind in ("+", "-") and number.kind == "number" and not sign.spaced
    is_bare = isinstance(node, Var) and parser.peek(-1).kind == "letter"
    return is_bare and is_tight and after.kind not in ("/", "letter", "*", "^")


def quotient(parser: Parser, top: Node) -> Node:
    """Read a division sign and what is under it."""
    slash = parser.take()
    sign: Literal["/", "÷"] = "÷" if slash.kind == "÷" else "/"
    negative = parser.accept("-")
    first = parser.signed(parser.factor)
    gap = parser.peek().spaced
    rest = parser.factors() if parser.at_factor() else []
    near, far = (Neg(node) if negative else node for node in (first, product([first, *rest])))
    if not rest:
        if could_run_on(parser, first):
            state(parser, "the divisor", near)
        return Div(top, near, sign)
    beside, under = Mul((Div(top, near, sign), *rest)), Div(top, far, sign)
    if is_numeral(top) and is_numeral(first):
        if sign == "/" and not slash.spaced and (gap or _is_coefficient(parser, rest)):
            node: Node = beside
        else:
            return beside if parser.choices.usual(Doubt.DIVISOR) else under
    elif gap and not slash.spaced:
        node = beside
    elif slash.spaced or _is_one_divisor(top, first, rest):
        node = under
    else:
        return beside if parser.choices.usual(Doubt.DIVISOR) else under
    state(parser, "the division", node)
    return node


def _is_coefficient(parser: Parser, rest: list[Node]) -> bool:
    """Spot a fraction that leads a formula (1/2mv², 1/2sin x) or stands among plain fractions."""
    if isinstance(rest[0], Call):
        return rest[0].name != "sqrt"
    if len(rest) > 1:
        return all(isinstance(factor, Var | Const | Pow) for factor in rest[:2])
    kinds = " ".join(token.kind for token in parser.tokens) + " edge"
    return any(f"number / number {end}" in kinds for end in ("+", "-", "=", "edge"))


def _is_one_divisor(top: Node, first: Node, rest: list[Node]) -> bool:
    """Spot 6x²/3x and 1/(x+1)(x+2), as against x/2(x+1) and 1/x ln x."""
    if is_numeral(first):
        has_letter = any(isinstance(part, Var) for part in walk(top))
        return has_letter and all(isinstance(factor, Var | Pow) for factor in rest)
    if not any(isinstance(part, Var) for part in walk(product([first, *rest]))):
        return False
    return isinstance(first, Call) or not isinstance(rest[0], Call)


def power(parser: Parser, base: Node) -> Node:
    """Read what follows a ^."""
    if isinstance(base, Matrix) and _takes_transpose(parser):
        return Call("transpose", (base,))
    if parser.at("{"):
        return Pow(base, script(parser))
    programmed = parser.peek(-1).text == "**"
    return Pow(base, parser.signed(lambda: _exponent(parser, base, programmed)))


def script(parser: Parser) -> Node:
    """Read one signed number, letter or bracket, as after the _ of a log or an integral."""
    if opener := parser.accept("{"):
        in_bars, parser.in_bars = parser.in_bars, False
        with parser.nested():
            node = parser.expression()
        parser.close(opener, "}")
        parser.in_bars = in_bars
        return node
    return parser.signed(lambda: _single(parser))


def _single(parser: Parser) -> Node:
    if parser.at("number"):
        return Num(parser.take().text)
    if parser.at("letter"):
        name = parser.take().text
        return parser.constants.get(name, Var(name))
    return parser.operand()


def _takes_transpose(parser: Parser) -> bool:
    braced = parser.sees("{", "letter", "}")
    found = parser.peek(braced).is_letter("T")
    parser.index += found * (3 if braced else 1)
    return found


def _exponent(parser: Parser, base: Node, programmed: bool) -> Node:
    negative = parser.peek(-1).kind == "-"
    in_doubt = parser.at("number", "letter", "value") and not programmed
    node = parser.operand() if parser.peek().text in parser.functions else _single(parser)
    if in_doubt and (settled := _longer_exponent(parser, base, node)):
        node = settled
        state(parser, "the power", Pow(base, Neg(node) if negative else node))
    if parser.accept("^"):
        with parser.nested():
            return power(parser, node)
    return node


def _longer_exponent(parser: Parser, base: Node, start: Node) -> Node | None:
    """Read on where the exponent could be longer; return None where its end is plain."""
    if _is_fractional(parser, base, start):
        parser.take()
        return Div(start, Num(parser.take().text))
    if parser.accept("!"):
        return Call("factorial", (start,))
    if _takes_bracket(parser, base, start):
        return Mul((start, parser.factor()))
    if _runs_on(parser, base, start):
        factors = [start]
        while _at_glued_letter(parser):
            factors.append(parser.factor())
        return product(factors)
    return start if is_numeral(base) and could_run_on(parser, start) else None


def _takes_bracket(parser: Parser, base: Node, exponent: Node) -> bool:
    """Say whether a bracket belongs to the exponent: perhaps in 3^2(x+1), never in x^2(x+1)."""
    if not (parser.at("(") and not parser.peek().spaced and isinstance(exponent, Num)):
        return False
    inside = parser.tokens[parser.index : closer_of(parser.tokens, parser.index)]
    has_letter = any(token.kind == "letter" for token in inside)
    is_exponential = has_letter and (is_numeral(base) or base == Const("e"))
    return is_exponential and parser.choices.usual(Doubt.EXPONENT)


def _at_glued_letter(parser: Parser) -> bool:
    token = parser.peek()
    return not token.spaced and (token.kind == "letter" or token.node == Const("pi"))


def _runs_on(parser: Parser, base: Node, exponent: Node) -> bool:
    """Say whether the letters after an exponent belong to it: e^2x, but not x^2y."""
    if not _at_glued_letter(parser):
        return False
    has_own_power = parser.peek(1).kind == "^"
    if base == Const("e"):
        if parser.peek().is_letter("e"):
            return False
        sure = isinstance(exponent, Num) or exponent == Const("i") or not has_own_power
        return sure or parser.choices.usual(Doubt.EXPONENT)
    if has_own_power:
        return False
    doubtful = is_numeral(base) or not isinstance(exponent, Num) or parser.peek().is_letter("n")
    return doubtful and parser.choices.usual(Doubt.EXPONENT)


def _is_fractional(parser: Parser, base: Node, exponent: Node) -> bool:
    """Say whether a slash belongs to the exponent: x^1/2 and 27^2/3, but not x^3/3."""
    slash, bottom = parser.peek(), parser.peek(1)
    if slash.kind != "/" or slash.spaced or not bottom.is_integer or parser.peek(2).kind == "^":
        return False
    if not (isinstance(exponent, Num) and exponent.digits.isdigit()):
        return False
    top, index = int(exponent.digits), int(bottom.text)
    if top == 1:
        return parser.peek(-2).kind != "-" or parser.choices.usual(Doubt.FRACTIONAL_POWER)
    if not (isinstance(base, Num) and base.digits.isdigit() and len(base.digits) < 10):
        return False
    if not 1 < index < 10 or gcd(top, index) > 1:
        return False
    has_root = round(int(base.digits) ** (1 / index)) ** index == int(base.digits)
    return has_root and parser.choices.usual(Doubt.FRACTIONAL_POWER)
