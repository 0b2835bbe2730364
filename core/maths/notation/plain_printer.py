"""Print maths as Unicode text for a chat: x² − 2x ≤ √3."""

import re
from typing import ClassVar

from core.maths import tree
from core.maths.notation.layout import Level, Piece, implied_variable
from core.maths.notation.printer import Printer
from core.maths.notation.signs import GREEK, SUBSCRIPTS, SUPERSCRIPTS
from core.maths.tree import Call, Const, Div, Neg, Node, Num, Var

# Only the scripts that every phone's fonts have.
_RAISED = {low: high for high, low in SUPERSCRIPTS.items() if low in "0123456789nx"} | {"−": "⁻"}
_LOWERED = {high: low for low, high in SUBSCRIPTS.items() if high in "0123456789n+-"}
_ROOTS: dict[Node, str] = {Num("3"): "∛", Num("4"): "∜"}
_ENCLOSURES = {"floor": "⌊⌋", "ceil": "⌈⌉", "abs": "||"}
_NAMES = {"csc": "cosec", "csch": "cosech", "re": "Re", "im": "Im", "choose": "C", "permute": "P"}


def plain(node: Node) -> str:
    """Print a node as text that the grammar reads back."""
    return _PlainPrinter().whole(node)


def _scripted(text: str, table: dict[str, str]) -> str | None:
    return "".join(table[each] for each in text) if set(text) <= set(table) else None


class _PlainPrinter(Printer):
    spellings: ClassVar[dict[str, str]] = {
        "+": "+",
        "-": "−",
        "±": "±",
        "∓": "∓",
        "×": " × ",
        "·": "·",
        "dot": " · ",
        "÷": " ÷ ",
        ",": ", ",
        "!=": "≠",
        "<=": "≤",
        ">=": "≥",
        "~": "≈",
        "and": " and ",
        "or": " or ",
        "union": " ∪ ",
        "in": " ∈ ",
        "pi": "π",
        "oo": "∞",
        "reals": "ℝ",
        "integers": "ℤ",
        "empty": "∅",
        "factorial": "!",
        "percent": "%",
        "degrees": "°",
        "radians": " rad",
    }

    def bracket(self, text: str, ends: str = "()") -> str:
        return ends[0] + text + ends[1]

    def name(self, function: str) -> str:
        return _NAMES.get(function, function)

    def raised(self, exponent: Node) -> str:
        text = self.text(exponent)
        return _scripted(text, _RAISED) or f"^{self._script(exponent, text)}"

    def lowered(self, index: Node) -> str:
        text = self.text(index)
        return _scripted(text, _LOWERED) or f"_{self._script(index, text)}"

    def _script(self, node: Node, text: str) -> str:
        is_single = isinstance(node, Var | Const) and len(text) == 1 and text not in "fghFG"
        return text if is_single else self.bracket(text)

    def space(self, before: str, after: str) -> str:
        runs_on = re.search(r"(?:[√∛∜][\w.]+|[\^_]\w|d\w/d\w+|[%°]| d\w)$", before)
        return " " if runs_on or re.match(r"[⁰-⁹¹²³ⁿ∫]|d\S*/d|[A-Za-z]+\(", after) else ""

    def fraction(self, node: Div) -> Piece:
        if isinstance(node.top, Neg) and not isinstance(node.top.arg, Neg):
            top = self.show(node.top.arg, Level.RUN).after("−", Level.SIGNED)
        else:
            top = self.show(node.top, Level.RUN)
        bottom = self.show(node.bottom, Level.FUNCTION)
        if top.closed:
            bottom = Piece(bottom.safe)
        if re.match(r"d[^\W\d]", bottom.text):
            bottom = Piece(self.bracket(bottom.text))
        return bottom.after(f"{top.safe}/", min(top.level, Level.FRACTION))

    def special_call(self, node: Call) -> Piece | None:
        inside = node.args[0]
        if node.name in _ENCLOSURES:
            text = self.text(inside)
            if "|" in text or isinstance(inside, tree.Matrix):
                return Piece(f"{node.name}({text})", Level.POWER)
            return Piece(self.bracket(text, _ENCLOSURES[node.name]))
        sign = "√" if node.name == "sqrt" else None
        if node.name == "root":
            index = node.args[1]
            is_small = index == Var("n") or (isinstance(index, Num) and index.digits.isdigit())
            sign = _ROOTS.get(index, f"{self.raised(index)}√" if is_small else None)
        if not sign:
            return None
        text = self.text(inside)
        is_single = isinstance(inside, Num | Var | Const) and "_" not in text
        return Piece(sign + (text if is_single else self.bracket(text)), Level.FUNCTION)

    def spell(self, node: Node) -> Piece:
        match node:
            case Var(name):
                letter, _, index = name.partition("_")
                lowered = _scripted(index, _LOWERED)
                if lowered is None:
                    lowered = f"_{index}" if len(index) == 1 else f"_({index})"
                return Piece(GREEK.get(letter, letter) + lowered)
            case tree.Mixed(whole, top, bottom):
                return Piece(f"{whole} {top}/{bottom}", Level.FRACTION)
            case tree.Matrix(rows):
                return Piece(f"[{', '.join(f'[{self.listed(row)}]' for row in rows)}]")
            case tree.Derivative(body, variable, order):
                power = self.raised(Num(str(order))) if order > 1 else ""
                by = f"/d{self.text(variable)}{power}"
                if isinstance(body, Var):
                    return Piece(f"d{power}{self.text(body)}{by}", Level.FRACTION)
                return Piece(f"d{power}{by} ({self.text(body)})", Level.OPERATOR)
            case tree.Integral(body, variable, low, high):
                bounds = self.lowered(low) + self.raised(high) if low and high else ""
                inside = self.text(body, Level.SIGNED)
                return Piece(f"∫{bounds} {inside} d{self.text(variable)}", Level.OPERATOR)
            case tree.Between(body, variable, low, high):
                start = low if implied_variable(body) == variable else tree.equation(variable, low)
                text = f"[{self.text(body)}]{self.lowered(start)}{self.raised(high)}"
                return Piece(text, Level.FRACTION)
            case tree.Limit(body, variable, point, side):
                mark = {"+": "⁺", "-": "⁻", "+-": ""}[side]
                approach = f"{self.text(variable)}→{self.text(point)}{mark}"
                return Piece(f"lim({approach}) {self.operated_on(body)}", Level.OPERATOR)
            case tree.Sum(body, variable, low, high):
                bounds = f"_({self.text(variable)}={self.text(low)})"
                last = self.text(high)
                bounds += f"^{last if isinstance(high, Num) else self._script(high, last)}"
                return Piece(f"Σ{bounds} {self.operated_on(body)}", Level.OPERATOR)
        raise TypeError(f"No way to print {type(node).__name__}")
