"""What the signs of the first two derivatives tell: rises, bends, peaks and extremes."""

from dataclasses import dataclass
from itertools import pairwise
from math import isnan

import sympy as sp

from core.maths.build import ZERO, compare
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.curves import rules
from core.maths.topics.curves.curve import Curve
from core.maths.topics.curves.working import ENDLESS, Calculus, Y, line_of, number_at
from core.maths.tree import Derivative, Group, Interval, Logic, Node, Var, equation

BY_HEIGHTS = "comparing heights along the curve"
# goal -> which derivative, and the sign that it must have
STRETCHES = {
    "increasing": (1, 1),
    "decreasing": (1, -1),
    "concave_up": (2, 1),
    "concave_down": (2, -1),
}
SAMPLES = 7


@dataclass(frozen=True)
class Stretch:
    low: sp.Expr
    high: sp.Expr
    sign: int

    def places(self) -> list[float]:
        """Spread some places evenly along it, or along its nearer part if it has no end."""
        low = float(self.low if self.low.is_finite else min(self.high, 6) - 12)
        high = float(self.high) if self.high.is_finite else low + 12
        return [low + (high - low) * (k + 0.43) / SAMPLES for k in range(SAMPLES)]


class Chart:
    """The sign of one derivative, between the places where it is zero or has no value."""

    def __init__(self, task: Task, order: int) -> None:
        curve, work = Curve.of(task), Calculus()
        self.work, self.formula, self.x, self.order = work, curve.formula, curve.x, order
        self.rate = work.derive(self.formula, self.x, Derivative(Y, self.x))
        if order == 2:
            self.rate = work.derive(self.rate, self.x, self.name, "Differentiate again")
        self.domain = work.domain(self.formula, self.x, task.conditions)
        smooth = work.domain(self.rate, self.x, task.conditions)
        if any(each.has(sp.ImageSet) for each in (self.domain, smooth)):
            raise CannotSolve(ENDLESS)
        rule = rules.LEVEL if order == 1 else rules.BEND
        zeros = work.zeros(rule, self.rate, self.x, task.conditions)
        corners = [place for place in smooth.boundary if place in self.domain.interior]
        for corner in corners:
            say = f"{plain(self.name)} has no value here"
            work.write(rule, say, equation(self.x, line_of(corner)))
        self.critical = sorted({*filter(self.domain.__contains__, zeros), *corners}, key=float)
        cuts = sorted({*self.critical, *self.domain.boundary, -sp.oo, sp.oo}, key=float)
        spans = (Stretch(low, high, 0) for low, high in pairwise(cuts))
        inside = [each for each in spans if sp.Float(each.places()[1]) in self.domain]
        self.stretches = [Stretch(each.low, each.high, self._sign(each)) for each in inside]

    @property
    def name(self) -> Node:
        return Derivative(Y, self.x, self.order)

    def _sign(self, stretch: Stretch) -> int:
        values = (number_at(self.rate, **{self.x.name: place}) for place in stretch.places())
        signs = {1 if value > 0 else -1 for value in values if value and not isnan(value)}
        if len(signs) > 1:
            raise CannotSolve("I couldn't find every place where the sign changes.")
        return signs.pop() if signs else 0

    def show_signs(self) -> None:
        for each in self.stretches:
            span = plain(_written([(each.low, each.high)]))
            line = compare(self.name, ("=", ">", "<")[each.sign], ZERO)
            self.work.write(rules.SIGNS, f"Try a value in {span}", line)

    def changes(self) -> dict[sp.Expr, int]:
        """Give each point of the curve where the sign changes, with the sign before it."""
        return {
            left.high: left.sign
            for left, right in pairwise(self.stretches)
            if left.high == right.low and left.sign * right.sign < 0 and left.high in self.domain
        }

    def height(self, place: sp.Expr) -> sp.Expr:
        return self.work.put(rules.HEIGHT, Y, self.formula, {self.x: line_of(place)})

    def agrees(self) -> bool:
        """Check every sign from the curve's own heights, with no derivative."""
        for each in self.stretches:
            gaps = [number_at(self.formula, **{self.x.name: place}) for place in each.places()]
            noise = 1e-9 * max(map(abs, gaps))
            for _ in range(self.order):
                gaps = [after - before for before, after in pairwise(gaps)]
            if any(gap * each.sign < -noise for gap in gaps):
                return False
        return True

    def finish(self, answer: object, shown: Node, skill: str, words: str = "") -> Solution:
        return self.work.finish(answer, shown, skill, self.agrees(), BY_HEIGHTS, answer_words=words)

    def finish_with(self, items: list[Node], skill: str, words: str = "") -> Solution:
        shown = items[0] if len(items) == 1 else Group("list" if items else "set", tuple(items))
        answer = sp.FiniteSet(*map(to_sympy, items))
        return self.finish(answer, shown, skill, words if items else "There are none")


def _written(spans: list[tuple[sp.Expr, sp.Expr]]) -> Node:
    each = tuple(Interval(line_of(low), line_of(high), True, True) for low, high in spans)
    return Logic("union", each) if len(each) > 1 else each[0] if each else Group("set", ())


def _point(chart: Chart, place: sp.Expr) -> Node:
    return Group("tuple", (line_of(place), line_of(chart.height(place))))


def stretches(task: Task) -> Solution:
    """Find where a curve rises, falls or bends one way."""
    order, sign = STRETCHES[task.goal]
    chart = Chart(task, order)
    chart.show_signs()
    spans: list[tuple[sp.Expr, sp.Expr]] = []
    for each in (each for each in chart.stretches if each.sign == sign):
        carries_on = spans and spans[-1][1] == each.low and each.low in chart.domain
        spans.append((spans.pop()[0] if carries_on else each.low, each.high))
    shown = _written(spans)
    chart.work.write(rules.SIGNS, "Keep the intervals that have the sign that you want", shown)
    answer = sp.Union(*(sp.Interval.open(*span) for span in spans))
    return chart.finish(answer, shown, "curve_shape", "" if spans else "Nowhere")


def critical_numbers(task: Task) -> Solution:
    chart = Chart(task, 1)
    if any(end in chart.domain for end in chart.domain.boundary) and not task.conditions:
        chart.work.assumed.append("I didn't count the ends of the domain, though some books do.")
    return chart.finish_with(list(map(line_of, chart.critical)), "maxima_minima")


def inflections(task: Task) -> Solution:
    chart = Chart(task, 2)
    chart.show_signs()
    return chart.finish_with([_point(chart, place) for place in chart.changes()], "curve_shape")


def peaks(task: Task) -> Solution:
    """Find the local maxima or minima, or say which each stationary point is."""
    chart = Chart(task, 1)
    chart.show_signs()
    kinds = {1: "a maximum", -1: "a minimum", 0: "a point of inflection"}
    wanted = {"local_maxima": (1,), "local_minima": (-1,), "nature": (1, -1, 0)}[task.goal]
    changes = chart.changes()
    level = [c for c in chart.critical if abs(number_at(chart.rate, **{chart.x.name: c})) < 1e-7]
    places = level if task.goal == "nature" else list(changes)
    found = {
        _point(chart, place): kinds[changes.get(place, 0)]
        for place in places
        if changes.get(place, 0) in wanted and place in chart.domain.interior
    }
    for point, kind in found.items():
        chart.work.write(rules.NATURE, f"The signs on each side make this {kind}", point)
    if task.choice("give") in ("places", "heights"):
        axis = task.choice("give") == "heights"
        values = [point.items[axis] for point in found if isinstance(point, Group)]
        return chart.finish_with(list(dict.fromkeys(values)), "maxima_minima")
    words = in_words([f"{plain(point)} is {kind}" for point, kind in found.items()] or [""])
    return chart.finish_with(list(found), "maxima_minima", words * (task.goal == "nature"))


def extreme(task: Task) -> Solution:
    """Compare the heights at the critical numbers and the ends, and where the curve runs off to."""
    chart, way = Chart(task, 1), 1 if task.goal == "absolute_maximum" else -1
    ends = [end for end in chart.domain.boundary if end in chart.domain]
    heights = {place: chart.height(place) for place in sorted({*chart.critical, *ends}, key=float)}
    best = max(heights.values(), key=lambda height: way * float(height), default=-way * sp.oo)
    word = "greatest" if way == 1 else "least"
    if any(way * float(limit - best) > 1e-9 for limit in _approached(chart, way)):
        say = "The curve goes beyond every height that it turns or ends at"
        chart.work.write(rules.EXTREME, say, from_sympy(chart.domain))
        words = f"There is no {word} value"
        return chart.finish(sp.S.EmptySet, Group("set", ()), "maxima_minima", words)
    places = [place for place, height in heights.items() if abs(float(height - best)) < 1e-10]
    where = in_words([plain(equation(chart.x, line_of(place))) for place in places])
    chart.work.write(rules.EXTREME, f"The {word} of these is at {where}", line_of(best))
    return chart.finish(best, line_of(best), "maxima_minima")


def _approached(chart: Chart, way: int) -> list[sp.Expr]:
    """List the heights that the curve climbs (or sinks) towards without reaching."""
    open_ends = [
        (each.high, "-") if each.sign == way else (each.low, "+") for each in chart.stretches
    ]
    formula, x = to_sympy(chart.formula), to_sympy(Var(chart.x.name))
    return [sp.limit(formula, x, end, side) for end, side in open_ends if end not in chart.domain]
