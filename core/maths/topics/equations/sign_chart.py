"""Solving by critical values: find where a line could turn false, then test in between."""

from itertools import chain, count, pairwise

import sympy as sp

from core.maths.build import ZERO, compare, either
from core.maths.equivalence import as_statement
from core.maths.equivalence.statements import relations
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Claim
from core.maths.symbolic import restrictions
from core.maths.topics.equations import rules
from core.maths.topics.equations.lines import calls
from core.maths.topics.equations.powers import radicals
from core.maths.topics.equations.ranges import WHOLE_LINE, statement_of
from core.maths.topics.equations.roots import find_roots
from core.maths.topics.equations.work import Work
from core.maths.tree import Comparison, Node, Relation, equation, substitute, variables

OPPOSITE: dict[Comparison, Comparison] = {
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
    "=": "!=",
    "!=": "=",
}


def chart(work: Work, line: Relation, zeros: list[Node], window: sp.Set) -> sp.Set:
    """Find where the first line holds, given where the sides of its later form are equal."""
    if variables(work.start) != [work.unknown]:
        raise CannotSolve("That depends on the values of the other letters.")
    edges = _edges(work, window) + (_corners(work, window) if line.signs == ("=",) else [])
    ends = [end for end in window.boundary if end.is_finite]
    marks = _distinct([*map(work.remember, zeros), *edges, *ends])
    pieces = [sp.FiniteSet(m) for m in marks if m in window and _holds(work, work.start, m)]
    for low, high in pairwise([-sp.oo, *marks, sp.oo]):
        stretch, trial = sp.Interval.open(low, high), _easy_number(work, low, high)
        if trial in window and _try(work, line, stretch, trial):
            pieces.append(stretch)
    found = sp.Union(*pieces)
    say = "Keep the stretches that work, and any critical value that works too"
    if line.signs == ("!=",):
        say = "Keep every other value"
    elif not marks:
        say = "Nothing changes anywhere, so that one test settles it"
    elif line.signs[0] in ("<", ">") and not any(isinstance(p, sp.FiniteSet) for p in pieces):
        say = "Keep the stretches that work, without their ends"
    is_whole_story = work.line == line and (line == work.start or not edges)
    claim = Claim.EQUIVALENT if is_whole_story and window == WHOLE_LINE else Claim.ASIDE
    work.go(rules.READ_CHART, say, statement_of(work, found), claim)
    return found


def critical_values(work: Work, line: Relation, window: sp.Set) -> tuple[list[Node], Work]:
    """Find where the two sides are equal, with the working."""
    branch = work.branch(equation(*line.sides))
    roots = find_roots(branch, window)
    if roots.is_open and line.signs != ("=",):
        return [*roots.values, *map(work.recall, _corners(branch, window))], branch
    if roots.families:
        raise CannotSolve("That repeats for ever. Give me a range, such as 0 ≤ x < 2π.")
    return list(roots.values), branch


def _edges(work: Work, window: sp.Set) -> list[sp.Expr]:
    needs = [part for need in restrictions(work.start) for part in relations(as_statement(need))]
    say = "Find where it stops being defined"
    if all(need.signs == ("!=",) for need in needs):
        say = "Find where it would divide by zero"
    return _mark(work, say, needs, window)


def _corners(work: Work, window: sp.Set) -> list[sp.Expr]:
    insides = [call.args[0] for call in calls(work.start, ["abs"], work.unknown)]
    insides += [base for base, _ in radicals(work, work.start).values()]
    say = "One case is always true, so look for whole stretches. Find where each inside is zero"
    return _mark(work, say, [equation(inside, ZERO) for inside in insides], window)


def _mark(work: Work, say: str, limits: list[Relation], window: sp.Set) -> list[sp.Expr]:
    found = (critical_values(work, limit, window)[0] for limit in dict.fromkeys(limits))
    marks = _distinct([work.remember(value) for values in found for value in values])
    if marks:
        work.note(rules.CRITICAL_VALUES, say, _listed(work, marks), Claim.ASIDE)
    return marks


def _distinct(values: list[sp.Expr]) -> list[sp.Expr]:
    places = {value.evalf(30): value for value in reversed(values)}
    return [places[place] for place in sorted(places)]


def _listed(work: Work, values: list[sp.Expr]) -> Node:
    return either(equation(work.unknown, work.recall(value)) for value in values)


def _holds(work: Work, statement: Node, value: sp.Expr) -> bool | None:
    return holds_at(substitute(statement, {work.unknown: work.recall(value)}), {})


def _easy_number(work: Work, low: sp.Expr, high: sp.Expr) -> sp.Expr:
    if low < 0 < high:
        return sp.S.Zero
    if low.is_finite and high.is_finite and ((low + high) / sp.pi).is_Rational and low + high != 0:
        return (low + high) / 2
    parts = chain((1, 2, 4), (10**places for places in count(1)))
    nearest = (
        sp.Rational(sp.floor(low * n) + 1 if low >= 0 else sp.ceiling(high * n) - 1, n)
        for n in parts
    )
    return next(near for near in nearest if low < near < high)


def _try(work: Work, line: Relation, stretch: sp.Set, trial: sp.Expr) -> bool:
    """Test one stretch of the number line, and write the test down."""
    verdict = _holds(work, work.start, trial)
    if line.signs == ("!=",):
        return bool(verdict)
    value, where = work.recall(trial), plain(statement_of(work, stretch))
    tried = substitute(line, {work.unknown: value})
    assert isinstance(tried, Relation)
    say = f"ry {plain(equation(work.unknown, value))}"
    say = f"T{say}" if stretch == WHOLE_LINE else f"For {where}, t{say}"
    if verdict is None:
        say = f"For {where} it is not defined"
        work.note(rules.TEST_INTERVAL, say, statement_of(work, WHOLE_LINE - stretch), Claim.ASIDE)
        return False
    left, right = tried.sides
    sign = line.signs[0] if verdict else OPPOSITE[line.signs[0]]
    if sign in ("<=", ">=") and holds_at(equation(left, right), {}) is False:
        sign = "<" if sign == "<=" else ">"
    fact = compare(left, sign, right)
    if (size := work.exact(left)).is_Rational and right == ZERO and work.write(size) != left:
        fact = Relation((left, work.write(size), right), ("=", sign))
    work.note(rules.TEST_INTERVAL, f"{say}: it {'works' if verdict else 'fails'}", fact)
    return verdict
