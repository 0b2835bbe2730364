"""From a SymPy value to maths in the order and form that a teacher writes."""

from fractions import Fraction
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.core.relational import Relational

from core.maths import tree
from core.maths.errors import CannotSolve
from core.maths.symbolic.functions import SAME_BOTH_WAYS
from core.maths.symbolic.order import ordered_factors, ordered_members, ordered_terms
from core.maths.symbolic.sizes import check_digits
from core.maths.tree import Node

CONSTANTS: dict[Any, Node] = {
    sp.pi: tree.Const("pi"),
    sp.E: tree.Const("e"),
    sp.I: tree.Const("i"),
    sp.oo: tree.Const("oo"),
    -sp.oo: tree.Neg(tree.Const("oo")),
    sp.nan: tree.Const("undefined"),
    sp.zoo: tree.Const("undefined"),
    sp.true: tree.Const("true"),
    sp.false: tree.Const("false"),
    sp.S.Reals: tree.Const("reals"),
    sp.S.Integers: tree.Const("integers"),
    sp.S.EmptySet: tree.Group("set", ()),
}
FUNCTION_NAMES = {function: name for name, function in SAME_BOTH_WAYS.items()}
NO_NOTATION = "The answer needs notation that I can't write."


def from_sympy(value: Any) -> Node:
    """Write a value down. A periodic set becomes the list `π/6 + 2πn, …, n ∈ ℤ`."""
    if isinstance(value, sp.MatrixBase):
        return tree.Matrix(tuple(_each(row) for row in value.tolist()))
    value = sp.true if value is True else sp.false if value is False else value
    value = sp.Rational(value) if isinstance(value, int | Fraction) else value
    if value in CONSTANTS:
        return CONSTANTS[value]
    if isinstance(value, sp.Expr):
        return _expression(value)
    if isinstance(value, sp.Set):
        return _set(value)
    if isinstance(value, sp.Tuple | tuple):
        return tree.Group("tuple", _each(value))
    return _statement(value)


def _each(values: Any) -> tuple[Node, ...]:
    return tuple(map(from_sympy, values))


def _expression(value: sp.Expr) -> Node:
    if value.is_Number:
        return tree.Neg(_number(-value)) if value < 0 else _number(value)
    if value.is_Symbol:
        return tree.Var(value.name)
    if value.is_Add:
        return tree.Add(_each(ordered_terms(value)))
    if value.is_Mul or _belongs_below(value):
        return _product(value)
    if value.is_Pow or isinstance(value, sp.exp):
        return _power(*(value.args if value.is_Pow else (sp.E, value.exp)))
    if value.func in FUNCTION_NAMES:
        return tree.Call(FUNCTION_NAMES[value.func], _each(value.args))
    if isinstance(value, AppliedUndef):
        name = value.name.removesuffix("_inverse")
        return tree.Apply(name, _each(value.args), inverse=name != value.name)
    return _calculus(value)


def _number(value: sp.Number) -> Node:
    if value.is_Float:
        text = sp.sstr(value, full_prec=False, min=-sp.oo, max=sp.oo)
        return tree.Num(text.removesuffix(".0"))
    check_digits(value)
    top = tree.Num(str(value.p))
    return top if value.q == 1 else tree.Div(top, tree.Num(str(value.q)))


def _power(base: sp.Expr, exponent: sp.Expr) -> Node:
    if exponent == sp.S.Half:
        return tree.Call("sqrt", (from_sympy(base),))
    if exponent.is_Rational and exponent.p == 1 and base != sp.E:
        return tree.Call("root", _each((base, exponent.q)))
    return tree.Pow(from_sympy(base), from_sympy(exponent))


def _belongs_below(factor: sp.Expr) -> bool:
    return bool(factor.is_Pow and factor.exp.is_Number and factor.exp < 0)


def _product(value: sp.Expr) -> Node:
    factors = _flat_factors(value)
    coefficient = sp.Mul(*(factor for factor in factors if factor.is_Number))
    others = [factor for factor in factors if not factor.is_Number]
    top, bottom = abs(coefficient).as_numer_denom()
    above = ordered_factors([top, *(f for f in others if not _belongs_below(f))])
    below = ordered_factors([bottom, *(f.base**-f.exp for f in others if _belongs_below(f))])
    written = _fraction(above, below)
    return tree.Neg(written) if coefficient < 0 else written


def _flat_factors(value: sp.Expr) -> list[sp.Expr]:
    return [f for arg in value.args for f in _flat_factors(arg)] if value.is_Mul else [value]


def _fraction(above: list[sp.Expr], below: list[sp.Expr]) -> Node:
    top, bottom = list(_each(above)), list(_each(below))
    logs = [factor for factor in above if isinstance(factor, sp.log)]
    bases = [factor for factor in below if isinstance(factor, sp.log) and factor.is_number]
    # SymPy keeps a logarithm to another base as ln x / ln 2.
    if len(logs) == len(bases) == 1 and (logs[0].free_symbols or bases[0].args[0] == 10):
        top[above.index(logs[0])] = tree.Call("log", _each((*logs[0].args, *bases[0].args)))
        del bottom[below.index(bases[0])]
    return tree.Div(_joined(top), _joined(bottom)) if bottom else _joined(top)


def _joined(factors: list[Node]) -> Node:
    if len(factors) < 2:
        return factors[0] if factors else tree.Num("1")
    later = (f.base if isinstance(f, tree.Pow) else f for f in factors[1:])
    return tree.Mul(tuple(factors), explicit=any(isinstance(f, tree.Num) for f in later))


def _calculus(value: sp.Expr) -> Node:
    if isinstance(value, sp.Limit):
        body, variable, point, side = value.args
        sides: Any = "+-" if point.is_infinite else side.name
        return tree.Limit(from_sympy(body), tree.Var(variable.name), from_sympy(point), sides)
    if isinstance(value, sp.Derivative):
        own = isinstance(value.expr, AppliedUndef) and value.expr.args == value.variables[:1]
        node = tree.Var(value.expr.name) if own else from_sympy(value.expr)
        for variable, order in value.variable_count:
            node = tree.Derivative(node, tree.Var(variable.name), int(order))
        return node
    if isinstance(value, sp.Integral | sp.Sum):
        kind = tree.Sum if isinstance(value, sp.Sum) else tree.Integral
        node = from_sympy(value.function)
        for variable, *ends in value.limits:
            node = kind(node, tree.Var(variable.name), *_each(ends))
        return node
    raise CannotSolve(NO_NOTATION)


def _set(value: sp.Set) -> Node:
    if isinstance(value, sp.FiniteSet):
        return tree.Group("set", _each(ordered_members(value)))
    if isinstance(value, sp.Interval):
        low, high = _each((value.start, value.end))
        return tree.Interval(low, high, bool(value.left_open), bool(value.right_open))
    parts = value.args if isinstance(value, sp.Union) else (value,)
    if all(isinstance(p, sp.ImageSet) and p.base_sets == (sp.S.Integers,) for p in parts):
        n = sp.Symbol("n", integer=True)
        families = sorted(parts, key=lambda part: sp.default_sort_key(part.lamda(0).evalf()))
        whole = tree.Logic("in", (tree.Var("n"), tree.Const("integers")))
        return tree.Group("list", (*_each(part.lamda(n) for part in families), whole))
    if isinstance(value, sp.Union):
        return tree.Logic("union", _each(ordered_members(parts)))
    raise CannotSolve(NO_NOTATION)


def _statement(value: Any) -> Node:
    if isinstance(value, Relational):
        sign: tree.Comparison = "=" if value.rel_op == "==" else value.rel_op
        return tree.Relation(_each(value.args), (sign,))
    if isinstance(value, sp.Contains):
        return tree.Logic("in", _each(value.args))
    if isinstance(value, sp.And):
        return _chain(value) or tree.Logic("and", _each(value.args))
    if isinstance(value, sp.Or):
        return tree.Logic("or", _each(value.args))
    raise CannotSolve(NO_NOTATION)


def _chain(both: sp.And) -> Node | None:
    """Join 1 < x and x ≤ 3 into 1 < x ≤ 3."""
    if len(both.args) != 2 or not all(hasattr(part, "lts") for part in both.args):
        return None
    for first, second in (both.args, both.args[::-1]):
        if first.gts == second.lts and first.gts.free_symbols:
            signs = tuple(part.rel_op.replace(">", "<") for part in (first, second))
            return tree.Relation(_each((first.lts, first.gts, second.gts)), signs)
    return None
