"""Known functions and roots, with or without brackets, and the conventions for logs and angles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.maths.errors import Malformed
from core.maths.notation import brackets, calculus, reach
from core.maths.notation.doubts import SHIFT_IN_RADIANS, Doubt
from core.maths.notation.layout import is_bare_angle
from core.maths.notation.signs import CIRCULAR, INVERSES
from core.maths.notation.tokens import COMPARISONS, Token
from core.maths.tree import Add, Call, Const, Div, Group, Mul, Neg, Node, Num, Pow, Var, walk

if TYPE_CHECKING:
    from core.maths.notation.parser import Parser

_TWO_ARGUMENTS = frozenset({"root", "choose", "permute", "mod", "dot", "cross", "pow"})
_ANY_ARGUMENTS = frozenset({"gcd", "lcm", "min", "max"})
_INDICES = {"∛": Num("3"), "∜": Num("4"), "cbrt": Num("3")}
_MINUS_ONE = Neg(Num("1"))


def call(parser: Parser) -> Node:
    """Read a function: sin x, sin²(x), sin⁻¹x, log₂8, gcd(4, 6)."""
    if parser.peek().text in ("sqrt", "cbrt"):
        return root(parser)
    token = parser.take()
    name = token.text
    base = _base(parser) if name == "log" else None
    exponent = reach.script(parser) if parser.accept("^") else _typed_inverse(parser, name)
    if exponent == _MINUS_ONE and name in INVERSES:
        name, exponent = INVERSES[name], None
    arguments = _arguments(parser, name)
    node = _build(parser, token, name, (*arguments, base) if base else arguments)
    return Pow(node, exponent) if exponent else node


def _base(parser: Parser) -> Node | None:
    if parser.accept("_"):
        _part_base_from_argument(parser)
        return reach.script(parser)
    digits, after = parser.peek(), parser.peek(1)
    if digits.is_letter("e") and not digits.spaced and after.kind in ("(", "number"):
        return reach.script(parser)
    if not digits.is_integer or after.kind not in ("(", "number", "letter"):
        return None
    if after.kind == "number" or (not digits.spaced and (after.kind == "(" or after.spaced)):
        return reach.script(parser)
    doubtful = after.kind == "(" or not digits.spaced
    return reach.script(parser) if doubtful and not parser.choices.usual(Doubt.LOG_BASE) else None


def _part_base_from_argument(parser: Parser) -> None:
    """Read log_28 as log₂8, where nothing else could be the argument."""
    digits = parser.peek()
    cut = 2 if digits.text.startswith("10") else 1
    ends = parser.peek(1).kind in COMPARISONS | {"edge", "+", "-", "*", "/", ")", "}"}
    if digits.is_integer and digits.text[cut:] and ends:
        base, argument = digits.text[:cut], digits.text[cut:]
        parser.choices.assume(f"I read log_{digits.text} as the log of {argument} to base {base}.")
        parser.split_number(cut)


def _typed_inverse(parser: Parser, name: str) -> Node | None:
    """Read tan-1(x), where the power has lost its place."""
    if name not in INVERSES or not parser.sees("-", "number") or parser.peek(1).text != "1":
        return None
    if parser.peek(2).kind not in ("(", "letter", "number", "root"):
        return None
    parser.index += 2
    parser.choices.assume(f"I read {name}-1 as {name}⁻¹.")
    return _MINUS_ONE


def _arguments(parser: Parser, name: str) -> tuple[Node, ...]:
    if parser.at("("):
        return brackets.arguments(parser)
    if parser.at("{"):
        return (reach.script(parser),)
    if parser.at("|", "left|"):
        return (parser.factor(),)
    if parser.at("[", "begin"):
        return (parser.operand(),)
    argument = parser.signed(lambda: _bare_argument(parser))
    if _takes_divisor(parser, name, argument):
        parser.take()
        argument = Div(argument, parser.factor())
    parser.accept("radians")
    return (argument,)


def _bare_argument(parser: Parser) -> Node:
    """Read the 2x of sin 2x cos x: numbers and letters, up to the next function or bracket."""
    factors = [parser.factor()]
    while parser.at_factor() and _continues(parser, factors):
        factors.append(parser.factor())
    if parser.at("(", "letter") and not parser.peek().is_letter("d", "e"):
        reach.state(parser, "the function's argument", reach.product(factors))
    return reach.product(factors)


def _continues(parser: Parser, factors: list[Node]) -> bool:
    token = parser.peek()
    only_number = len(factors) == 1 and (isinstance(factors[0], Num) or factors[0] == Const("pi"))
    if token.kind in ("(", "root"):
        return only_number and not token.spaced
    if token.kind != "letter":
        return token.node == Const("pi")
    if token.text in parser.functions or parser.peek(1).kind == "'":
        return False
    if only_number:
        return True
    repeated = any(Var(token.text) in walk(factor) for factor in factors)
    return not (repeated or token.is_letter("e") or isinstance(factors[-1], Call))


def _takes_divisor(parser: Parser, name: str, argument: Node) -> bool:
    """Say whether a slash belongs to the argument: sin π/6, perhaps sin x/2, never sin x/x."""
    if not parser.sees("/", "number") or parser.peek().spaced:
        return False
    if parser.peek(2).kind in ("letter", "function") and not parser.peek(2).spaced:
        return False
    if Const("pi") in walk(argument) and name in CIRCULAR:
        reach.state(parser, "the angle", Div(argument, Num(parser.peek(1).text)))
        return True
    in_degrees = isinstance(argument, Call) and argument.name == "degrees"
    return not in_degrees and parser.choices.usual(Doubt.ARGUMENT)


def _build(parser: Parser, token: Token, name: str, arguments: tuple[Node, ...]) -> Node:
    if name in calculus.PROGRAMMED:
        return calculus.programmed(token, arguments)
    if name == "log" and len(arguments) == 2:
        return Call("ln", arguments[:1]) if arguments[1] == Const("e") else Call(name, arguments)
    if name == "root" and len(arguments) == 1:
        return Call("sqrt", arguments)
    wanted = 2 if name in _TWO_ARGUMENTS else 1
    if len(arguments) != wanted and name not in _ANY_ARGUMENTS:
        count = "one value" if wanted == 1 else "two values"
        raise Malformed(f"{token.text} takes {count}.", token.at)
    if name == "pow":
        return Pow(*arguments)
    if name == "lg":
        return Call("log", (arguments[0], Num("10")))
    if name == "log":
        return _bare_log(parser, arguments[0])
    return Call(name, (_angle(parser, arguments[0]),) if name in CIRCULAR else arguments)


def _bare_log(parser: Parser, argument: Node) -> Node:
    convention = parser.setting.conventions.log
    if convention == "natural" or (convention == "auto" and parser.calculus):
        parser.choices.assume("I took log to be the natural logarithm, ln.")
        return Call("ln", (argument,))
    parser.choices.assume("I took log to be base 10.")
    return Call("log", (argument, Num("10")))


def _is_shifted_far(angle: Node) -> bool:
    """Spot x + 30, where the writer may have degrees in mind."""
    shifts = (
        (t.arg if isinstance(t, Neg) else t for t in angle.terms) if isinstance(angle, Add) else ()
    )
    return any(isinstance(shift, Num) and float(shift.digits) >= 10 for shift in shifts)


def _angle(parser: Parser, angle: Node) -> Node:
    if _is_shifted_far(angle) and not is_bare_angle(angle) and not parser.calculus:
        parser.choices.assume(SHIFT_IN_RADIANS)
    if not is_bare_angle(angle) or "radians" in (parser.peek(-1).kind, parser.peek(-2).kind):
        return angle
    convention = parser.setting.conventions.angles
    if convention == "radians" or (convention == "auto" and parser.calculus):
        parser.choices.assume("I took angles to be in radians.")
        return angle
    parser.choices.assume("I took angles to be in degrees.")
    return (
        Neg(Call("degrees", (angle.arg,))) if isinstance(angle, Neg) else Call("degrees", (angle,))
    )


def root(parser: Parser) -> Node:
    """Read √x, ∛27, sqrt(x) or \\sqrt[n]{x}."""
    token = parser.take()
    index: Node | None = _INDICES.get(token.text)
    if token.text == r"\sqrt" and (opener := parser.accept("[")):
        index = parser.expression()
        parser.close(opener, "]")
    if parser.at("{"):
        radicand = reach.script(parser)
    elif parser.at("(", "["):
        radicand = parser.operand()
    else:
        radicand = parser.signed(lambda: _bare_radicand(parser, token))
    if isinstance(radicand, Group):
        raise Malformed("A root takes one value.", token.at)
    return Call("root", (radicand, index)) if index else Call("sqrt", (radicand,))


def _bare_radicand(parser: Parser, sign: Token) -> Node:
    factors = [parser.factor()]
    if isinstance(factors[0], Pow) or reach.could_run_on(parser, factors[0]):
        reach.state(parser, "what is under the root", factors[0])
    while parser.at("letter", "(", "value") and not parser.peek().spaced and sign.text != r"\sqrt":
        if parser.at("(") or parser.peek().is_letter("i"):
            reach.state(parser, "what is under the root", reach.product(factors))
            break
        if parser.choices.usual(Doubt.RADICAND):
            break
        factors.append(parser.factor())
    return Mul(tuple(factors)) if len(factors) > 1 else factors[0]
