"""Which skill an expression exercises."""

from collections.abc import Callable

from core.maths.build import IMAGINARY_UNIT, has_decimals, has_roots, unsigned
from core.maths.rewriting.angles import INVERSES, RATIOS
from core.maths.tree import Add, Call, Div, Mixed, Mul, Neg, Node, Pow, children, variables, walk

Test = Callable[[Node], bool]


def _calls(*names: str) -> Test:
    return lambda node: isinstance(node, Call) and node.name in names


def _multiplies_a_bracket(node: Node) -> bool:
    return isinstance(node, Mul | Pow) and any(isinstance(part, Add) for part in children(node))


def _mixes_operations(node: Node) -> bool:
    return isinstance(node, Add | Mul) and any(
        isinstance(unsigned(part), Add | Mul | Pow | Div) for part in children(node)
    )


# The first skill whose test fits any part of the expression.
WITH_LETTERS: dict[str, Test] = {
    "trig_identities": _calls(*RATIOS),
    "logarithms": _calls("ln", "log"),
    "surds": has_roots,
    "algebraic_fractions": lambda n: isinstance(n, Div) and Add in map(type, walk(n)),
    "expanding": _multiplies_a_bracket,
    "like_terms": lambda node: isinstance(node, Add) and bool(variables(node)),
    "powers": lambda node: isinstance(node, Pow),
}
WITH_NUMBERS: dict[str, Test] = {
    "complex_numbers": lambda node: node == IMAGINARY_UNIT,
    "trig_values": _calls(*RATIOS, *INVERSES),
    "logarithms": _calls("ln", "log"),
    "counting": _calls("factorial", "choose", "permute"),
    "percentages": _calls("percent"),
    "remainders": _calls("mod"),
    "surds": has_roots,
    "fractions": lambda n: isinstance(n, Mixed) or (isinstance(n, Div) and n.sign != "÷"),
    "order_of_operations": _mixes_operations,
    "powers": lambda node: isinstance(node, Pow),
    "decimals": has_decimals,
    "negative_numbers": lambda node: isinstance(next(children(node), None), Neg),
}


def skill_of(node: Node) -> str:
    """Name the most advanced skill that simplifying this calls for."""
    tests, usual = (
        (WITH_LETTERS, "like_terms") if variables(node) else (WITH_NUMBERS, "order_of_operations")
    )
    return next((skill for skill, fits in tests.items() if any(map(fits, walk(node)))), usual)
