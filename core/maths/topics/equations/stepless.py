"""Roots of a polynomial that no school method reaches: an answer, but no steps."""

from fractions import Fraction

import sympy as sp

from core.maths.build import compare, either
from core.maths.confirming import confirmed
from core.maths.numeric import value_at
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy
from core.maths.topics.equations.confirming import PUT_BACK, same_solutions
from core.maths.topics.equations.lines import degree, gap, nothing
from core.maths.topics.equations.polynomial import polynomial_of
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Relation, equation, variables

FIGURES = 6
GUARD_FIGURES = 30
NUDGE = Fraction(1, 10**25)
BY_SIGNS = "a change of sign at each root, and a count of the roots"


def solve_without_steps(work: Work, window: sp.Set, skill: str) -> Solution | None:
    """Find every root of a polynomial with rational coefficients; None for anything else."""
    work = work.branch(work.start)
    if variables(work.line) != [work.unknown] or not degree(work.line, work.unknown):
        return None
    polynomial = polynomial_of(work, View(work))
    if not (polynomial.domain.is_ZZ or polynomial.domain.is_QQ):
        return None
    if not work.setting.real:
        return _complex_roots(work, polynomial.sqf_part(), skill)
    every = polynomial.sqf_part().real_roots()
    roots = [root for root in every if window.contains(root) is sp.true]
    rounding = work.setting.rounding
    figures = FIGURES + (GUARD_FIGURES + abs(rounding.digits) if rounding else 0)
    lines = [
        compare(work.unknown, "~", from_sympy(root.evalf(figures)))
        if root.has(sp.CRootOf)
        else equation(work.unknown, work.write(root))
        for root in roots
    ]
    crosses = all(_crosses(work.relation, root) for root in roots)
    is_all = polynomial.count_roots() == len(every)
    return Solution(
        answer=sp.FiniteSet(*roots),
        shown=either(lines or [nothing(work.unknown)]),
        steps=(),
        skill=skill,
        confirmed_by=confirmed(is_all and (crosses or None), BY_SIGNS),
        assumed=("I looked for real solutions only.",),
        answer_words="" if roots else "No real solutions",
    )


def _crosses(line: Relation, root: sp.Expr) -> bool:
    (unknown,), near = variables(line), Fraction(str(root.evalf(40)))
    below, at, above = (value_at(gap(line), {unknown.name: near + k * NUDGE}) for k in (-1, 0, 1))
    return bool(below is not None and above is not None and (at == 0 or below * above < 0))


def _complex_roots(work: Work, polynomial: sp.Poly, skill: str) -> Solution | None:
    found = sp.roots(polynomial, cubics=False, quartics=False, multiple=True)
    if len(found) != polynomial.degree():
        return None
    roots = [sp.expand_complex(root) for root in found]
    shown = either(equation(work.unknown, work.write(root)) for root in roots)
    verdict = same_solutions(work, shown, [work.unknown])
    return Solution(sp.FiniteSet(*roots), shown, (), skill, confirmed(verdict, PUT_BACK))
