"""A tree as a fast function of floats.

A graph takes tens of thousands of values, and core.maths.numeric is far too careful for that.
"""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from core.maths import tree
from core.maths.errors import CannotSolve
from core.maths.numeric import value_at
from core.maths.tree import Node, Var

X, Y = Var("x"), Var("y")

Function = Callable[[float], float]
Surface = Callable[[float, float], float]
Test = Callable[[float, float], bool]

CANNOT_DRAW = "I can't draw that one."

_MATHS_OWN = ("sqrt", "exp", "sin", "cos", "tan", "asin", "acos", "atan", "floor", "ceil")
_HYPERBOLIC = ("sinh", "cosh", "tanh", "asinh", "acosh", "atanh")
_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in _MATHS_OWN + _HYPERBOLIC},
    "abs": abs,
    "min": min,
    "max": max,
    "ln": math.log,
    "log": math.log,
    "mod": operator.mod,
    "degrees": math.radians,
    "percent": lambda x: x / 100,
    "sign": lambda x: (x > 0) - (x < 0),
    "root": lambda x, n: _power(x, 1 / n),
    "sec": lambda x: 1 / math.cos(x),
    "csc": lambda x: 1 / math.sin(x),
    "cot": lambda x: 1 / math.tan(x),
    "sech": lambda x: 1 / math.cosh(x),
    "csch": lambda x: 1 / math.sinh(x),
    "coth": lambda x: 1 / math.tanh(x),
    "asec": lambda x: math.acos(1 / x),
    "acsc": lambda x: math.asin(1 / x),
}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def constant(node: Node) -> float:
    """Give the value of a real number, which may be infinite."""
    try:
        return float(value_at(node, {}))  # type: ignore[arg-type]
    except (TypeError, OverflowError):
        raise CannotSolve(CANNOT_DRAW) from None


def surface(node: Node) -> Surface:
    """Turn an expression in x and y into a function that gives nan where it has no value."""
    compute = _compile(node)

    def value(x: float, y: float) -> float:
        try:
            result = float(compute(x, y))
        except (ArithmeticError, ValueError):
            return math.nan
        return result if math.isfinite(result) else math.nan

    return value


def function(node: Node) -> Function:
    """Do the same for an expression in x alone."""
    value = surface(node)
    return lambda x: value(x, 0.0)


def predicate(statement: Node) -> Test:
    """Turn inequalities in x and y into a test that fails where they are undefined."""
    match statement:
        case tree.Logic("and" | "or" as word, parts):
            tests, join = [predicate(part) for part in parts], all if word == "and" else any
            return lambda x, y: join(test(x, y) for test in tests)
        case tree.Relation((left, right), (sign,)) if sign in _COMPARISONS:
            a, b, compare = surface(left), surface(right), _COMPARISONS[sign]
            return lambda x, y: compare(a(x, y), b(x, y))
        case tree.Relation(_, signs) if len(signs) > 1:
            return predicate(tree.Logic("and", links(statement)))
    raise CannotSolve(CANNOT_DRAW)


def links(relation: tree.Relation) -> tuple[tree.Relation, ...]:
    """Split a chain such as 1 < x < 3 into its comparisons."""
    triples = zip(relation.sides, relation.sides[1:], relation.signs, strict=False)
    return tuple(tree.Relation((left, right), (sign,)) for left, right, sign in triples)


def minus(left: Node, right: Node) -> Node:
    """Build left − right as one flat sum, in which terms that cancel are seen to."""
    added, taken = (side.terms if isinstance(side, tree.Add) else (side,) for side in (left, right))
    return tree.Add((*added, *map(tree.Neg, taken)))


def _compile(node: Node) -> Surface:
    if not tree.variables(node):
        number = constant(node)
        return lambda x, y: number
    match node:
        case Var("x"):
            return lambda x, y: x
        case Var("y"):
            return lambda x, y: y
        case tree.Neg(arg):
            return _applied(operator.neg, arg)
        case tree.Add(terms):
            return _applied(_total, *terms)
        case tree.Mul(factors):
            return _applied(lambda *values: math.prod(values), *factors)
        case tree.Div(top, bottom):
            return _applied(operator.truediv, top, bottom)
        case tree.Pow(base, exponent):
            return _applied(_exponential if tree.variables(exponent) else _power, base, exponent)
        case tree.Call(name, args) if name in _FUNCTIONS:
            return _applied(_FUNCTIONS[name], *args)
    raise CannotSolve(CANNOT_DRAW)


def _applied(operation: Callable[..., float], *args: Node) -> Surface:
    match [_compile(arg) for arg in args]:
        case [only]:
            return lambda x, y: operation(only(x, y))
        case [first, second]:
            return lambda x, y: operation(first(x, y), second(x, y))
        case several:
            return lambda x, y: operation(*[part(x, y) for part in several])


def _total(*terms: float) -> float:
    """Add up. What is left when terms cancel is rounding, and must not pass for a crossing."""
    total = sum(terms)
    return 0.0 if abs(total) < 4e-15 * max(map(abs, terms)) else total


def _exponential(base: float, exponent: float) -> float:
    return math.pow(base, exponent) if base >= 0 else math.nan


def _power(base: float, exponent: float) -> float:
    """Raise to a power, taking an odd root of a negative number to be real."""
    if base >= 0 or exponent == int(exponent):
        return math.pow(base, exponent)
    top, bottom = Fraction(exponent).limit_denominator(1000).as_integer_ratio()
    if bottom % 2 == 0 or not math.isclose(top / bottom, exponent, rel_tol=1e-14):
        raise ValueError
    return math.pow(-base, exponent) * (-1 if top % 2 else 1)
