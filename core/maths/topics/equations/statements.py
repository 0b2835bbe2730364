"""Finds the real numbers that satisfy an inequality, an identity, or an and/or of them."""

import sympy as sp

from core.maths.build import ZERO, all_terms, both, over
from core.maths.equivalence import as_statement
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Claim, Step
from core.maths.symbolic import restrictions
from core.maths.topics.equations import rules
from core.maths.topics.equations.absolute import open_modulus, square_moduli
from core.maths.topics.equations.factors import factorise, factorised
from core.maths.topics.equations.linear import isolate, settle
from core.maths.topics.equations.lines import anything, calls, degree, gap, swapped
from core.maths.topics.equations.monotonic import undo_monotonic
from core.maths.topics.equations.polynomial import (
    polynomial_of,
    solve_polynomial,
    standard_form,
)
from core.maths.topics.equations.powers import radicals
from core.maths.topics.equations.ranges import WHOLE_LINE, set_of, statement_of
from core.maths.topics.equations.roots import Roots, find_roots
from core.maths.topics.equations.sign_chart import chart, critical_values
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Logic, Node, Relation


def solve_statement(work: Work, window: sp.Set = WHOLE_LINE) -> sp.Set:
    """Find the set on which the current line is true. It is right at least inside the window."""
    work.setting.count_move()
    match work.line:
        case Logic("and" | "or" as word, parts):
            return _combine(work, word, parts, window)
        case Relation(_, ("=",)):
            return set_of_roots(work, find_roots(work, window), window)
        case Relation((_, _), _):
            return _inequality(work, window)
        case Relation(sides, signs) if _is_double_inequality(work, sides, signs):
            return _double_inequality(work)
    if (simpler := as_statement(work.line)) == work.line:
        return WHOLE_LINE if work.exact(simpler) is sp.true else sp.S.EmptySet
    work.go(rules.EACH_CASE, "Write it as separate statements", simpler)
    return solve_statement(work, window)


def set_of_roots(work: Work, roots: Roots, window: sp.Set) -> sp.Set:
    """Turn an equation's roots into a set, with any stretches on which it always holds."""
    if roots.families:
        raise CannotSolve("That repeats for ever. Give me a range, such as 0 ≤ x < 2π.")
    if not roots.is_open:
        return sp.FiniteSet(*map(work.remember, roots.values))
    assert isinstance(work.start, Relation)
    has_corners = calls(work.start, ["abs"], work.unknown) or radicals(work, work.start)
    if has_corners or work.line != anything(work.unknown):
        return chart(work, work.start, list(roots.values), window)
    needs = [need for need in restrictions(work.start) if work.varies(need)]
    if not needs:
        return WHOLE_LINE
    say = "But the first line must be defined"
    work.go(rules.RESTRICT, say, both(needs), Claim.ASIDE)
    return solve_branch(work, window)


def solve_branch(work: Work, window: sp.Set) -> sp.Set:
    """Solve the current line as a question in its own right."""
    branch = work.branch(work.line)
    found = solve_statement(branch, window)
    work.follow(branch)
    return found


def _combine(work: Work, word: str, parts: tuple[Node, ...], window: sp.Set) -> sp.Set:
    branches = [work.branch(part) for part in parts]
    sets = [solve_statement(branch, window) for branch in branches]
    found = sp.Intersection(*sets) if word == "and" else sp.Union(*sets)
    work.steps += [step for branch in branches for step in branch.introduced()]
    say = "Keep the values that satisfy all of them" if word == "and" else "Put the cases together"
    claim = Claim.EQUIVALENT if window == WHOLE_LINE else Claim.ASIDE
    work.go(rules.COMBINE, say, statement_of(work, found), claim)
    return found


def _is_double_inequality(work: Work, sides: tuple[Node, ...], signs: tuple[str, ...]) -> bool:
    points_one_way = {sign[0] for sign in signs} in ({"<"}, {">"})
    if not points_one_way or [degree(side, work.unknown) for side in sides] != [0, 1, 0]:
        return False
    return work.exact(sides[1]).expand().has(work.exact(work.unknown))


def _double_inequality(work: Work) -> sp.Set:
    isolate(work, work.unknown)
    if work.relation.signs[0][0] == ">":
        work.go(rules.SWAP, "Write it with the smallest first", swapped(work.relation))
    found = set_of(work)
    work.go(rules.SIMPLIFY, "See which values that leaves", statement_of(work, found))
    return found


def _inequality(work: Work, window: sp.Set) -> sp.Set:
    if work.relation.signs == ("~",):
        raise CannotSolve("I can't solve with an approximately-equals sign.")
    if (degree(work.line, work.unknown) or 0) > 1 and polynomial_of(work, View(work)).degree() < 2:
        solve_polynomial(work)
    if degree(work.line, work.unknown) in (0, 1):
        if not work.varies(work.line) or not isolate(work, work.unknown):
            settle(work)
        return set_of(work)
    if open_modulus(work) or square_moduli(work) or undo_monotonic(work):
        if isinstance(work.line, Logic) and work.line.word == "in":
            return set_of(work)
        if not isinstance(work.line, Relation) or work.varies(work.line):
            return solve_branch(work, window)
        settle(work)
        return set_of(work)
    is_factorised = _compare_with_zero(work)
    line = work.relation
    zeros, working = critical_values(work, line, window)
    _show_critical_values(work, working, folded=is_factorised)
    return chart(work, line, zeros, window)


def _show_critical_values(work: Work, working: Work, *, folded: bool) -> None:
    rule = rules.CRITICAL_VALUES
    if folded or not working.steps:
        say = f"Find where {plain(working.start)}"
        detail = tuple(working.steps)
        work.steps.append(Step(rule, say, work.line, working.line, Claim.ASIDE, detail))
    else:
        work.note(rule, "Find where the two sides are equal", working.start, Claim.ASIDE)
        work.steps += working.steps


def _compare_with_zero(work: Work) -> bool:
    """Write a polynomial or rational inequality as a product or quotient against zero."""
    view, line = View(work), work.relation
    if degree(line, work.unknown):
        if line.sides[1] == ZERO and len(all_terms(line.sides[0])) == 1:
            return True
        standard_form(work, view)
        return factorise(work, view)
    value = view.value(gap(line))
    if value.free_symbols != {view.value(work.unknown)} or line.signs == ("!=",):
        return False
    if line.sides[1] != ZERO:
        work.go(rules.STANDARD_FORM, "Get zero on the right", work.with_sides([gap(line), ZERO]))
    top, bottom = sp.fraction(sp.factor(value))
    say = "Write it as one fraction, factorised" if len(all_terms(gap(line))) > 1 else "Factorise"
    fraction = over(factorised(view, top), factorised(view, bottom))
    work.go(rules.FACTORISE, say, work.with_sides([fraction, ZERO]))
    return True
