"""Numbers, letters, the student's own functions, and LaTeX commands with arguments."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.maths.errors import NotMaths
from core.maths.notation import brackets, calculus, reach, statements
from core.maths.notation.tokens import SEPARATORS, Token, closer_of, token_at
from core.maths.tree import Apply, Call, Const, Derivative, Div, Group, Mixed, Node, Num, Var

if TYPE_CHECKING:
    from core.maths.notation.parser import Parser

AS_PERMUTATIONS = "I read P(n, r) as the number of permutations."
_COUNTING = {"C": "choose", "P": "permute"}
_USUAL_FUNCTIONS = ("f", "g", "h")
_STATEMENT_STARTS = SEPARATORS | {"edge", "and", "row"}


def constant_letters(tokens: list[Token], complex_numbers: bool) -> dict[str, Node]:
    """Say what e and i stand for. Beside j, or as an index, i is only a letter."""
    constants: dict[str, Node] = {"e": Const("e"), "i": Const("i")}
    for index, token in enumerate(tokens):
        is_index = token.is_letter("i") and token_at(tokens, index + 1).kind in ("=", "→")
        is_bound = is_index and token_at(tokens, index - 1).kind in ("{", "(", "limit")
        if is_bound or (token.is_letter("j") and not complex_numbers):
            constants.pop("i", None)
    return constants


def function_letters(tokens: list[Token]) -> frozenset[str]:
    """Find the letters that the text uses as functions, and nowhere as variables."""
    called, variables = set(), set()
    for index, token in enumerate(tokens):
        if token.kind != "letter":
            continue
        following = token_at(tokens, index + 1).kind
        if following == "(":
            called.update([token.text] if _looks_called(tokens, index) else [])
        elif following == "'" or _inverse_length(tokens, index + 1) or _composes(tokens, index):
            called.update([token.text] if token.text in _USUAL_FUNCTIONS else [])
        else:
            variables.add(token.text)
    return frozenset(called - variables)


def _composes(tokens: list[Token], index: int) -> bool:
    """Spot the f of fg(x), which means f(g(x))."""
    outer, inner, opener = (token_at(tokens, index + ahead) for ahead in range(3))
    both = outer.is_letter(*_USUAL_FUNCTIONS) and inner.is_letter(*_USUAL_FUNCTIONS)
    return both and opener.kind == "(" and not inner.spaced and _looks_called(tokens, index + 1)


def _looks_called(tokens: list[Token], index: int) -> bool:
    if tokens[index].text in ("f", "g"):
        return True
    end = closer_of(tokens, index + 1)
    inside = tokens[index + 2 : end]
    if tokens[index].text in ("h", "F", "G"):
        return len(inside) == 1 or not {"+", "-"} & {token.kind for token in inside[1:]}
    if tokens[index].text in _COUNTING and len(inside) == 3:
        return False
    if len(inside) == 1 and _is_usual_argument(tokens[index].text, inside[0]):
        return True
    defines = token_at(tokens, index - 1).kind in _STATEMENT_STARTS
    parameters = all(token.kind in ("letter", ",") for token in inside) and len(inside) % 2 == 1
    return defines and parameters and token_at(tokens, end + 1).kind == "="


def _is_usual_argument(name: str, argument: Token) -> bool:
    """Spot P(x), v(t) and p(3), as against the m(3) of a substitution."""
    if argument.kind == "number":
        return name in ("p", "q", "P", "Q")
    return argument.is_letter("x", "t", "n", "z", "theta")


def _inverse_length(tokens: list[Token], index: int) -> int:
    """Count the tokens of a ^-1 that stands here before a bracket."""
    ahead = "".join(token.text for token in tokens[index : index + 6])
    for spelling in ("^-1(", "^{-1}(", "^(-1)("):
        if ahead.replace("−", "-").startswith(spelling):
            return len(spelling) - 1
    return 0


def number(parser: Parser) -> Node:
    """Read a number, or a mixed number: 2 1/2, 2½, 2\\frac{1}{2}."""
    whole = parser.take()
    is_divisor = parser.peek(-2).kind == "/" and not whole.spaced
    if whole.is_integer and not is_divisor and (part := _fraction_part(parser)):
        return Mixed(int(whole.text), *part)
    return Num(whole.text)


def _fraction_part(parser: Parser) -> tuple[int, int] | None:
    start = parser.index
    node: Node | None = None
    if parser.sees("number", "/", "number") and parser.peek(3).kind != "^":
        top, _, bottom = parser.take(), parser.take(), parser.take()
        node = Div(Num(top.text), Num(bottom.text))
    elif parser.peek().text == "vulgar":
        node = value(parser)
    elif parser.sees("fraction", "number") or parser.sees("fraction", "{", "number", "}"):
        simple = parser.peek(1).kind == "number" or parser.peek(6).kind == "}"
        node = fraction(parser) if simple else None
    match node:
        case Div(Num(top_digits), Num(bottom_digits)) if (top_digits + bottom_digits).isdigit():
            part = int(top_digits), int(bottom_digits)
            if part[0] < part[1] or parser.tokens[start].kind == "number":
                return part
    parser.index = start
    return None


def value(parser: Parser) -> Node:
    node = parser.take().node
    assert node is not None
    return node


def empty_set(parser: Parser) -> Node:
    parser.take()
    return Group("set", ())


def letter(parser: Parser) -> Node:
    """Read a variable, or a function of the student's with its primes and arguments."""
    if derivative := calculus.quotient_form(parser):
        return derivative
    name = parser.take().text
    if _composes(parser.tokens, parser.index - 1):
        return Apply(name, (parser.operand(),))
    primes = 0
    while parser.accept("'"):
        primes += 1
    is_function = name in parser.functions
    inverse = _inverse_length(parser.tokens, parser.index) if is_function else 0
    parser.index += inverse
    if parser.at("(") and (is_function or (primes and _holds_one_token(parser))):
        return Apply(name, brackets.arguments(parser), primes, bool(inverse))
    if name in _COUNTING and parser.at("(") and _holds_a_pair(parser):
        return _counting(parser, name)
    if primes and is_function:
        return Apply(name, (Var("x"),), primes)
    if primes:
        return Derivative(Var(name), Var("t" if name == "x" else "x"), primes)
    if parser.at("(") and _holds_one_token(parser) and parser.peek(-2).kind != "number":
        inside = parser.peek(1).text
        parser.choices.assume(f"I read {name}({inside}) as {name} × {inside}.")
    return parser.constants.get(name, Var(name))


def _holds_one_token(parser: Parser) -> bool:
    return parser.peek(2).kind == ")"


def _holds_a_pair(parser: Parser) -> bool:
    inside = parser.tokens[parser.index : closer_of(parser.tokens, parser.index)]
    return any(token.kind == "," for token in inside)


def _counting(parser: Parser, name: str) -> Node:
    sizes = brackets.arguments(parser)
    if len(sizes) != 2:
        return Apply(name, sizes)
    node = Call(_COUNTING[name], sizes)
    if name == "P":
        parser.choices.assume(AS_PERMUTATIONS)
    return node


def fraction(parser: Parser) -> Node:
    parser.take()
    return calculus.fraction_form(parser) or Div(_argument(parser), _argument(parser))


def binomial(parser: Parser) -> Node:
    parser.take()
    return Call("choose", (_argument(parser), _argument(parser)))


def boxed(parser: Parser) -> Node:
    parser.take()
    if opener := parser.accept("{"):
        node = statements.listing(parser)
        parser.close(opener, "}")
        return node
    raise parser.unexpected()


def conjugate(parser: Parser) -> Node:
    parser.take()
    node = _argument(parser)
    if isinstance(node, Var) and node.name not in "zw" and not parser.setting.complex_numbers:
        raise NotMaths("I can only read a bar over a complex number.")
    return Call("conj", (node,))


def _argument(parser: Parser) -> Node:
    """Read a braced argument or, as LaTeX does, one character: \\frac13."""
    token = parser.peek()
    if token.is_integer and len(token.text) > 1:
        parser.split_number(1)
    return reach.script(parser)
