"""From maths as written to its exact value in SymPy."""

import operator
from fractions import Fraction
from functools import reduce
from typing import Any

import sympy as sp

from core.maths import tree
from core.maths.errors import CannotSolve, TooBig
from core.maths.symbolic.functions import FUNCTIONS, power
from core.maths.symbolic.sizes import MAX_DIGITS, MAX_WORKING_DIGITS, TOO_BIG, check_digits
from core.maths.tree import Node

CONSTANTS = {
    "pi": sp.pi,
    "e": sp.E,
    "i": sp.I,
    "oo": sp.oo,
    "undefined": sp.nan,
    "true": sp.true,
    "false": sp.false,
    "reals": sp.S.Reals,
    "integers": sp.S.Integers,
}
COMPARISONS = {
    "~": sp.Eq,
    "=": sp.Eq,
    "!=": sp.Ne,
    "<": sp.Lt,
    "<=": sp.Le,
    ">": sp.Gt,
    ">=": sp.Ge,
}
MAX_PLUS_MINUS = 4


def to_sympy(node: Node, *, real: bool = True) -> Any:
    """Give the exact value of a node; anything undefined is nan.

    Relations, derivatives, integrals, limits and sums stay unevaluated, and dy/dx is the
    derivative of a function y(x). A list or tuple is a Tuple, but a column vector inside
    arithmetic. With ±, an expression is the set of its values and a statement is an Or.
    An odd root of a negative number is real; for roots of unknowns see `with_real_roots`.
    """
    try:
        return _Meaning(real).of_every_sign(node)
    except (TypeError, ValueError, AttributeError, NotImplementedError, sp.ShapeError) as error:
        raise CannotSolve("Those pieces of maths don't fit together.") from error


def with_real_roots(value: Any) -> Any:
    """Rewrite odd roots of unknowns so that they stay real when a negative number is put in."""
    return value.replace(
        lambda part: part.is_Pow and part.exp.is_Rational and part.exp.q % 2 and part.exp.q > 1,
        lambda part: sp.sign(part.base) ** (part.exp.p % 2) * sp.Abs(part.base) ** part.exp,
    )


def _each_sign(node: Node) -> list[Node]:
    signs = [part for part in tree.walk(node) if isinstance(part, tree.PlusMinus)]
    if len(signs) > MAX_PLUS_MINUS:
        raise TooBig("That has too many ± signs for me.")
    if not signs:
        return [node]
    first = signs[0]
    choices = (tree.substitute(node, {first: arg}) for arg in (first.arg, tree.Neg(first.arg)))
    return [variant for choice in choices for variant in _each_sign(choice)]


class _Meaning:
    def __init__(self, real: bool) -> None:
        self.real = real

    def of_every_sign(self, node: Node) -> Any:
        if isinstance(node, tree.Logic) or (isinstance(node, tree.Group) and node.kind != "tuple"):
            return self.of(node)
        values = [self.of(variant) for variant in _each_sign(node)]
        if len(values) == 1:
            return values[0]
        return sp.Or(*values) if isinstance(node, tree.Relation) else sp.FiniteSet(*values)

    def of(self, node: Node) -> Any:
        value = self._structure(node)
        if isinstance(value, sp.Rational):
            check_digits(value, MAX_WORKING_DIGITS)
        return sp.nan if isinstance(value, sp.Expr) and value.has(sp.zoo) else value

    def _structure(self, node: Node) -> Any:
        match node:
            case tree.Relation(sides, signs):
                values = [self.of(side) for side in sides]
                links = zip(signs, values, values[1:], strict=False)
                return sp.And(*(COMPARISONS[sign](a, b, evaluate=False) for sign, a, b in links))
            case tree.Logic("and" | "or" as word, parts):
                return (sp.And if word == "and" else sp.Or)(*map(self.of_every_sign, parts))
            case tree.Logic("union", parts):
                return sp.Union(*map(self._set, parts))
            case tree.Logic("in", (element, collection)):
                return sp.Contains(self.of(element), self._set(collection), evaluate=False)
            case tree.Group(kind, items):
                values = [self.of(variant) for item in items for variant in _each_sign(item)]
                return sp.FiniteSet(*values) if kind == "set" else sp.Tuple(*values)
            case tree.Interval(low, high, low_open, high_open):
                return sp.Interval(self.of(low), self.of(high), low_open, high_open)
            case tree.Matrix(rows):
                return sp.ImmutableMatrix([[self.of(entry) for entry in row] for row in rows])
        return self._arithmetic(node)

    def _arithmetic(self, node: Node) -> Any:
        match node:
            case tree.Num(digits):
                if len(digits) > MAX_DIGITS + 1:
                    raise TooBig(TOO_BIG)
                return sp.Rational(Fraction(digits))
            case tree.Var(name):
                return sp.Symbol(name, real=True) if self.real else sp.Symbol(name)
            case tree.Const(name):
                return CONSTANTS[name]
            case tree.Mixed(whole, top, bottom):
                return whole + sp.Rational(top, bottom)
            case tree.Neg(arg):
                return -self._operand(arg)
            case tree.Add(terms):
                return reduce(operator.add, map(self._operand, terms))
            case tree.Mul(factors):
                values = [self._operand(factor) for factor in factors]
                # Taken two at a time, SymPy would multiply the 2 into 2(x + 1)(x + 3).
                has_matrix = any(value.is_Matrix for value in values)
                return reduce(operator.mul, values) if has_matrix else sp.Mul(*values)
            case tree.Div(top, bottom):
                divisor = self.of(bottom)
                return sp.nan if divisor == 0 else self._operand(top) / divisor
            case tree.Pow(base, exponent):
                return power(self._operand(base), self.of(exponent), real=self.real)
            case tree.Call(name, args) if name in FUNCTIONS:
                return FUNCTIONS[name](*map(self._operand, args))
            case tree.Apply():
                return self._own_function(node)
        return self._calculus(node)

    def _calculus(self, node: Node) -> Any:
        match node:
            case tree.Derivative(tree.Var(name) as body, variable, order) if body != variable:
                x = self.of(variable)
                return sp.Derivative(self._function(name)(x), (x, order))
            case tree.Derivative(body, variable, order):
                return sp.Derivative(self.of(body), (self.of(variable), order))
            case tree.Integral(body, variable, low, high):
                ends = (self.of(low), self.of(high)) if low and high else ()
                return sp.Integral(self.of(body), (self.of(variable), *ends))
            case tree.Between(body, variable, low, high):
                return self._at_end(body, variable, high, "-") - self._at_end(
                    body, variable, low, "+"
                )
            case tree.Limit(body, variable, point, side):
                return sp.Limit(self.of(body), self.of(variable), self.of(point), side)
            case tree.Sum(body, variable, low, high):
                return sp.Sum(self.of(body), (self.of(variable), self.of(low), self.of(high)))
        raise CannotSolve("I can't work with that notation.")

    def _at_end(self, body: Node, variable: tree.Var, end: Node, side: str) -> sp.Expr:
        """Evaluate at one limit of integration, approaching it if it cannot be put in."""
        point = self.of(end)
        value = self.of(tree.substitute(body, {variable: end})) if point.is_finite else sp.nan
        if value is sp.nan:
            return sp.limit(self.of(body), self.of(variable), point, side)
        return value

    def _own_function(self, node: tree.Apply) -> sp.Expr:
        function = self._function(f"{node.name}_inverse" if node.inverse else node.name)
        args = [self.of(arg) for arg in node.args]
        if not node.primes:
            return function(*args)
        x = args[0] if args[0].is_Symbol else sp.Dummy("x")
        return sp.Derivative(function(x), (x, node.primes)).subs(x, args[0])

    def _function(self, name: str) -> Any:
        return sp.Function(name, real=True) if self.real else sp.Function(name)

    def _operand(self, node: Node) -> Any:
        value = self.of(node)
        return sp.ImmutableMatrix(value.args) if isinstance(value, sp.Tuple) else value

    def _set(self, node: Node) -> sp.Set:
        value = self.of(node)
        return sp.Interval.open(*value) if isinstance(value, sp.Tuple) else value
