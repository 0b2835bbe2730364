"""The standard integrals, each of x or of ax + b."""

from collections.abc import Iterator

import sympy as sp

from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.moves import Move, gradient, square_form
from core.maths.topics.calculus.lines import words, written
from core.maths.topics.calculus.reals import LogAbs
from core.maths.tree import Integral, Var

T = sp.Dummy("t", real=True)
STANDARD_INTEGRALS = {
    sp.exp(T): sp.exp(T),
    sp.sin(T): -sp.cos(T),
    sp.cos(T): sp.sin(T),
    sp.tan(T): -LogAbs(sp.cos(T)),
    sp.cot(T): LogAbs(sp.sin(T)),
    sp.sec(T): LogAbs(sp.sec(T) + sp.tan(T)),
    sp.csc(T): -LogAbs(sp.csc(T) + sp.cot(T)),
    sp.sec(T) ** 2: sp.tan(T),
    sp.csc(T) ** 2: -sp.cot(T),
    sp.sec(T) * sp.tan(T): sp.sec(T),
    sp.csc(T) * sp.cot(T): -sp.csc(T),
    sp.sinh(T): sp.cosh(T),
    sp.cosh(T): sp.sinh(T),
    sp.tanh(T): sp.log(sp.cosh(T)),
    sp.coth(T): LogAbs(sp.sinh(T)),
    sp.sech(T): sp.atan(sp.sinh(T)),
    sp.sech(T) ** 2: sp.tanh(T),
    sp.csch(T) ** 2: -sp.coth(T),
    sp.sech(T) * sp.tanh(T): -sp.sech(T),
    sp.csch(T) * sp.coth(T): -sp.csch(T),
}


def look_up(f: sp.Expr, x: sp.Symbol) -> Move | None:
    """Integrate in one move, if f (with no constant factor) is a standard form."""
    return next((move for form in _FORMS for move in form(f, x)), None)


def _constant(f: sp.Expr, x: sp.Symbol) -> Iterator[Move]:
    if not f.has(x):
        yield Move(rules.POWER, "A constant integrates to that constant times {}", (x,), f * x)


def _power(f: sp.Expr, x: sp.Symbol) -> Iterator[Move]:
    base, n = f.as_base_exp()
    if n.has(x) or (rate := gradient(base, x)) is None:
        return
    if n == -1:
        yield _standard("A reciprocal integrates to a logarithm", LogAbs(base), rate)
    else:
        say = "Use the power rule: raise the power by 1, then divide by the new power"
        found = sp.Mul(base ** (n + 1), 1 / (n + 1), 1 / rate)
        yield Move(rules.POWER, say + ("" if rate == 1 else " and by {}"), (rate,), found)


def _exponential(f: sp.Expr, x: sp.Symbol) -> Iterator[Move]:
    base, exponent = f.as_base_exp()
    if base != sp.E and not base.has(x) and (rate := gradient(exponent, x)) is not None:
        say = "An exponential integrates to itself over the logarithm of its base"
        yield _standard(say, f / sp.log(base), rate)


def _function(f: sp.Expr, x: sp.Symbol) -> Iterator[Move]:
    for inside in {call.args[0] for call in f.atoms(sp.Function)}:
        found = STANDARD_INTEGRALS.get(f.xreplace({inside: T}))
        if found is not None and (rate := gradient(inside, x)) is not None:
            basic = Integral(written(f.xreplace({inside: x})), Var(x.name))
            say = words("Use {} = {}", basic, found.xreplace({T: x}))
            yield _standard(say, found.xreplace({T: inside}), rate)


def _quadratic(f: sp.Expr, x: sp.Symbol) -> Iterator[Move]:
    base, n = f.as_base_exp()
    form = square_form(base, x) if n in (-1, -sp.S.Half) else None
    if form is None:
        return
    a, inside, k = form
    if a.is_positive is None or not (k.is_nonnegative or k.is_nonpositive):
        return
    p, q, rate = sp.sqrt(abs(a)), sp.sqrt(abs(k)), gradient(inside, x)
    ratio = sp.factor_terms(sp.together(sp.expand(p * inside / q)))
    if n == -1 and (a * k).is_nonnegative:
        say, found = "an inverse tangent", sp.sign(a) * sp.atan(ratio) / (p * q)
    elif n == -1 and not (p / q).is_rational:
        quotient = sp.together((p * inside - q) / (p * inside + q))
        say, found = "a logarithm", sp.sign(a) * LogAbs(quotient) / (2 * p * q)
    elif n != -1 and a.is_positive:
        say, found = "a logarithm", LogAbs(p * inside + sp.sqrt(base)) / p
    elif n != -1 and k.is_nonnegative:
        say, found = "an inverse sine", sp.asin(ratio) / p
    else:
        return
    yield _standard(f"This is the standard integral that gives {say}", found, rate)


def _standard(say: str, found: sp.Expr, rate: sp.Expr) -> Move:
    say += "" if rate == 1 else ", and divide by {}"
    return Move(rules.STANDARD, say, (rate,), found / rate)


_FORMS = (_constant, _power, _exponential, _function, _quadratic)
