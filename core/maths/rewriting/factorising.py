"""Factorise a line one technique at a time."""

from functools import lru_cache

import sympy as sp

from core.maths.build import base_and_index, raised, value_of
from core.maths.errors import CannotSolve
from core.maths.rewriting import rules
from core.maths.rewriting.driver import MAX_STEPS
from core.maths.rewriting.patterns import TECHNIQUES
from core.maths.rewriting.terms import Term
from core.maths.steps import Claim, Trail
from core.maths.symbolic import from_sympy
from core.maths.symbolic.sizes import check_expansion
from core.maths.tree import Add, Node, Pow

MAX_DEGREE = 120


@lru_cache(maxsize=256)
def fully_factorised(node: Node) -> Node:
    """Factorise over the rationals at one go. A sum that has no factors comes back unchanged."""
    value = value_of(node)
    if any(p.exp.is_Rational and abs(p.exp.p) > MAX_DEGREE for p in value.atoms(sp.Pow)):
        raise CannotSolve("That polynomial's degree is too high for me to factorise.")
    check_expansion(value)
    top, bottom = (_factors(side) for side in sp.fraction(sp.together(value)))
    form = (top / bottom).node()
    return node if isinstance(form, Add) and isinstance(node, Add) else form


def _factors(value: sp.Expr) -> Term:
    try:
        coefficient, factors = sp.factor_list(value)
    except sp.PolynomialError:
        return Term.of(from_sympy(sp.factor(value)))
    term = Term.of(from_sympy(coefficient))
    for factor, count in factors:
        term *= Term.of(raised(from_sympy(factor), from_sympy(count)))
    return term.combined()


def factorising(node: Node) -> Trail:
    """Factorise as far as the school techniques go, which may be short of the whole way."""
    trail = Trail(node)
    while len(trail.steps) < MAX_STEPS and _factorise_a_bracket(trail):
        pass
    joined = Term.of(trail.line).combined()
    if len(joined.factors) < len(Term.of(trail.line).factors):
        trail.go(rules.INDEX_LAWS, "Combine the repeated factors", joined.node(), Claim.EQUAL)
    return trail


def _factorise_a_bracket(trail: Trail) -> bool:
    term = Term.of(trail.line)
    for factor in term.factors:
        bracket = base_and_index(factor)[0]
        if not isinstance(bracket, Add):
            continue
        if isinstance(factor, Pow) and not value_of(factor.exponent).is_Integer:
            continue
        if steps := next(filter(None, (technique(bracket) for technique in TECHNIQUES)), None):
            for step in steps:
                if step.claim is Claim.FACT:
                    trail.note(step.rule, step.say, step.after)
                else:
                    line = _with_factor(term, factor, step.after)
                    trail.go(step.rule, step.say, line, step.claim, step.detail)
            return True
    return False


def _with_factor(term: Term, old: Node, new: Node) -> Node:
    """Put a bracket's new form into the product, under the power that the bracket had."""
    index = base_and_index(old)[1]
    count, form = int(value_of(index)), Term.of(new)
    powers = [(*base_and_index(factor), side) for factor, side in form.placed]
    placed = [(raised(base, from_sympy(value_of(i) * count)), side) for base, i, side in powers]
    form = Term(form.coefficient**count, decimal=form.decimal).with_factors(placed)
    return term.with_factors(
        [(form.node() if factor == old else factor, side) for factor, side in term.placed]
    ).node()
