"""The grammar of expressions, from the loosest binding to the tightest.

expression  sum [: sum]
sum         signed {+ signed}
signed      {-} term
term        run {× run | ÷ run | / run}
run         factor {factor}
factor      operand {^ exponent | ! | % | °}
"""

from collections.abc import Callable
from dataclasses import dataclass

from core.maths.errors import NotMaths, TooBig
from core.maths.notation import brackets, calculus, functions, operands, reach, statements
from core.maths.notation.cursor import Cursor
from core.maths.notation.doubts import Choices, Doubt
from core.maths.notation.limits import MAX_TREE_DEPTH, TOO_DEEP
from core.maths.notation.tokens import CLOSERS, Token
from core.maths.results import Conventions
from core.maths.tree import Add, Call, Div, Group, Mixed, Mul, Neg, Node, PlusMinus

_SIGNS = ("+", "-", "±", "∓")
_POSTFIX = {"!": "factorial", "%": "percent", "°": "degrees"}
_OPERANDS: dict[str, Callable[["Parser"], Node]] = {
    "number": operands.number,
    "value": operands.value,
    "letter": operands.letter,
    "empty": operands.empty_set,
    "fraction": operands.fraction,
    "binomial": operands.binomial,
    "boxed": operands.boxed,
    "overline": operands.conjugate,
    "function": functions.call,
    "root": functions.root,
    "(": brackets.round_or_square,
    "[": brackets.round_or_square,
    "{": brackets.curly,
    "⟨": brackets.angled,
    "|": brackets.enclosed,
    "left|": brackets.enclosed,
    "⌊": brackets.enclosed,
    "⌈": brackets.enclosed,
    "begin": brackets.environment,
    "derivative": operands.value,
    "d/dx": calculus.derivative,
    "integral": calculus.integral,
    "limit": calculus.limit,
    "sum": calculus.series,
}


@dataclass(frozen=True)
class Setting:
    """What the question around the maths says about it."""

    conventions: Conventions
    calculus: bool
    complex_numbers: bool
    functions: frozenset[str]


class Parser(Cursor):
    def __init__(self, tokens: list[Token], choices: Choices, setting: Setting) -> None:
        super().__init__(tokens)
        self.choices = choices
        self.setting = setting
        self.calculus = setting.calculus or calculus.is_in(tokens)
        self.functions = setting.functions | operands.function_letters(tokens)
        self.constants = operands.constant_letters(tokens, setting.complex_numbers)
        self.in_bars = False

    def whole(self) -> Node:
        node = statements.listing(self)
        if not self.at("edge"):
            raise self.unexpected()
        return node

    def expression(self) -> Node:
        node = self.sum()
        if self.accept(":"):
            start = self.index
            node = Div(node, self.sum(), ":")
            if self.at(":"):
                raise NotMaths("I can only read a ratio of two parts.")
            loose = self.tokens[start - 2].kind != ")" and isinstance(node.top, Add)
            if loose or (self.peek(-1).kind != ")" and isinstance(node.bottom, Add)):
                reach.state(self, "the ratio", node)
        return node

    def sum(self, until: Callable[[], bool] = lambda: False) -> Node:
        terms = [self.signed(self.term)]
        while self.at(*_SIGNS) and not until():
            terms.append(self.signed(self.term))
        return terms[0] if len(terms) == 1 else Add(tuple(terms))

    def signed(self, rest: Callable[[], Node]) -> Node:
        """Read any signs, and then `rest`."""
        if self._at_plus_minus():
            self.index += 2
            self.choices.assume("I read +- as ±.")
            return PlusMinus(rest())
        sign = self.accept(*_SIGNS)
        if not sign:
            return rest()
        with self.nested():
            node = self.signed(rest)
        if sign.kind == "∓":
            return Neg(PlusMinus(node))
        return {"+": node, "-": Neg(node), "±": PlusMinus(node)}[sign.kind]

    def _at_plus_minus(self) -> bool:
        """Tell the +- of x = 1 +- √2 from that of 7+-2."""
        if not self.sees("+", "-") or self.peek(1).spaced:
            return False
        if self.peek(-1).kind in ("=", "edge", "("):
            return True
        after = self.peek(2)
        is_root = "root" in (after.kind, self.peek(3).kind) or after.text == "sqrt"
        is_answer = (
            len(self.tokens) > 1 and self.tokens[1].kind == "=" and self.tokens[0].kind == "letter"
        )
        if sum((after.spaced, is_root, is_answer)) > 1:
            return True
        return (is_root or after.spaced) and self.choices.usual(Doubt.PLUS_MINUS)

    def term(self) -> Node:
        factors = [self.run()]
        for _ in range(MAX_TREE_DEPTH):
            while self.at("*") or (self.at("of") and _is_share(factors[-1])):
                self._multiply(factors)
            if self.at("/", "÷"):
                factors = [self._divide(factors)]
            elif self.at("mod", "choose") or self._at_remainder():
                name = "choose" if self.take().kind == "choose" else "mod"
                factors = [Call(name, (_explicit(factors), self.signed(self.run)))]
            else:
                return _explicit(factors)
        raise TooBig(TOO_DEEP)

    def _multiply(self, factors: list[Node]) -> None:
        sign, right = self.take(), self.signed(self.run)
        if _is_vector(factors[-1]) and _is_vector(right):
            name = "cross" if sign.text in ("×", r"\times", "x", "X") else "dot"
            factors[-1] = Call(name, (factors[-1], right))
            return
        # 4/5 × 3/4 is two fractions, while 2*x/3 is one. The value is the same either way.
        if self._at_tight_slash() and (isinstance(factors[-1], Div) or reach.is_numeral(right)):
            right = reach.quotient(self, right)
        factors.append(right)

    def _divide(self, factors: list[Node]) -> Node:
        sign = self.peek()
        node = reach.quotient(self, _explicit(factors))
        loose = sign.kind == "÷" or (sign.spaced and isinstance(factors[-1], Div))
        if loose and isinstance(node, Div) and self._at_tight_slash():
            node = Div(node.top, reach.quotient(self, node.bottom), node.sign)
            if sign.kind == "/" or not isinstance(factors[-1], Div | Mixed):
                reach.state(self, "the division", node)
        return node

    def _at_tight_slash(self) -> bool:
        return self.at("/") and not self.peek().spaced

    def _at_remainder(self) -> bool:
        if found := self.sees("%", "number"):
            self.choices.assume("I read % between numbers as the remainder.")
        return found

    def run(self) -> Node:
        """Read factors that stand side by side."""
        return reach.product(self.factors())

    def factors(self) -> list[Node]:
        found = [self.factor()]
        while self.at_factor():
            if self.at("number") and self.peek(-1).kind == ")" and not self.peek().spaced:
                self.choices.assume(
                    f"I read the {self.peek().text} after a bracket as a multiplier."
                )
            found.append(self.factor())
        return found

    def at_factor(self) -> bool:
        """Say whether another factor follows, with no sign before it."""
        if self.at("number"):
            between_powers = self.peek(-2).kind == self.peek(1).kind == "^"
            return between_powers or self.peek(-1).kind in CLOSERS | {"!", "|"}
        if self.at("|") and self.in_bars:
            could_open = self.peek(-1).kind == "number" and self.peek(1).kind in ("letter", "(")
            return could_open and not self.choices.usual(Doubt.INNER_BAR)
        return self.peek().kind in _OPERANDS

    def factor(self) -> Node:
        node = self.operand()
        for _ in range(MAX_TREE_DEPTH):
            if self.accept("^"):
                with self.nested():
                    node = reach.power(self, node)
            elif self.sees("!", "!"):
                raise NotMaths("I can't read “!!” as maths.")
            elif self.at(*_POSTFIX) and not self.sees("%", "number"):
                node = Call(_POSTFIX[self.take().kind], (node,))
            elif self.at("'") and self.peek(-1).kind in (")", "]"):
                node = calculus.primed(self, node)
            else:
                return node
        raise TooBig(TOO_DEEP)

    def operand(self) -> Node:
        read = brackets.angled if self.at("<") else _OPERANDS.get(self.peek().kind)
        if read is None:
            raise self.unexpected()
        with self.nested():
            return read(self)


def _explicit(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Mul(tuple(factors), explicit=True)


def _is_share(node: Node) -> bool:
    """Say whether "of" can follow: 20% of 150, 3/4 of 12."""
    return isinstance(node, Div | Mixed) or (isinstance(node, Call) and node.name == "percent")


def _is_vector(node: Node) -> bool:
    if isinstance(node, Call):
        return node.name == "cross"
    return isinstance(node, Group) and node.kind == "tuple"
