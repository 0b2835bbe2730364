"""Real-valued functions, their derivatives and their values, as a textbook has them."""

from collections.abc import Callable, Mapping
from typing import Any

import sympy as sp

from core.maths.symbolic.functions import power


class LogAbs(sp.Function):
    """ln|u|, kept whole because SymPy splits |u| into real and imaginary parts."""

    @classmethod
    def eval(cls, u: sp.Expr) -> sp.Expr | None:
        if u.is_number:
            return sp.log(abs(u))
        if never_negative(u):
            return sp.log(u)
        if never_negative(-u):
            return sp.log(-u)
        return cls(-u) if u.is_Mul and u.could_extract_minus_sign() else None

    def fdiff(self, argindex: int = 1) -> sp.Expr:
        return 1 / self.args[0]

    def _eval_evalf(self, prec: int) -> sp.Expr:
        return sp.log(abs(self.args[0]))._eval_evalf(prec)


DERIVATIVES: dict[Any, Callable[[sp.Expr], sp.Expr]] = {
    sp.exp: sp.exp,
    sp.log: lambda u: 1 / u,
    LogAbs: lambda u: 1 / u,
    sp.Abs: lambda u: u / sp.Abs(u, evaluate=False),
    sp.sin: sp.cos,
    sp.cos: lambda u: -sp.sin(u),
    sp.tan: lambda u: sp.sec(u) ** 2,
    sp.cot: lambda u: -(sp.csc(u) ** 2),
    sp.sec: lambda u: sp.sec(u) * sp.tan(u),
    sp.csc: lambda u: -sp.csc(u) * sp.cot(u),
    sp.asin: lambda u: 1 / sp.sqrt(1 - u**2),
    sp.acos: lambda u: -1 / sp.sqrt(1 - u**2),
    sp.atan: lambda u: 1 / (1 + u**2),
    sp.acot: lambda u: -1 / (1 + u**2),
    sp.asec: lambda u: 1 / (modulus(u) * sp.sqrt(u**2 - 1)),
    sp.acsc: lambda u: -1 / (modulus(u) * sp.sqrt(u**2 - 1)),
    sp.sinh: sp.cosh,
    sp.cosh: sp.sinh,
    sp.tanh: lambda u: sp.sech(u) ** 2,
    sp.coth: lambda u: -(sp.csch(u) ** 2),
    sp.sech: lambda u: -sp.sech(u) * sp.tanh(u),
    sp.csch: lambda u: -sp.csch(u) * sp.coth(u),
    sp.asinh: lambda u: 1 / sp.sqrt(u**2 + 1),
    sp.acosh: lambda u: 1 / sp.sqrt(u**2 - 1),
    sp.atanh: lambda u: 1 / (1 - u**2),
    sp.acoth: lambda u: 1 / (1 - u**2),
    sp.asech: lambda u: -1 / (u * sp.sqrt(1 - u**2)),
    sp.acsch: lambda u: -1 / (modulus(u) * sp.sqrt(u**2 + 1)),
}


def slope(value: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """Differentiate into the textbook's forms: tan gives sec², not 1 + tan²."""
    if not value.has(x):
        return sp.S.Zero
    if value.is_Add:
        return sp.Add(*(slope(term, x) for term in value.args))
    if value.is_Mul:
        first, rest = value.as_two_terms()
        return slope(first, x) * rest + first * slope(rest, x)
    if value.is_Pow and not value.exp.has(x):
        return value.exp * value.base ** (value.exp - 1) * slope(value.base, x)
    if value.func in DERIVATIVES:
        return DERIVATIVES[value.func](value.args[0]) * slope(value.args[0], x)
    return value.diff(x)


def never_negative(value: sp.Expr) -> bool:
    """Tell whether a value is plainly at least 0 wherever it is real."""
    if value.is_nonnegative or isinstance(value, sp.exp | sp.Abs | sp.cosh):
        return True
    if value.is_Pow:
        even = value.exp.is_Rational and (value.exp.p * value.exp.q) % 2 == 0
        return even or never_negative(value.base)
    if (value.is_Add or value.is_Mul) and all(map(never_negative, value.args)):
        return True
    return bool(value.is_Add and (_stays_above_axis(value) or _first_term_wins(value)))


def _stays_above_axis(value: sp.Expr) -> bool:
    """x² + x + 1 and 2 + cos x."""
    waves = value.atoms(sp.sin, sp.cos)
    if len(waves) == 1:
        lowest = value.xreplace({waves.pop(): sp.AccumBounds(-1, 1)})
        return isinstance(lowest, sp.AccumBounds) and bool(lowest.min.is_nonnegative)
    if len(value.free_symbols) != 1 or not value.is_polynomial():
        return False
    polynomial = sp.Poly(value, *value.free_symbols)
    if polynomial.degree() != 2:
        return False
    return bool(polynomial.LC().is_positive and polynomial.discriminant().is_negative)


def _first_term_wins(value: sp.Expr) -> bool:
    """√(x² + 1) + x."""
    return any(
        term.is_Pow and term.exp == sp.S.Half and (term.base - (value - term) ** 2).is_positive
        for term in value.args
    )


def modulus(value: sp.Expr) -> sp.Expr:
    """Put bars round a value, unless it needs none."""
    return value if never_negative(value) else sp.Abs(value, evaluate=value.is_real or False)


def put(value: sp.Expr, values: Mapping[sp.Expr, sp.Expr]) -> sp.Expr:
    """Put values in, keeping odd roots real. The result is nan if any part is undefined."""
    if value in values:
        return values[value]
    if not value.has(*values):
        return value
    args = [put(arg, values) for arg in value.args]
    if sp.nan in args:
        return sp.nan
    result = _real_power(*args) if value.is_Pow else value.func(*args)
    return sp.nan if result.has(sp.zoo, sp.nan) or result.is_extended_real is False else result


def _real_power(base: sp.Expr, exponent: sp.Expr) -> sp.Expr:
    if not (base.has(sp.Float) or exponent.has(sp.Float)):
        return power(base, exponent)
    # A float may be of any size, so only its sign goes through the guarded, exact route.
    if base.is_negative and exponent.is_Rational:
        return power(sp.S.NegativeOne, exponent) * (-base) ** exponent
    return base**exponent


def with_bars(value: sp.Expr) -> sp.Expr:
    """Turn each LogAbs into SymPy's own ln|u|."""
    return value.replace(LogAbs, lambda u: sp.log(sp.Abs(u, evaluate=False)))


def with_log_abs(value: sp.Expr) -> sp.Expr:
    """Turn each ln|u| into a LogAbs."""
    return value.replace(
        lambda part: isinstance(part, sp.log) and isinstance(part.args[0], sp.Abs),
        lambda part: LogAbs(part.args[0].args[0]),
    )


def standard(value: sp.Expr) -> sp.Expr:
    """Give a value in SymPy's own terms, with every symbol plainly real."""
    value = value.xreplace({s: sp.Symbol(s.name, real=True) for s in value.free_symbols})
    return with_bars(value)
