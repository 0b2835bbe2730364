"""Find an antiderivative that is real, tidy and confirmed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

import sympy as sp

from core.maths.build import product_with_signs, terms_of, total
from core.maths.steps import Claim, Step, Trail
from core.maths.topics.calculus.confirming import Parameters, is_antiderivative
from core.maths.topics.calculus.integrals import parts, substitution
from core.maths.topics.calculus.integrals.moves import Plan, scaled
from core.maths.topics.calculus.integrals.search import Method, Route, Search, split_constant
from core.maths.topics.calculus.integrals.telling import tell
from core.maths.topics.calculus.integrals.tidying import tidied
from core.maths.topics.calculus.lines import same_terms, value_of, written
from core.maths.topics.calculus.reals import DERIVATIVES, LogAbs, with_bars
from core.maths.topics.calculus.rules import REWRITE, TIDY
from core.maths.tree import Call, Const, Integral, Node, Pow, Var, walk

MOST_PLANS = 4
ASKED_FIRST: dict[str | None, Sequence[Method]] = {
    None: (),
    "substitution": (substitution.to_standard, substitution.to_simpler),
    "by_parts": (parts.by_parts,),
}


@dataclass(frozen=True)
class Antiderivative:
    value: sp.Expr
    steps: tuple[Step, ...]  # from the indefinite integral to the value, if there is a method


def by_method(question: Integral, parameters: Parameters) -> Antiderivative | None:
    """Search for a textbook method whose result differentiates back to the integrand."""
    f, x = parameters.value(question.body), parameters.value(question.variable)
    constant, rest = split_constant(f, x)
    route = Route(frozenset(symbol.name for symbol in f.free_symbols | {x}))
    plans = Search().plans(rest, x, route, ASKED_FIRST[parameters.task.method])
    for plan in islice(plans, MOST_PLANS):
        value = tidied(scaled(constant, plan.value), x)
        if _is_right(value, question, parameters):
            return Antiderivative(value, _steps(question, constant, plan, value))
    return None


def by_sympy(question: Integral, parameters: Parameters) -> Antiderivative | None:
    """Ask SymPy, which shows no method, and keep its result only if it is real and elementary."""
    f, x = parameters.value(question.body), parameters.value(question.variable)
    value = sp.integrate(with_bars(f), x, conds="none")
    is_elementary = all(call.func in DERIVATIVES for call in value.atoms(sp.Function))
    if not is_elementary or value.has(sp.Integral, sp.I, sp.RootSum):
        return None
    new_logs = {log: LogAbs(*log.args) for log in value.atoms(sp.log) - f.atoms(sp.log)}
    value = tidied(value.xreplace(new_logs), x)
    return Antiderivative(value, ()) if _is_right(value, question, parameters) else None


def _is_right(value: sp.Expr, question: Integral, parameters: Parameters) -> bool:
    if value.has(sp.nan, sp.zoo, sp.I):
        return False
    conditions = (*parameters.task.conditions, *parameters.compared_with_zero(">"))
    return bool(is_antiderivative(written(value), question.body, question.variable, conditions))


def _steps(question: Integral, constant: sp.Expr, plan: Plan, value: sp.Expr) -> tuple[Step, ...]:
    trail = Trail(Integral(question.body, question.variable))
    as_read = Integral(_with_powers(question.body, plan.x), question.variable)
    if _shape(as_read.body) != _shape(question.body):
        trail.go(REWRITE, "Rewrite the integrand", as_read, Claim.ANTIDERIVATIVE)
    tell(trail, plan, constant)
    if same_terms(trail.line, written(value)):
        return (*trail.steps[:-1], replace(trail.steps[-1], after=written(value)))
    trail.go(TIDY, "Simplify", written(value), Claim.ANTIDERIVATIVE)
    return tuple(trail.steps)


def _with_powers(body: Node, x: sp.Symbol) -> Node:
    """Write roots and reciprocals of x as powers, ready for the power rule."""

    def term_as_power(term: sp.Expr) -> Node:
        times, n = term.as_coeff_exponent(x)
        if times.has(x) or n in (0, 1, -1):
            return written(term)
        return product_with_signs(written(times), Pow(Var(x.name), written(n)))

    return total(term_as_power(value_of(term)) for term in terms_of(body))


def _shape(line: Node) -> list[str]:
    """List the functions and powers in a line, which mere reordering leaves alone."""
    calls = [part.name for part in walk(line) if isinstance(part, Call) and part.name != "exp"]
    exponents = [p.exponent for p in walk(line) if isinstance(p, Pow) and p.base != Const("e")]
    return sorted(calls + [str(value_of(exponent)) for exponent in exponents])
