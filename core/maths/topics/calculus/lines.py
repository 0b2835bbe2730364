"""Build the lines of working, and the words that go with them."""

import itertools
from collections import Counter

import sympy as sp

from core.maths.build import terms_of
from core.maths.notation import plain
from core.maths.steps import Claim, Rule, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.calculus.reals import with_bars, with_log_abs
from core.maths.tree import Node, equation

TIDYING_SECONDS = 0.5
WORTH_CHANGING = 2  # how much shorter another form must be


def value_of(node: Node) -> sp.Expr:
    """Give the exact value of a line."""
    return with_log_abs(to_sympy(node))


def written(value: sp.Expr) -> Node:
    """Write a value as a line."""
    return from_sympy(with_bars(value))


def words(template: str, *values: sp.Expr | Node) -> str:
    """Fill each {} with maths in plain text."""
    return template.format(*(plain(v if isinstance(v, Node) else written(v)) for v in values))


def fact(rule: Rule, say: str, left: Node, right: Node) -> Step:
    """Build the step that states left = right."""
    return Step(rule, say, left, equation(left, right), Claim.FACT)


def neatest(value: sp.Expr) -> sp.Expr:
    """Give the shortest of a value's usual forms; a polynomial multiplied out stays so."""
    if value.is_polynomial() and not any(part.is_Add for part in _inside_terms(value)):
        return value
    forms = [value]
    for rewrite in (_multiplied_out, _common_factors_out, _one_fraction):
        form = attempt(TIDYING_SECONDS, rewrite, value)
        forms += [] if form is None else [form]
    return min(forms, key=lambda form: size(form) + (form != value) * WORTH_CHANGING)


def size(value: sp.Expr) -> int:
    """Measure how much there is to write."""
    parts = [part for part in sp.preorder_traversal(value) if part != -1]
    return len(parts) + sum(part.is_Rational and not part.is_Integer for part in parts)


def _inside_terms(value: sp.Expr) -> list[sp.Expr]:
    return [part for term in sp.Add.make_args(value) for part in sp.preorder_traversal(term)]


def _multiplied_out(value: sp.Expr) -> sp.Expr:
    return sp.powsimp(distributed(value), combine="exp")


def _common_factors_out(value: sp.Expr) -> sp.Expr:
    """Take out what the terms share, and collect what is left in the bracket."""
    factors = sp.Mul.make_args(sp.factor_terms(value))
    return sp.Mul(*(min(f, sp.expand(f), key=size) if f.is_Add else f for f in factors))


def _one_fraction(value: sp.Expr) -> sp.Expr:
    return _common_factors_out(sp.together(value)) if value.has(sp.Function) else sp.factor(value)


def exact(value: sp.Expr) -> sp.Expr:
    """Give the shortest form of a result that may hold logarithms and surds."""
    if not value.is_finite:
        return value
    opened = sp.expand(value)
    forms = [value, opened, sp.expand_log(opened, factor=True)]
    forms += filter(None, [attempt(TIDYING_SECONDS, sp.simplify, opened)])
    return min((form for form in forms if not _has_long_number(form)), key=size, default=value)


def _has_long_number(value: sp.Expr) -> bool:
    """Spot ln 65536, into which SymPy turns 16 ln 2."""
    return any(abs(n.p) > 999 for log in value.atoms(sp.log) for n in log.atoms(sp.Rational))


def distributed(value: sp.Expr) -> sp.Expr:
    """Multiply out brackets, but not those under a fraction bar, a power or a function."""
    if value.is_Add:
        return sp.Add(*map(distributed, value.args))
    if not value.is_Mul:
        return value
    choices = (sp.Add.make_args(distributed(factor)) for factor in value.args)
    return sp.Add(*(sp.Mul(*terms) for terms in itertools.product(*choices)))


def same_terms(one: Node, other: Node) -> bool:
    """Tell whether two lines differ only in the order of their terms."""
    return Counter(terms_of(one)) == Counter(terms_of(other))
