"""Print maths as LaTeX, in the commands that the typesetter knows."""

import re
from typing import ClassVar

from core.maths import tree
from core.maths.notation.layout import Level, Piece, implied_variable
from core.maths.notation.printer import Printer
from core.maths.notation.signs import GREEK
from core.maths.tree import Call, Div, Node, Var

_COMMANDS = frozenset(
    {"sin", "cos", "tan", "sec", "cot", "sinh", "cosh", "tanh", "coth", "ln", "log", "det"}
)
_NAMES = {"csc": "cosec", "csch": "cosech", "re": "Re", "im": "Im"}
_COUNTING = {"choose": "C", "permute": "P"}
_ENDS = {"{": r"\{", "}": r"\}", "⌊": r"\lfloor ", "⌋": r"\rfloor", "⌈": r"\lceil ", "⌉": r"\rceil"}
_ENCLOSURES = {"floor": "⌊⌋", "ceil": "⌈⌉", "abs": "||"}


def latex(node: Node) -> str:
    """Print a node as LaTeX that the grammar reads back."""
    return _LatexPrinter().whole(node)


def _fits_a_binomial(size: Node) -> bool:
    """Say whether the typesetter can take this inside \\binom: it fails on anything stacked."""
    return all(
        isinstance(part, tree.Num | Var | tree.Add | tree.Neg | tree.Mul)
        for part in tree.walk(size)
    )


class _LatexPrinter(Printer):
    spellings: ClassVar[dict[str, str]] = {
        "+": "+",
        "-": "-",
        "±": r"\pm ",
        "∓": r"\mp ",
        "×": r" \times ",
        "·": r" \cdot ",
        "dot": r" \cdot ",
        "÷": r" \div ",
        ",": r",\ ",
        "!=": r"\ne",
        "<=": r"\le",
        ">=": r"\ge",
        "~": r"\approx",
        "and": r" \;\text{ and }\; ",
        "or": r" \;\text{ or }\; ",
        "union": r" \cup ",
        "in": r" \in ",
        "pi": r"\pi",
        "oo": r"\infty",
        "reals": r"\mathbb{R}",
        "integers": r"\mathbb{Z}",
        "undefined": r"\text{undefined}",
        "true": r"\text{true}",
        "false": r"\text{false}",
        "empty": r"\emptyset",
        "factorial": "!",
        "percent": r"\%",
        "degrees": r"^{\circ}",
        "radians": r"\,\mathrm{rad}",
    }

    def bracket(self, text: str, ends: str = "()") -> str:
        left, right = (_ENDS.get(end, end) for end in ends)
        return rf"\left{left}{text}\right{right}"

    def name(self, function: str) -> str:
        if function in _COUNTING:
            return _COUNTING[function]
        if function in _COMMANDS:
            return f"\\{function}"
        return rf"\operatorname{{{_NAMES.get(function, function)}}}"

    def raised(self, exponent: Node) -> str:
        return f"^{{{self.text(exponent)}}}"

    def lowered(self, index: Node) -> str:
        return f"_{{{self.text(index)}}}"

    def base(self, node: Node) -> str:
        # The typesetter cannot put a script on a matrix or a binomial that is not in braces.
        text = super().base(node)
        return f"{{{text}}}" if text.startswith((r"\begin", r"\binom")) else text

    def space(self, before: str, after: str) -> str:
        if re.search(r"\\, d\\?\w+$", before):
            return r"\, "
        ends_in_command = re.search(r"\\[A-Za-z]+$", before)
        return (
            " " if (ends_in_command and after[0].isalpha()) or re.match(r"\w+\\left", after) else ""
        )

    def fraction(self, node: Div) -> Piece:
        top, bottom = self.text(node.top), self.text(node.bottom)
        if top.startswith("d") and re.match(r"d ?[\\A-Za-z]", bottom):
            bottom = self.bracket(bottom)
        return Piece(rf"\frac{{{top}}}{{{bottom}}}", Level.FUNCTION)

    def special_call(self, node: Call) -> Piece | None:
        match node.name, node.args:
            case "sqrt", (inside,):
                return Piece(rf"\sqrt{{{self.text(inside)}}}", Level.FUNCTION)
            case "root", (inside, index):
                return Piece(rf"\sqrt[{self.text(index)}]{{{self.text(inside)}}}", Level.FUNCTION)
            case "choose", sizes if all(_fits_a_binomial(size) for size in sizes):
                return Piece(r"\binom" + "".join(f"{{{self.text(size)}}}" for size in sizes))
            case "det", (tree.Matrix() as matrix,):
                return self._matrix(matrix, "vmatrix")
            case "transpose", (tree.Matrix() as matrix,):
                return Piece(self.base(matrix) + "^{T}", Level.POWER)
            case name, (inside,) if name in _ENCLOSURES:
                return Piece(self.bracket(self.text(inside), _ENCLOSURES[name]))
        return None

    def _matrix(self, node: tree.Matrix, environment: str) -> Piece:
        rows = r" \\ ".join(" & ".join(map(self.text, row)) for row in node.rows)
        if node.bar:
            columns = "c" * node.bar + "|" + "c" * (len(node.rows[0]) - node.bar)
            return Piece(rf"\left(\begin{{array}}{{{columns}}} {rows} \end{{array}}\right)")
        return Piece(rf"\begin{{{environment}}} {rows} \end{{{environment}}}")

    def spell(self, node: Node) -> Piece:
        match node:
            case Var(name):
                letter, _, index = name.partition("_")
                command = f"\\{letter}" if letter in GREEK else letter
                return Piece(f"{command}_{{{index}}}" if index else command)
            case tree.Mixed(whole, top, bottom):
                return Piece(rf"{whole}\frac{{{top}}}{{{bottom}}}", Level.FRACTION)
            case tree.Matrix():
                return self._matrix(node, "pmatrix")
            case tree.Derivative(body, variable, order):
                power = f"^{{{order}}}" if order > 1 else ""
                by = f"{{d{self.text(variable)}{power}}}"
                if isinstance(body, Var):
                    return Piece(rf"\frac{{d{power}{self.text(body)}}}{by}", Level.FUNCTION)
                inside = self.bracket(self.text(body))
                return Piece(rf"\frac{{d{power}}}{by}{inside}", Level.OPERATOR)
            case tree.Integral(body, variable, low, high):
                bounds = self.lowered(low) + self.raised(high) if low and high else ""
                inside = self.text(body, Level.SIGNED)
                return Piece(rf"\int{bounds} {inside} \, d{self.text(variable)}", Level.OPERATOR)
            case tree.Between(body, variable, low, high):
                start = low if implied_variable(body) == variable else tree.equation(variable, low)
                text = self.bracket(self.text(body), "[]") + self.lowered(start) + self.raised(high)
                return Piece(text, Level.FRACTION)
            case tree.Limit(body, variable, point, side):
                mark = "" if side == "+-" else f"^{{{side}}}"
                target = self.text(point)
                if mark and "^" in target:
                    target = self.bracket(target)
                approach = rf"{self.text(variable)} \to {target}{mark}"
                return Piece(rf"\lim_{{{approach}}} {self.operated_on(body)}", Level.OPERATOR)
            case tree.Sum(body, variable, low, high):
                bounds = self.lowered(tree.equation(variable, low)) + self.raised(high)
                return Piece(rf"\sum{bounds} {self.operated_on(body)}", Level.OPERATOR)
        raise TypeError(f"No way to print {type(node).__name__}")
