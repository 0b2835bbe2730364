"""What a textbook leaves out in print: brackets, signs, and variables that go without saying."""

from dataclasses import dataclass
from enum import IntEnum

from core.maths import tree
from core.maths.notation.signs import INVERSES
from core.maths.tree import Call, Const, Div, Mul, Neg, Node, Num, Pow, Var

POSTFIX = ("factorial", "percent", "degrees")
_UNNAMED = (*POSTFIX, "sqrt", "root", "abs", "floor", "ceil", "exp", "choose", "permute")
_ARITHMETIC = (Num, tree.Mixed, Neg, tree.Add, Mul, Div, Pow)


class Level(IntEnum):
    """How tightly printed maths holds together."""

    LIST = 0
    OR = 1
    AND = 2
    RELATION = 3
    UNION = 4
    RATIO = 5
    SUM = 6
    SIGNED = 7
    OPERATOR = 8  # lim, Σ, ∫, d/dx
    PRODUCT = 9  # with × or ÷
    FRACTION = 10  # with a slash
    RUN = 11  # side by side
    FUNCTION = 12
    POWER = 13
    ATOM = 14


@dataclass(frozen=True)
class Piece:
    """Printed maths. If what follows could run into it (sin x), `closed` is the safe spelling."""

    text: str
    level: Level = Level.ATOM
    closed: str = ""

    @property
    def safe(self) -> str:
        return self.closed or self.text

    def after(self, prefix: str, level: Level) -> "Piece":
        return Piece(prefix + self.text, level, self.closed and prefix + self.closed)


def is_bare_angle(angle: Node) -> bool:
    """Say whether an angle is a plain number, which could be in degrees or in radians."""
    return angle != Num("0") and all(isinstance(part, _ARITHMETIC) for part in tree.walk(angle))


def implied_variable(body: Node) -> Var:
    """Choose the variable that goes without saying."""
    letters = tree.variables(body)
    return letters[0] if len(letters) == 1 else Var("x")


def sign_and_size(term: Node) -> tuple[str, Node]:
    """Part a term of a sum from its sign."""
    match term:
        case Neg(tree.PlusMinus(arg)):
            return "∓", arg
        case Neg(arg):
            return "-", arg
        case tree.PlusMinus(arg):
            return "±", arg
    return "+", term


def flattened(node: Mul) -> list[Node]:
    """List the factors, opening up a product that leads another: (2x)y is 2xy."""
    first, *rest = node.factors
    if isinstance(first, Mul) and not (node.explicit or first.explicit):
        return [*flattened(first), *rest]
    return [first, *rest]


def is_named_function(node: Node) -> bool:
    """Say whether a node is printed starting with a function's name, as sin²x is."""
    match node:
        case Mul(factors):
            return is_named_function(factors[0])
        case Pow(Call(name), Num()):
            return name in INVERSES
        case Call(name):
            return name not in _UNNAMED
    return False


def is_simple_argument(node: Node) -> bool:
    """Say whether an argument needs no brackets: sin x, sin 2x, sin 30°, ln 2."""
    match node:
        case Num() | Var() | Const("pi" | "e") | Call("degrees", (Num(),)):
            return True
        case Mul((Num(), Var()), False):
            return True
    return False
