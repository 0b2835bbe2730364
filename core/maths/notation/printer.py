"""Where brackets and signs go. The plain and LaTeX printers add only the spelling."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from core.maths import tree
from core.maths.notation.layout import (
    POSTFIX,
    Level,
    Piece,
    flattened,
    is_bare_angle,
    is_named_function,
    is_simple_argument,
    sign_and_size,
)
from core.maths.notation.signs import BARE_FUNCTIONS, CIRCULAR, INVERSES
from core.maths.notation.words import reads_as_product
from core.maths.tree import Call, Const, Div, Mul, Neg, Node, Num, Pow, Var

_UNINVERTED = {inverse: name for name, inverse in INVERSES.items()}
_JOINT = "\0"  # between the letters of a product, until their surroundings are known
# A function's letter, or a letter that could be a sign between two brackets.
_MISREAD_BEFORE_A_BRACKET = re.compile(r"(?:(?<![A-Za-z])[fghFG]|[)\]][uU])$")


class Printer(ABC):
    spellings: ClassVar[dict[str, str]]

    def whole(self, node: Node) -> str:
        """Print a node, with a dot between letters that would otherwise spell a word."""
        text = self.text(node)

        def join(run: re.Match[str]) -> str:
            before, after = text[: run.start()], text[run.end() :]
            is_safe = reads_as_product(run[0].replace(_JOINT, ""), before=before, after=after)
            return run[0].replace(_JOINT, "" if is_safe else self.spellings["·"])

        return re.sub(f"[A-Za-z]+(?:{_JOINT}[A-Za-z]+)+", join, text)

    def show(self, node: Node, at_least: Level = Level.LIST) -> Piece:
        """Print a node, in brackets if it holds together less tightly than its place needs."""
        piece = self._piece(node)
        return piece if piece.level >= at_least else Piece(self.bracket(piece.text))

    def text(self, node: Node, at_least: Level = Level.LIST) -> str:
        return self.show(node, at_least).text

    def listed(self, nodes: tuple[Node, ...]) -> str:
        return self.spellings[","].join(self.text(node, Level.OR) for node in nodes)

    def _piece(self, node: Node) -> Piece:
        match node:
            case Num(digits):
                return Piece(digits)
            case Const(constant):
                return Piece(self.spellings.get(constant, constant))
            case Neg(tree.PlusMinus(arg)):
                return self._signed("∓", arg)
            case Neg(arg) | tree.PlusMinus(arg):
                return self._signed("-" if isinstance(node, Neg) else "±", arg)
            case tree.Add():
                return self._sum(node)
            case Mul():
                return self._product(node)
            case Div():
                return self._quotient(node)
            case Pow():
                return self._power(node)
            case Call():
                return self._call(node)
            case tree.Apply():
                name = self.text(Var(node.name)) + "'" * node.primes
                name += self.raised(Neg(Num("1"))) if node.inverse else ""
                return Piece(name + self.bracket(self.listed(node.args)), Level.POWER)
            case tree.Relation():
                return self._relation(node)
            case tree.Logic():
                return self._logic(node)
            case tree.Group("list", items):
                return Piece(self.listed(items), Level.LIST)
            case tree.Group("set", ()):
                return Piece(self.spellings["empty"])
            case tree.Group(kind, items):
                return Piece(self.bracket(self.listed(items), "{}" if kind == "set" else "()"))
            case tree.Interval(low, high, low_open, high_open):
                ends = "[("[low_open] + "])"[high_open]
                return Piece(self.bracket(self.listed((low, high)), ends))
        return self.spell(node)

    def _signed(self, sign: str, arg: Node) -> Piece:
        return self.show(arg, Level.OPERATOR).after(self.spellings[sign], Level.SIGNED)

    def _sum(self, node: tree.Add) -> Piece:
        if len(node.terms) == 1:
            return self.show(node.terms[0])
        text = ""
        for index, term in enumerate(node.terms):
            sign, size = sign_and_size(term)
            if index:
                text += f" {self.spellings[sign].strip()} "
            elif sign != "+":
                text += self.spellings[sign]
            least = Level.SIGNED if not index and sign == "+" else Level.OPERATOR
            piece = self.show(size, least)
            runs_on = index < len(node.terms) - 1 and isinstance(size, tree.Limit | tree.Sum)
            text += self.bracket(piece.text) if runs_on else piece.text
        return Piece(text, Level.SUM)

    def _product(self, node: Mul) -> Piece:
        first, *rest = flattened(node)
        if not rest:
            return self.show(first)
        if isinstance(first, Neg) and not node.explicit and not isinstance(first.arg, Neg):
            return self.show(Neg(replace(node, factors=(first.arg, *rest))))
        if node.explicit:
            pieces = [self._factor(first, Level.PRODUCT, last=False)]
            pieces += [
                self._factor(factor, Level.FRACTION, last=index == len(rest))
                for index, factor in enumerate(rest, 1)
            ]
            times = self.spellings["×"]
            start = "".join(
                (piece.text if is_named_function(following) else piece.safe) + times
                for piece, following in zip(pieces, rest, strict=False)
            )
            return pieces[-1].after(start, min(Level.PRODUCT, pieces[-1].level))
        return self._run([first, *rest])

    def _factor(self, node: Node, at_least: Level, *, last: bool) -> Piece:
        is_operator = isinstance(node, tree.Integral | tree.Derivative)
        return self.show(node, min(at_least, Level.OPERATOR) if last and is_operator else at_least)

    def _run(self, factors: list[Node]) -> Piece:
        """Print factors side by side, with a sign only where they would run together."""
        piece, level = self.show(factors[0], Level.RUN), Level.RUN
        for index, factor in enumerate(factors[1:], 1):
            following = self._factor(factor, Level.RUN, last=index == len(factors) - 1)
            gap = self._gap(factors[index - 1], piece, factor, following)
            has_sign = gap.strip(" " + _JOINT) not in ("", r"\,")
            level = min(level, following.level, Level.PRODUCT if has_sign else Level.RUN)
            stays_open = is_named_function(factor)
            piece = following.after((piece.text if stays_open else piece.safe) + gap, level)
        return piece

    def _gap(self, left: Node, before: Piece, right: Node, after: Piece) -> str:
        is_bracket = after.text.startswith(("(", r"\left("))
        starts_with_number = re.match(r"\d|\\frac\{\d", after.text)
        is_number = is_bracket and isinstance(right, Neg | Div) and is_bare_angle(right)
        after_number = isinstance(left, Num) and after.text.startswith(r"\frac")
        if starts_with_number or after_number or (is_number and isinstance(left, Num | Var)):
            return self.spellings["×"]
        if is_bracket and before.safe[-1] in "xX" and not tree.variables(right):
            return self.spellings["·"]
        if is_bracket and _MISREAD_BEFORE_A_BRACKET.search(before.safe):
            return self.spellings["·"]
        if is_named_function(right) and not is_bracket:
            return " "
        if before.safe.endswith("|") and not is_bracket:
            return self.spellings["·"]
        letters_meet = re.fullmatch("[A-Za-z]{2}", before.safe[-1] + after.text[0])
        return self.space(before.safe, after.text) or (_JOINT if letters_meet else "")

    def _quotient(self, node: Div) -> Piece:
        if node.sign == "/":
            return self.fraction(node)
        if node.sign == ":":
            sides = (self.text(side, Level.SIGNED) for side in (node.top, node.bottom))
            return Piece(" : ".join(sides), Level.RATIO)
        top = self.show(node.top, Level.PRODUCT).safe
        whole = isinstance(node.bottom, tree.Mixed) or (
            isinstance(node.bottom, Div) and isinstance(node.top, Div | tree.Mixed)
        )
        bottom = self.show(node.bottom, Level.FRACTION if whole else Level.FUNCTION)
        return bottom.after(top + self.spellings["÷"], Level.PRODUCT)

    def _power(self, node: Pow) -> Piece:
        base, exponent = node.base, node.exponent
        is_count = isinstance(exponent, Num) and exponent.digits.isdigit()
        if isinstance(base, Call) and base.name in INVERSES and is_count:
            return self._function(base.name, self.raised(exponent), base.args[0])
        return Piece(self.base(base) + self.raised(exponent), Level.POWER)

    def base(self, node: Node) -> str:
        return self.text(node, Level.ATOM)

    def _call(self, node: Call) -> Piece:
        name, first = node.name, node.args[0]
        if name in POSTFIX:
            return Piece(self.base(first) + self.spellings[name], Level.FUNCTION)
        if name in ("dot", "cross"):
            if all(isinstance(arg, tree.Group) for arg in node.args):
                sign = self.spellings["×" if name == "cross" else "dot"]
                return Piece(sign.join(map(self.text, node.args)), Level.SIGNED)
        elif name == "log" and len(node.args) == 2:
            return self._function(name, self.lowered(node.args[1]), first)
        elif name in _UNINVERTED:
            return self._function(_UNINVERTED[name], self.raised(Neg(Num("1"))), first)
        elif name == "exp":
            return self._power(Pow(Const("e"), first))
        elif name in BARE_FUNCTIONS and name != "sqrt":
            return self._function(name, "", first)
        elif special := self.special_call(node):
            return special
        return Piece(self.name(name) + self.bracket(self.listed(node.args)), Level.POWER)

    def _function(self, name: str, script: str, argument: Node) -> Piece:
        head, inside = self.name(name) + script, self.text(argument)
        is_inverse = script == self.raised(Neg(Num("1")))
        if name in CIRCULAR and not is_inverse and is_bare_angle(argument):
            return Piece(head + self.bracket(inside + self.spellings["radians"]), Level.FUNCTION)
        bracketed = head + self.bracket(inside)
        if isinstance(argument, Call) and argument.name == "abs" and not inside.startswith("abs"):
            return Piece(head + inside, Level.FUNCTION)
        if not is_simple_argument(argument) or (is_inverse and not isinstance(argument, Var)):
            return Piece(bracketed, Level.FUNCTION)
        tight = script and script[-1] in "²³⁴¹" and isinstance(argument, Var)
        return Piece(head + ("" if tight else " ") + inside, Level.FUNCTION, bracketed)

    def _relation(self, node: tree.Relation) -> Piece:
        text = self.text(node.sides[0], Level.UNION)
        for sign, side in zip(node.signs, node.sides[1:], strict=True):
            text += f" {self.spellings.get(sign, sign)} {self.text(side, Level.UNION)}"
        return Piece(text, Level.RELATION)

    def _logic(self, node: tree.Logic) -> Piece:
        level = {"or": Level.OR, "and": Level.AND, "in": Level.RELATION, "union": Level.UNION}
        inner = max(Level.RELATION, Level(level[node.word] + 1))
        parts = (self.text(part, inner) for part in node.parts)
        return Piece(self.spellings[node.word].join(parts), level[node.word])

    def operated_on(self, body: Node) -> str:
        """Print the body of a limit or a sum."""
        piece = self.show(body, Level.OPERATOR)
        opens = piece.text.startswith(("(", r"\left(")) and piece.level == Level.PRODUCT
        return self.bracket(piece.text) if opens else piece.text

    @abstractmethod
    def bracket(self, text: str, ends: str = "()") -> str: ...

    @abstractmethod
    def name(self, function: str) -> str: ...

    @abstractmethod
    def raised(self, exponent: Node) -> str: ...

    @abstractmethod
    def lowered(self, index: Node) -> str: ...

    @abstractmethod
    def space(self, before: str, after: str) -> str:
        """Give the space, if any, that two factors need between them."""

    @abstractmethod
    def fraction(self, node: Div) -> Piece: ...

    @abstractmethod
    def special_call(self, node: Call) -> Piece | None:
        """Print a function that has a sign of its own."""

    @abstractmethod
    def spell(self, node: Node) -> Piece:
        """Print a letter, a mixed number, a matrix or a piece of calculus."""
