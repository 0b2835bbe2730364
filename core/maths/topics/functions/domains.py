"""The domain and the inverse of a function."""

from dataclasses import replace

import sympy as sp

from core.maths.build import ZERO, both, contains, unused_letter
from core.maths.composing import Working
from core.maths.confirming import confirmed
from core.maths.equivalence import overlap
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.steps import Claim, Solution
from core.maths.symbolic import restrictions
from core.maths.task import Task
from core.maths.topics.equations import rules
from core.maths.topics.equations.confirming import PUT_BACK, same_solutions
from core.maths.topics.equations.framing import begin, finish, window_of
from core.maths.topics.equations.lines import anything, calls, for_any_integer
from core.maths.topics.equations.ranges import WHOLE_LINE
from core.maths.topics.equations.roots import find_roots
from core.maths.topics.equations.solving import conclude_range, root_set
from core.maths.topics.equations.statements import solve_branch
from core.maths.topics.equations.techniques import reduce_equation, values_in
from core.maths.topics.equations.trigonometric import TRIG
from core.maths.topics.equations.work import Work
from core.maths.topics.functions.rules import SWAP_SETS
from core.maths.tree import (
    Apply,
    Call,
    Const,
    Node,
    Relation,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

_JUMPING = ("floor", "ceil", "sign", "mod", "acot", "arg", "factorial")
REASONS = {
    "!=": "You can't divide by zero",
    ">=": "An even root needs a number that isn't negative",
    ">": "A logarithm or a varying power needs a positive number",
}


def _function(task: Task) -> tuple[Node, Var]:
    """Find the formula and its variable."""
    (formula,) = task.given
    letters = list(task.unknowns) or variables(formula) or [Var("x")]
    if task.complex_numbers or task.method or task.at:
        raise CannotSolve("I can only do that for a plain function of a real number.")
    if len(letters) > 1 and Var("x") not in letters:
        raise CannotSolve("Tell me which letter is the variable.")
    return formula, letters[0] if len(letters) == 1 else Var("x")


def domain(task: Task) -> Solution:
    """Find the real numbers at which a formula is defined."""
    formula, x = _function(task)
    work = begin(task, formula, x)
    needs = [need for need in restrictions(work.line) if work.varies(need)]
    # The formula equals itself just where it is defined, which gives the second check its question.
    work.start = equation(work.line, work.line)
    window = window_of(work)
    if not needs:
        say = "Nothing here can be undefined: every value works"
        work.go(rules.RESTRICT, say, anything(x), Claim.ASIDE)
        return conclude_range(work, WHOLE_LINE, window, "functions")
    reasons = dict.fromkeys(_reason(need) for need in needs)
    work.go(rules.RESTRICT, ". ".join(reasons), both(needs), Claim.ASIDE)
    has_gaps = len(needs) == 1 and needs[0].signs == ("!=",) and calls(needs[0], TRIG, x)
    if has_gaps and window == WHOLE_LINE and (periodic := _all_but_a_family(work, needs[0])):
        return periodic
    return conclude_range(work, solve_branch(work, window), window, "functions")


def _reason(need: Relation) -> str:
    usual = len(need.signs) == 1 and need.sides[1] == ZERO
    return REASONS[need.signs[0]] if usual else "The input must be one that the function accepts"


def _all_but_a_family(work: Work, need: Relation) -> Solution | None:
    branch = work.branch(equation(*need.sides))
    roots = find_roots(branch)
    if not roots.families:
        return None
    verdict = same_solutions(branch, branch.line, [work.unknown])
    work.note(rules.CRITICAL_VALUES, "Find the values to leave out", branch.start, Claim.ASIDE)
    work.follow(branch)
    excluded = both(Relation((work.unknown, value), ("!=",)) for value in values_in(branch))
    shown = for_any_integer(excluded, work.setting.turns)
    work.go(rules.RESTRICT, "Keep every other value", shown, Claim.ASIDE)
    answer = sp.Complement(sp.S.Reals, root_set(work, roots), evaluate=False)
    return finish(work, answer, shown, "functions", confirmed(verdict, PUT_BACK))


def inverse(task: Task) -> Solution:
    """Find the inverse of a function that is one-to-one wherever the conditions allow."""
    formula, x = _function(task)
    y = unused_letter("ywv", formula)
    if not contains(formula, x):
        raise CannotSolve("A constant function has no inverse.")
    work = begin(replace(task, conditions=()), formula, y)
    work.go(rules.SWAP_LETTERS, f"Call the output {y.name}", equation(y, formula), Claim.ASIDE)
    exchanged = equation(x, substitute(formula, {x: y}))
    work.go(rules.SWAP_LETTERS, f"Swap {x.name} and {y.name}", exchanged, Claim.ASIDE)
    reduce_equation(work)
    candidates = values_in(work)
    trips = {each: substitute(each, {x: formula}) for each in candidates}
    kept = [each for each in candidates if agree(trips[each], x, conditions=task.conditions)]
    if len(kept) != 1:
        raise CannotSolve("That function isn't one-to-one there, so it has no inverse.")
    if len(candidates) > 1:
        allowed = both(substitute(each, {x: y}) for each in task.conditions or [anything(x)])
        say = f"Keep the one that gives {plain(allowed)}" if task.conditions else "Only one works"
        work.go(rules.KEEP_ALLOWED, say, equation(y, kept[0]), Claim.ASIDE)
    returns = equation(trips[kept[0]], x)
    verdict = overlap(returns, Const("true"), conditions=task.conditions, where_defined=True).same
    shown = equation(Apply("f", (x,), inverse=True), kept[0])
    work.go(rules.SWAP_LETTERS, "This is the inverse function", shown, Claim.ASIDE)
    method = confirmed(verdict, "applying the function and then its inverse")
    return finish(work, work.exact(kept[0]), shown, "functions", method)


def of_inverse(task: Task) -> Solution:
    """Find the domain or the range of the inverse, from the function's own range or domain."""
    working, wants_domain = Working(), task.choice("part") == "domain"
    plain_task = Task("inverse_function", task.given, conditions=task.conditions)
    undoing = working.result(plain_task).shown
    own = "range" if wants_domain else "domain"
    say = f"The inverse's {task.choice('part')} is the function's {own}"
    working.write(SWAP_SETS, say, undoing)
    found = working.show(replace(plain_task, goal="function_range" if wants_domain else "domain"))
    x, y = _function(task)[1], unused_letter("yw", *task.given)
    shown = substitute(found.shown, {x: y, y: x})
    working.write(SWAP_SETS, "Swap the letters, for the inverse", shown)
    agreed = True if found.confirmed_by else None
    method = found.confirmed_by or ""
    return working.finish(
        found.answer, shown, "functions", agreed, method, answer_words=found.answer_words
    )


def where_continuous(task: Task) -> Solution:
    """A formula that is made of continuous functions is continuous wherever it is defined."""
    if any(isinstance(part, Call) and part.name in _JUMPING for part in walk(task.given[0])):
        raise CannotSolve("I can't find where a function with steps in it is continuous.")
    return domain(task)
