"""Write a plan out as lines of working."""

from collections.abc import Sequence

import sympy as sp

from core.maths.build import product_with_signs, terms_of, total
from core.maths.errors import CannotSolve
from core.maths.steps import Claim, Step, Trail
from core.maths.task import Task
from core.maths.topics.algebra.partial_fractions import partial_fractions
from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.moves import Plan, scaled
from core.maths.topics.calculus.lines import fact, words, written
from core.maths.topics.calculus.rules import INSIDE_FIRST, PARTIAL_FRACTIONS
from core.maths.tree import Integral, Node, Var

Part = tuple[sp.Expr, Plan]  # a constant times an integral


def tell(trail: Trail, plan: Plan, times: sp.Expr = sp.S.One, done: sp.Expr = sp.S.Zero) -> None:
    """Work through a line that stands at: done + times × the plan's integral."""
    move = plan.move
    say = words(move.say, *move.about)
    facts = tuple(fact(move.rule, text, written(a), written(b)) for text, a, b in move.facts)
    if move.rule == PARTIAL_FRACTIONS:
        facts = _finding_the_fractions(plan) or facts
    waiting = _in_written_order([(times * k, part) for k, part in plan.parts])
    if move.rule == rules.TERM_BY_TERM:
        _tell_terms(trail, waiting, done)
    elif move.change:
        ((inner_times, inner),) = waiting
        trail.go(move.rule, say, _line(done, waiting), Claim.ASIDE, facts)
        tell(trail, inner, inner_times, done)
        after = _line(done, (), scaled(times, plan.value))
        trail.go(rules.BACK, move.change.say, after, Claim.ASIDE)
    elif not waiting:
        found = scaled(times, move.found)
        line = _line(done + found) if move.rule == rules.RETURNS else _line(done, (), found)
        trail.go(move.rule, say, line, Claim.ANTIDERIVATIVE, facts)
    else:
        done += scaled(times, move.found)
        trail.go(move.rule, say, _line(done, waiting), Claim.ANTIDERIVATIVE, facts)
        ((inner_times, inner),) = waiting
        tell(trail, inner, inner_times, done)


def integral_of(plan: Plan) -> Integral:
    """Write the integral that a plan works out."""
    return Integral(written(plan.integrand), Var(plan.x.name))


def _finding_the_fractions(plan: Plan) -> tuple[Step, ...]:
    """Borrow the algebra's working, unless it stops short of factors with surds."""
    whole = integral_of(plan)
    try:
        split = partial_fractions(Task("partial_fractions", (whole.body,), (whole.variable,)))
    except CannotSolve:
        return ()
    return split.steps if len(terms_of(split.shown)) == len(plan.move.rest.args) else ()


def _tell_terms(trail: Trail, parts: list[Part], done: sp.Expr) -> None:
    easy = [part for part in parts if not part[1].parts]
    hard = [part for part in parts if part[1].parts]
    if hard or not trail.steps:
        say = "Split it into separate integrals"
        trail.go(rules.TERM_BY_TERM, say, _line(done, parts), Claim.ANTIDERIVATIVE)
    if easy:
        values = [scaled(times, plan.value) for times, plan in easy]
        only_powers = all(plan.move.rule == rules.POWER for _, plan in easy)
        rule = rules.POWER if only_powers else rules.STANDARD
        say = _say_for_standard_terms(easy, only_powers, all_of_them=not hard)
        detail = tuple(step for _, plan in easy for step in _alone(plan))
        trail.go(rule, say, _line(done, hard, *values), Claim.ANTIDERIVATIVE, detail)
        done += sp.Add(*values)
    if len(hard) == 1:
        tell(trail, hard[0][1], hard[0][0], done)
        return
    for index, (times, plan) in enumerate(hard):
        detail, value = _alone(plan), scaled(times, plan.value)
        say = words("Work out {}. ", integral_of(plan)) + detail[0].say
        line = _line(done, hard[index + 1 :], value)
        trail.go(INSIDE_FIRST, say, line, Claim.ANTIDERIVATIVE, detail)
        done += value


def _say_for_standard_terms(easy: list[Part], only_powers: bool, all_of_them: bool) -> str:
    if len(easy) == 1:
        return words(easy[0][1].move.say, *easy[0][1].move.about)
    if not all_of_them:
        return "Do the standard integrals first"
    if only_powers:
        return "Use the power rule on each term: raise the power by 1, then divide by the new power"
    return "Integrate each term, using the standard integrals"


def _alone(plan: Plan) -> tuple[Step, ...]:
    trail = Trail(integral_of(plan))
    tell(trail, plan)
    return tuple(trail.steps)


def _in_written_order(parts: list[Part]) -> list[Part]:
    whole = written(sp.Add(*(times * plan.integrand for times, plan in parts)))
    order = {term: place for place, term in enumerate(getattr(whole, "terms", ()))}
    return sorted(parts, key=lambda part: order.get(written(part[0] * part[1].integrand), 0))


def _line(done: sp.Expr, waiting: Sequence[Part] = (), *new: sp.Expr) -> Node:
    finished = [written(value) for value in (done, *new) if value != 0]
    return total(
        [*finished, *(product_with_signs(written(k), integral_of(plan)) for k, plan in waiting)]
    )
