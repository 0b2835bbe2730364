"""From the candidate values of an equation to those that really solve it."""

from dataclasses import dataclass
from itertools import islice

import sympy as sp

from core.maths.build import compare, contains, either
from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import plain
from core.maths.numeric import Point, holds_at, sample_points, value_at
from core.maths.steps import Claim
from core.maths.symbolic import restrictions
from core.maths.topics.equations import rules
from core.maths.topics.equations.lines import (
    alternatives,
    anything,
    calls,
    for_any_integer,
    nothing,
)
from core.maths.topics.equations.techniques import reduce_equation, values_in
from core.maths.topics.equations.tidying import finished
from core.maths.topics.equations.trigonometric import TRIG, within
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Node, Relation, equation, substitute, variables

MOST_ROOTS = 60
SAMPLES = 40


@dataclass(frozen=True)
class Family:
    """The values start + period × n."""

    start: sp.Expr
    period: sp.Expr

    def members(self, low: sp.Expr, high: sp.Expr) -> list[sp.Expr]:
        """List those from low to high, both included."""
        first = int(sp.ceiling(sp.expand((low - self.start) / self.period)))
        last = int(sp.floor(sp.expand((high - self.start) / self.period)))
        if last - first > MOST_ROOTS:
            raise TooBig("That has too many solutions to list.")
        return [sp.expand(self.start + self.period * n) for n in range(first, last + 1)]

    def holds(self, value: sp.Expr) -> bool:
        """Tell whether a value is one of these."""
        return bool(sp.expand((value - self.start) / self.period).is_integer)


@dataclass(frozen=True)
class Roots:
    values: tuple[Node, ...] = ()
    families: tuple[Family, ...] = ()
    is_open: bool = False  # some case held for every value, so there are stretches to look for


def find_roots(work: Work, window: sp.Set = sp.S.Reals) -> Roots:
    """Solve the equation that the work starts from, keeping the roots in a window."""
    work.setting.has_open_case = False
    reduce_equation(work)
    is_open = work.setting.has_open_case or work.line == anything(work.unknown)
    values = values_in(work)
    families = [_family(work, value) for value in values if contains(value, work.setting.turns)]
    values = [value for value in values if not contains(value, work.setting.turns)]
    if families and window.inf.is_finite and window.sup.is_finite:
        values, families = _listed(work, values, families, window), []
    elif families and window != sp.S.Reals:
        raise CannotSolve("That has endlessly many solutions, which I can't list for that range.")
    values = _in_order(work, values)
    if not is_open:
        values = _keep_true(work, values, families)
        values = _keep_allowed(work, values, window)
        families = _true_families(work, families)
        values = [v for v in values if not any(each.holds(work.exact(v)) for each in families)]
        _conclude(work, values, families)
    return Roots(tuple(values), tuple(families), is_open)


def roots_line(work: Work, values: list[Node], families: list[Family]) -> Node:
    """Write roots as x = a or x = b."""
    turns = work.exact(work.setting.turns)
    general = [finished(work, View(work), each.start + each.period * turns) for each in families]
    found = [equation(work.unknown, value) for value in values + general]
    return for_any_integer(either(found or [nothing(work.unknown)]), work.setting.turns)


def _conclude(work: Work, values: list[Node], families: list[Family]) -> None:
    line = roots_line(work, values, families)
    if set(alternatives(line)) == set(alternatives(work.line)):
        work.restyle(line)
        return
    say = "That leaves" if values or families else "That leaves no solution"
    if not work.steps or work.steps[-1].rule is not rules.REJECT:
        say = "Write the solutions as simply as you can"
    work.go(rules.REJECT, say, line, Claim.ASIDE)


def _family(work: Work, value: Node) -> Family:
    turns, exact = work.exact(work.setting.turns), sp.expand(work.exact(value))
    start, period = exact.subs(turns, 0), exact.diff(turns)
    if not (start.is_number and period.is_number):
        raise CannotSolve("That has endlessly many solutions, in a pattern that I can't write.")
    return Family(start, abs(period))


def _listed(work: Work, values: list[Node], families: list[Family], window: sp.Set) -> list[Node]:
    members = {m for family in families for m in family.members(window.inf, window.sup)}
    inside = [work.write(member) for member in members if window.contains(member) is sp.true]
    values = _in_order(work, values + inside)
    say = f"Try whole numbers for {work.setting.turns.name}, and keep what is in the given range"
    work.go(rules.KEEP_ALLOWED, say, roots_line(work, values, []), Claim.ASIDE)
    return values


def _in_order(work: Work, values: list[Node]) -> list[Node]:
    """Sort numbers from left to right, with each value once however it is written."""
    if any(map(variables, values)):
        return list(dict.fromkeys(values))
    places = {work.exact(value).evalf(30, chop=True).as_real_imag(): value for value in values}
    if any(not part.is_finite for place in places for part in place):
        return values
    return [places[place] for place in sorted(places)]


def trial_points(work: Work, value: Node) -> list[Point]:
    """Choose values for the other letters, with the unknown at this value."""
    start = substitute(work.start, {work.unknown: value})
    given = [each for each in work.setting.conditions if not work.varies(each)]
    needs = [each for each in work.setting.needs if not work.varies(each)]
    others = [*sample_points([start], given + needs)]
    if len(others) > 1 or not others:
        others += islice(sample_points([start], given + needs, search=True), SAMPLES)
    unreal = not work.setting.real
    found = ((point, value_at(value, point, complex_numbers=unreal)) for point in others)
    return [{**point, work.unknown.name: x} for point, x in found if x is not None]


def _ever_holds(work: Work, value: Node, *statements: Node) -> bool:
    unreal = not work.setting.real
    exact = [substitute(statement, {work.unknown: value}) for statement in statements]
    return any(
        all(holds_at(statement, point, complex_numbers=unreal) for statement in exact)
        for point in trial_points(work, value)
    )


def _keep_true(work: Work, values: list[Node], families: list[Family]) -> list[Node]:
    kept = [value for value in values if _ever_holds(work, value, work.start)]
    is_risky = any(step.claim is Claim.IMPLIES for step in work.steps)
    for value in values:
        if value not in kept:
            _reject(work, value)
        elif is_risky and not families and not variables(value):
            say = f"Check {plain(equation(work.unknown, value))} in the first line: it works"
            work.note(rules.REJECT, say, substitute(work.start, {work.unknown: value}))
    return kept


def _reject(work: Work, value: Node) -> None:
    """Show why a value fails in the first line."""
    put_in: dict[Node, Node] = {work.unknown: value}
    named, line = plain(equation(work.unknown, value)), substitute(work.start, put_in)
    assert isinstance(line, Relation)
    needs = (need for need in restrictions(work.start) if work.varies(need))
    broken = (need for need in needs if holds_at(substitute(need, put_in), {}) is False)
    if need := next(broken, None):
        say = f"Reject {named}: the first line is only defined when {plain(need)}"
        work.note(rules.REJECT, say, compare(work.unknown, "!=", value), Claim.ASIDE)
    else:
        claim = Claim.FACT if holds_at(line, {}) is False else Claim.ASIDE
        say = f"Check {named} in the first line: it fails, so reject it"
        work.note(rules.REJECT, say, Relation(line.sides, ("!=",)), claim)


def _keep_allowed(work: Work, values: list[Node], window: sp.Set) -> list[Node]:
    limits = [each for each in work.setting.conditions if work.varies(each)]

    def is_allowed(value: Node) -> bool:
        if variables(value) or any(len(variables(limit)) > 1 for limit in limits):
            return _ever_holds(work, value, work.start, *limits)
        return window == sp.S.Reals or window.contains(work.exact(value)) is sp.true

    kept = [value for value in values if is_allowed(value)]
    for value in values:
        if value not in kept:
            say = f"Leave out {plain(equation(work.unknown, value))}: the question rules it out"
            work.note(rules.REJECT, say, compare(work.unknown, "!=", value), Claim.ASIDE)
    return kept


def _true_families(work: Work, families: list[Family]) -> list[Family]:
    """Test each family over one whole period of the equation, and drop what is false or twice."""
    if not families:
        return []
    span = _common_period(work, families)
    kept: list[Family] = []
    for family in sorted(families, key=lambda each: float(each.period)):
        start = within(family.start, family.period)
        members = [start + family.period * n for n in range(int(span / family.period))]
        true = [m for m in members if _ever_holds(work, work.write(m), work.start)]
        for member in members:
            if member not in true:
                _reject(work, work.write(member))
        if true != members:
            kept += [Family(m, span) for m in true if not any(each.holds(m) for each in kept)]
        elif not all(any(each.holds(member) for each in kept) for member in members):
            kept.append(Family(family.start, family.period))
    return sorted(kept, key=lambda each: float(each.start))


def _common_period(work: Work, families: list[Family]) -> sp.Expr:
    x = work.exact(work.unknown)
    rates = (work.exact(call.args[0]).diff(x) for call in calls(work.start, TRIG, work.unknown))
    periods = [each.period for each in families] + [2 * sp.pi / abs(rate) for rate in rates]
    ratios = [sp.cancel(period / periods[0]) for period in periods]
    if not all(ratio.is_Rational for ratio in ratios):
        return max(periods[: len(families)])
    multiple = sp.ilcm(1, *(ratio.p for ratio in ratios))
    if multiple > MOST_ROOTS:
        raise TooBig("That has too many solutions to check.")
    return periods[0] * multiple
