"""Every number at which an algebraic expression could be zero. A few too many does no harm."""

from fractions import Fraction
from functools import lru_cache

import mpmath
import sympy as sp
from sympy.solvers.solvers import unrad

from core.maths.numeric import Scalar

DIGITS = 70
MAX_DEGREE = 40


def as_scalar(value: sp.Expr) -> Scalar:
    """Turn SymPy's number into one that the evaluator takes."""
    if value.is_Rational:
        return Fraction(value.p, value.q)
    with mpmath.workdps(DIGITS):
        real, imaginary = (mpmath.mpf(part) for part in value.evalf(DIGITS).as_real_imag())
        is_real = abs(imaginary) <= abs(real) / 10 ** (DIGITS - 10)
        return real if is_real else mpmath.mpc(real, imaginary)


def polynomials(expression: sp.Expr) -> list[sp.Expr] | None:
    """Clear fractions, modulus signs and roots, keeping every zero; None if it is not algebraic."""
    if not expression.free_symbols:
        return []
    if isinstance(expression, sp.Abs):
        return polynomials(expression.args[0])
    if expression.is_Pow or isinstance(expression, sp.exp):
        base, exponent = expression.as_base_exp()
        return [] if exponent.is_negative else polynomials(base)
    if expression.is_Mul:
        return _of_each(expression.args)
    if bars := [part for part in expression.atoms(sp.Abs) if part.free_symbols]:
        bar = min(bars, key=sp.default_sort_key)
        inside = bar.args[0]
        return _of_each([inside, *(expression.xreplace({bar: s * inside}) for s in (1, -1))])
    top = sp.factor_terms(expression.as_numer_denom()[0])
    if top.is_Mul and sum(bool(factor.free_symbols) for factor in top.args) > 1:
        return _of_each(top.args)
    if any(power.exp.is_Rational and power.exp.p > MAX_DEGREE for power in top.atoms(sp.Pow)):
        return None
    if top.is_polynomial(*top.free_symbols):
        return [top]
    return _without_roots(top)


def _of_each(expressions: list[sp.Expr]) -> list[sp.Expr] | None:
    found = []
    for expression in expressions:
        if (part := polynomials(expression)) is None:
            return None
        found += part
    return found


def _without_roots(expression: sp.Expr) -> list[sp.Expr] | None:
    symbols = expression.free_symbols
    if not expression.is_algebraic_expr(*symbols):
        return None
    try:
        cleared, changes = unrad(expression, *symbols) or (None, None)
    except (NotImplementedError, ValueError):
        return None
    if cleared is None or changes or cleared == 0 or not cleared.is_polynomial(*symbols):
        return None
    return [cleared]


@lru_cache(maxsize=64)
def zeros(expression: sp.Expr, complex_numbers: bool) -> tuple[Scalar, ...] | None:
    """List the possible zeros of an expression in one unknown; None if algebra cannot."""
    factors = polynomials(expression)
    if factors is None and not complex_numbers:
        factors = _inverted(expression)
    if factors is None:
        return None
    found: list[sp.Expr] = []
    for factor in factors:
        if not factor.free_symbols:
            continue
        polynomial = sp.Poly(factor, *factor.free_symbols)
        if polynomial.degree() < 1:
            continue
        if (roots := _roots(polynomial)) is None:
            return None
        found += roots
    values = map(as_scalar, found)
    return tuple(v for v in values if complex_numbers or not isinstance(v, mpmath.mpc))


def _inverted(expression: sp.Expr) -> list[sp.Expr] | None:
    """Undo the one logarithm or exponential that holds the unknown: 2^x - 5 is x - log₂ 5."""
    unknown = sp.Dummy(real=True)
    kernels = [part for part in expression.atoms(sp.log, sp.exp, sp.Pow) if _is_kernel(part)]
    if len(kernels) != 1:
        return None
    (kernel,) = kernels
    outer = expression.xreplace({kernel: unknown})
    if outer.free_symbols != {unknown} or not outer.is_polynomial(unknown):
        return None
    if (roots := _roots(sp.Poly(outer, unknown))) is None:
        return None
    if isinstance(kernel, sp.log):
        return _of_each([kernel.args[0] - sp.exp(root) for root in roots if root.is_real])
    base, exponent = kernel.as_base_exp()
    return _of_each([exponent - sp.log(r) / sp.log(base) for r in roots if r.is_positive])


def _is_kernel(part: sp.Expr) -> bool:
    if isinstance(part, sp.log):
        return bool(part.free_symbols)
    base, exponent = part.as_base_exp()
    return bool(base.is_number and base.is_positive and exponent.free_symbols)


def _roots(polynomial: sp.Poly) -> list[sp.Expr] | None:
    if polynomial.degree() > 2 * MAX_DEGREE:
        return None
    if not (polynomial.domain.is_ZZ or polynomial.domain.is_QQ):
        roots = sp.roots(polynomial, cubics=False, quartics=False, multiple=True)
        return roots if len(roots) == polynomial.degree() else None
    found = []
    for factor, _ in polynomial.factor_list()[1]:
        if factor.degree() == 1:
            found.append(-factor.nth(0) / factor.nth(1))
        else:
            found += factor.nroots(DIGITS, maxsteps=500)
    return found
