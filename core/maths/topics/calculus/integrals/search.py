"""Search for a way to integrate, trying the methods in the order that a teacher would."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import sympy as sp

from core.maths.topics.calculus.attempts import GIVES_UP
from core.maths.topics.calculus.integrals import (
    algebra,
    angles,
    parts,
    rules,
    substitution,
    trigonometry,
)
from core.maths.topics.calculus.integrals.moves import Move, Plan, Problem, scaled
from core.maths.topics.calculus.integrals.table import look_up

Method = Callable[[Problem], Iterator[Move]]

METHODS: tuple[Method, ...] = (
    algebra.term_by_term,
    algebra.combine_powers,
    substitution.to_standard,
    algebra.multiply_out_to_standard,
    algebra.rationalise,
    trigonometry.powers,
    trigonometry.product_to_sum,
    substitution.to_simpler,
    algebra.rational,
    algebra.quadratic_below,
    parts.by_parts,
    parts.reverse_product_rule,
    algebra.take_sign_outside,
    trigonometry.simplify_trig,
    trigonometry.conjugate,
    trigonometry.conjugate_under_root,
    algebra.complete_square,
    angles.trig_substitution,
    angles.by_symmetry,
    algebra.multiply_out,
    angles.half_angle,
    parts.by_any_parts,
    substitution.to_anything,
    algebra.hyperbolic,
    algebra.factorise,
)
MAX_DEPTH = 16
MAX_SUBSTITUTIONS = 3
ANY_LETTER = sp.Dummy("x")


@dataclass(frozen=True)
class Route:
    """How the search came to an integral."""

    letters: frozenset[str]
    visited: frozenset[sp.Expr] = frozenset()
    substitutions: int = 0
    # For each integral I that led here by parts alone: I = found + times × this one.
    equations: tuple[tuple[sp.Expr, sp.Expr, sp.Expr], ...] = ()


@dataclass
class Search:
    """One search, which remembers its dead ends."""

    dead_ends: set[sp.Expr] = field(default_factory=set)

    def plans(
        self, f: sp.Expr, x: sp.Symbol, route: Route, first: Sequence[Method] = ()
    ) -> Iterator[Plan]:
        """Yield ways to integrate f, which has no constant factor. The best comes first."""
        if move := look_up(f, x) or _returned(f, route):
            yield Plan(f, x, move, (), move.found)
            return
        key = f.xreplace({x: ANY_LETTER})
        if key in route.visited or key in self.dead_ends or len(route.visited) > MAX_DEPTH:
            return
        route = replace(route, visited=route.visited | {key})
        aside = replace(route, equations=())
        problem = Problem(f, x, route.letters, partial(self._antiderivative, x=x, route=aside))
        tried = set()
        for move in _moves(problem, (*first, *METHODS)):
            if move.rest not in tried and (plan := self._follow(problem, move, route)):
                yield plan
            tried.add(move.rest)
        self.dead_ends.add(key)

    def _follow(self, problem: Problem, move: Move, route: Route) -> Plan | None:
        x = move.change.variable if move.change else problem.x
        constant, rest = split_constant(move.rest, x)
        is_split = move.rule == rules.TERM_BY_TERM
        terms = [split_constant(t, x) for t in move.rest.args] if is_split else [(constant, rest)]
        route = _onward(route, problem.f, move, constant)
        if route.substitutions > MAX_SUBSTITUTIONS:
            return None
        found = []
        for times, term in terms if move.rest != 0 else ():
            if (plan := next(self.plans(term, x, route), None)) is None:
                return None
            found.append((times, plan))
        value = sp.Add(*(scaled(times, plan.value) for times, plan in found))
        value = move.found + (move.change.back(value) if move.change else value)
        return Plan(problem.f, problem.x, move, tuple(found), value)

    def _antiderivative(self, f: sp.Expr, x: sp.Symbol, route: Route) -> sp.Expr | None:
        constant, rest = split_constant(f, x)
        plan = next(self.plans(rest, x, route), None)
        return None if plan is None else scaled(constant, plan.value)


def split_constant(f: sp.Expr, x: sp.Symbol) -> tuple[sp.Expr, sp.Expr]:
    """Separate a constant factor from the rest."""
    return f.as_independent(x, as_Add=False) if f != 0 else (f, sp.S.One)


def _moves(problem: Problem, methods: Sequence[Method]) -> Iterator[Move]:
    for method in methods:
        try:
            yield from method(problem)
        except GIVES_UP:
            continue


def _onward(route: Route, f: sp.Expr, move: Move, constant: sp.Expr) -> Route:
    if move.change:
        letters = route.letters | {move.change.variable.name}
        return Route(letters, route.visited, route.substitutions + 1)
    if move.rule != rules.PARTS:
        return replace(route, equations=())
    known = (*route.equations, (f, sp.S.Zero, sp.S.One))
    equations = tuple((g, found + k * move.found, k * constant) for g, found, k in known)
    return replace(route, equations=equations)


def _returned(f: sp.Expr, route: Route) -> Move | None:
    """Solve I = found + kI, if integrating by parts has led back to where it began."""
    for g, found, k in route.equations:
        if g == f and k != 1:
            say = "The integral I that we began with is back: I = {}. Solve this for I"
            line = found + k * sp.Symbol("I")
            return Move(rules.RETURNS, say, (line,), scaled(1 / sp.factor(1 - k), found))
    return None
