"""What must hold for a piece of maths to be defined, as it was written."""

from collections.abc import Callable, Iterator

from core.maths.symbolic.meaning import to_sympy
from core.maths.tree import (
    Call,
    Comparison,
    Div,
    Neg,
    Node,
    Num,
    Pow,
    Relation,
    children,
    variables,
)

ZERO, ONE = Num("0"), Num("1")


def _is(node: Node, sign: Comparison, bound: Node = ZERO) -> Relation:
    return Relation((node, bound), (sign,))


def _root(radicand: Node, index: Node) -> list[Relation]:
    return [_is(radicand, ">=")] if to_sympy(index).is_even else []


NEEDS: dict[str, Callable[..., list[Relation]]] = {
    "sqrt": lambda x: [_is(x, ">=")],
    "root": _root,
    "ln": lambda x: [_is(x, ">")],
    "log": lambda x, base: [_is(x, ">"), _is(base, ">"), _is(base, "!=", ONE)],
    "mod": lambda _, modulus: [_is(modulus, "!=")],
    "acosh": lambda x: [_is(x, ">=", ONE)],
    "atanh": lambda x: [Relation((Neg(ONE), x, ONE), ("<", "<"))],
    "acoth": lambda x: [_is(Call("abs", (x,)), ">", ONE)],
    "asech": lambda x: [Relation((ZERO, x, ONE), ("<", "<="))],
    **dict.fromkeys(("tan", "sec"), lambda x: [_is(Call("cos", (x,)), "!=")]),
    **dict.fromkeys(("cot", "csc"), lambda x: [_is(Call("sin", (x,)), "!=")]),
    **dict.fromkeys(("asin", "acos"), lambda x: [Relation((Neg(ONE), x, ONE), ("<=", "<="))]),
    **dict.fromkeys(("asec", "acsc"), lambda x: [_is(Call("abs", (x,)), ">=", ONE)]),
    **dict.fromkeys(("coth", "csch", "acsch"), lambda x: [_is(x, "!=")]),
}


def restrictions(node: Node) -> tuple[Relation, ...]:
    """List the conditions on the variables, over the real numbers, innermost first."""
    return tuple(dict.fromkeys(need for need in _needs(node) if variables(need)))


def _needs(node: Node) -> Iterator[Relation]:
    for child in children(node):
        yield from _needs(child)
    match node:
        case Div(_, bottom):
            yield _is(bottom, "!=")
        case Pow(base, exponent) if variables(base):
            yield from _power(base, exponent)
        case Call(name, args) if name in NEEDS:
            yield from NEEDS[name](*args)


def _power(base: Node, exponent: Node) -> Iterator[Relation]:
    value = to_sympy(exponent)
    if not value.is_number:
        yield _is(base, ">")
    elif not value.is_Rational or value.q % 2 == 0:
        yield _is(base, ">=" if value.is_positive else ">")
    elif value <= 0:
        yield _is(base, "!=")
