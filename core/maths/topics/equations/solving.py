"""The solver for equations, inequalities and systems."""

from collections.abc import Callable
from dataclasses import replace

import sympy as sp

from core.maths.build import both, compare, either, total_without_zeros
from core.maths.confirming import confirmed
from core.maths.equivalence import is_statement
from core.maths.errors import CannotSolve
from core.maths.numeric import holds_at
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.equations import rules
from core.maths.topics.equations.confirming import PUT_BACK, TESTED, same_solutions
from core.maths.topics.equations.exponential import exponentials
from core.maths.topics.equations.framing import begin, choose_unknown, finish, window_of
from core.maths.topics.equations.lines import calls, degree, gap, nothing
from core.maths.topics.equations.logarithmic import LOGS
from core.maths.topics.equations.number_line import number_line
from core.maths.topics.equations.powers import radicals
from core.maths.topics.equations.ranges import WHOLE_LINE, in_intervals, statement_of
from core.maths.topics.equations.roots import Roots, find_roots
from core.maths.topics.equations.statements import set_of_roots, solve_statement
from core.maths.topics.equations.stepless import solve_without_steps
from core.maths.topics.equations.systems import System, Values
from core.maths.topics.equations.trigonometric import TRIG
from core.maths.topics.equations.work import Work
from core.maths.tree import (
    Call,
    Group,
    Logic,
    Node,
    Relation,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

FIGURES = 5
SEARCH_REACH = 7  # how far from zero the search for a wave's zeros looks

# The first test that an equation passes names its skill.
SKILLS: dict[str, Callable[[Work], object]] = {
    "rearranging": lambda work: len(variables(work.start)) > 1,
    "trig_equations": lambda work: calls(work.start, TRIG, work.unknown),
    "log_equations": lambda work: calls(work.start, LOGS, work.unknown),
    "exponential_equations": lambda work: exponentials(work, work.start),
    "radical_equations": lambda work: radicals(work, work.start),
    "absolute_value": lambda work: calls(work.start, ["abs"], work.unknown),
    "rational_equations": lambda work: degree(work.start, work.unknown) is None,
    "linear_equations": lambda work: degree(work.start, work.unknown) in (0, 1),
    "quadratic_equations": lambda work: degree(work.start, work.unknown) == 2,
    "polynomial_equations": lambda work: True,
}


def solve(task: Task) -> Solution:
    """Solve an equation, an inequality or a system."""
    statements = [part for given in task.given for part in _separate(given)]
    if not statements or not all(map(is_statement, statements)):
        raise CannotSolve("I need an equation or an inequality to solve.")
    equations = [s for s in statements if isinstance(s, Relation) and s.signs == ("=",)]
    if not equations:
        line = both(statements)
        return _solve_range(begin(task, line, choose_unknown(task, line)))
    limits = tuple(statement for statement in statements if statement not in equations)
    task = replace(task, conditions=task.conditions + limits)
    if len(equations) > 1:
        return _solve_system(task, equations)
    return _solve_equation(begin(task, equations[0], choose_unknown(task, equations[0])))


def _separate(given: Node) -> list[Node]:
    match given:
        case Logic("and", parts) | Group(_, parts):
            return [inner for part in parts for inner in _separate(part)]
        case Relation(sides, signs) if len(signs) > 1 and set(signs) == {"="}:
            return list(map(equation, sides, sides[1:]))
    return [given]


def _solve_equation(work: Work) -> Solution:
    if not work.varies(work.start):
        raise CannotSolve(f"There is no {work.unknown.name} in that to solve for.")
    if not work.setting.real and not _is_rational(work):
        raise CannotSolve("I only find complex solutions of polynomial and rational equations.")
    skill = next(name for name, applies in SKILLS.items() if applies(work))
    window = window_of(work)
    try:
        roots = find_roots(work, window)
    except CannotSolve:
        if stepless := solve_without_steps(work, window, skill):
            return stepless
        raise
    if roots.is_open:
        return conclude_range(work, set_of_roots(work, roots, window), window, skill)
    verdict = same_solutions(work, work.line, [work.unknown], _zoom(work, roots, window))
    words = "" if roots.values or roots.families else _no_solution(work)
    _estimate(work, roots)
    return finish(
        work, root_set(work, roots), work.line, skill, confirmed(verdict, PUT_BACK), words
    )


def _estimate(work: Work, roots: Roots) -> None:
    """Give decimals too for values such as sin⁻¹ 0.3 or ln 5, whose size is hard to picture."""
    turns = work.exact(work.setting.turns)
    values = [*map(work.exact, roots.values), *(family.start for family in roots.families)]
    repeats = [sp.S.Zero] * len(roots.values) + [each.period * turns for each in roots.families]
    is_opaque = all(v.is_number for v in values) and any(v.atoms(sp.Function) for v in values)
    if work.setting.rounding or not is_opaque:
        return

    def rounded(value: sp.Expr) -> Node:
        if work.setting.degrees:
            return Call("degrees", (from_sympy((value * 180 / sp.pi).evalf(FIGURES)),))
        return from_sympy(value.evalf(FIGURES))

    sides = (
        total_without_zeros([rounded(v), work.write(more)])
        for v, more in zip(values, repeats, strict=True)
    )
    line = either(compare(work.unknown, "~", side) for side in sides)
    work.note(
        rules.SIMPLIFY, "As a decimal" if len(values) == 1 else "As decimals", line, Claim.ASIDE
    )


def _is_rational(work: Work) -> bool:
    return bool(work.exact(gap(work.relation)).is_rational_function(work.exact(work.unknown)))


def _no_solution(work: Work) -> str:
    return "No real solutions" if work.setting.has_unreal_roots else "No solution"


def _zoom(work: Work, roots: Roots, window: sp.Set) -> int:
    """Choose how far to widen the second search so that it covers the window, or a period."""
    if not calls(work.start, TRIG, work.unknown):
        return 1
    ends = [abs(end) for end in (window.inf, window.sup) if end.is_finite] if window else []
    reach = max([0, *ends, *(family.period / 2 for family in roots.families)])
    return max(1, int(sp.ceiling(reach / SEARCH_REACH)))


def root_set(work: Work, roots: Roots) -> sp.Set:
    """Give roots as a set, in degrees if the question is."""
    unit, n = sp.pi / 180 if work.setting.degrees else 1, sp.Symbol("n", integer=True)
    families = (
        sp.ImageSet(sp.Lambda(n, sp.expand((each.start + each.period * n) / unit)), sp.S.Integers)
        for each in roots.families
    )
    values = [work.exact(value) / unit for value in roots.values]
    listed = sp.FiniteSet(*(sp.expand(value) if unit != 1 else value for value in values))
    parts = [*families, *([listed] if values else [])]
    return sp.Union(*parts, evaluate=False) if len(parts) > 1 else parts[0] if parts else listed


def _solve_range(work: Work) -> Solution:
    if not work.setting.real:
        raise CannotSolve("Complex numbers can't be put in order.")
    window = window_of(work)
    return conclude_range(work, solve_statement(work, window), window, "inequalities")


def conclude_range(work: Work, found: sp.Set, window: sp.Set, skill: str) -> Solution:
    """Keep the part of a set that is allowed, confirm it, and write it both ways."""
    if any(work.varies(each) and len(variables(each)) > 1 for each in work.setting.conditions):
        raise CannotSolve("That range depends on the other letters.")
    found &= window
    work.setting.has_unreal_roots = False
    shown = statement_of(work, found)
    if window != WHOLE_LINE:
        work.go(rules.KEEP_ALLOWED, "Keep the part in the given range", shown, Claim.ASIDE)
    elif not work.steps or isinstance(work.line, Relation):
        work.go(rules.SIMPLIFY, "Simplify", shown)
    verdict = same_solutions(work, shown, [work.unknown], _zoom(work, Roots(), window))
    if found != WHOLE_LINE and (intervals := in_intervals(work, found)):
        work.go(rules.COMBINE, "In interval notation", intervals)
    words = {sp.S.EmptySet: "No solution", WHOLE_LINE: "All real numbers"}.get(found, "")
    if found == WHOLE_LINE and not work.setting.real:
        found, words = sp.S.Complexes, "All complex numbers"
    if work.setting.degrees:
        found = sp.imageset(lambda angle: angle * 180 / sp.pi, found)
    solution = finish(work, found, shown, skill, confirmed(verdict, TESTED), words)
    return replace(solution, diagram=number_line(found)) if skill == "inequalities" else solution


def _solve_system(task: Task, equations: list[Relation]) -> Solution:
    known = {given.sides[0] for given in task.at}
    letters = [each for each in variables(both(equations)) if each not in known]
    if len(letters) < 2 or not set(task.unknowns) <= set(letters):
        raise CannotSolve("Those look like separate equations. Send me one at a time.")
    is_named = len(task.unknowns) >= len(equations)
    unknowns = [each for each in letters if each in task.unknowns or not is_named]
    asked = [each for each in unknowns if each in task.unknowns] or unknowns
    work = begin(task, both(equations), unknowns[0])
    lines = [part for part in walk(work.line) if isinstance(part, Relation)]
    setting, conditions = work.setting, work.setting.conditions
    # A condition that ties two unknowns can be judged only when both have their values.
    setting.conditions = tuple(c for c in conditions if len({*variables(c)} & {*unknowns}) < 2)
    found = System(work, unknowns, task.unknowns).solve(lines)
    setting.conditions = conditions
    setting.needs = [need for need in setting.needs if not set(variables(need)) & set(unknowns)]
    found = [values for values in found if _is_allowed(work, values)]
    whole = _described(found, unknowns)
    verdict = same_solutions(work, whole, unknowns)
    free = [each for each in unknowns if any(each not in values for values in found)]
    if free and asked != unknowns:
        fixed = all(a in v and not set(variables(v[a])) & set(free) for v in found for a in asked)
        if not fixed:
            raise CannotSolve("Those equations aren't enough to fix that letter's value.")
    shown = _described(found, asked)
    if free:
        names = " and ".join(each.name for each in free)
        say = f"There are endlessly many solutions, since {names} can be anything"
        work.go(rules.EACH_CASE, say, shown, Claim.ASIDE)
    elif not work.steps or work.steps[-1].after != shown:
        say = "Put the values together" if asked == unknowns else "Give the value asked for"
        work.go(rules.EACH_CASE, say if found else "That leaves no solution", shown, Claim.ASIDE)
    points = [[work.exact(values.get(each, each)) for each in asked] for values in found]
    answer = sp.FiniteSet(*(sp.Tuple(*point) if len(point) > 1 else point[0] for point in points))
    words = "" if found else _no_solution(work)
    return finish(work, answer, shown, "systems", confirmed(verdict, PUT_BACK), words)


def _is_allowed(work: Work, values: Values) -> bool:
    """Drop a solution that breaks a condition, or at which an equation is undefined."""
    lines = [substitute(line, values) for line in (work.start, *work.setting.conditions)]
    unreal = not work.setting.real
    if any(map(variables, lines[1:])) and variables(lines[0]):
        raise CannotSolve("I can't apply that condition to endlessly many solutions.")
    if all(variables(line) or holds_at(line, {}, complex_numbers=unreal) for line in lines):
        return True
    rejected = both(equation(name, value) for name, value in values.items())
    work.note(rules.REJECT, "Reject this: it doesn't fit the question", rejected, Claim.ASIDE)
    return False


def _described(found: list[Values], unknowns: list[Var]) -> Node:
    cases = [
        [equation(each, values[each]) for each in unknowns if each in values] for values in found
    ]
    if [] in cases:
        raise CannotSolve("Those equations are true for all values.")
    return either(map(both, cases)) if cases else nothing(unknowns[0])
