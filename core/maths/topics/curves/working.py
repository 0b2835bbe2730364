"""The moves that every use of calculus is made of: differentiate, solve, put in, integrate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import mpmath
import sympy as sp

from core.maths.budget import OutOfTime, budget
from core.maths.build import ZERO, fixed_point, signed
from core.maths.composing import Working
from core.maths.equivalence.scanning import scan
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at, value_at
from core.maths.presenting import without_glimpse
from core.maths.steps import Ask, Rule, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.calculus.confirming import derivative_of
from core.maths.topics.calculus.lines import size
from core.maths.topics.curves import rules
from core.maths.topics.equations.framing import IN_DEGREES
from core.maths.tree import (
    Group,
    Node,
    Relation,
    Var,
    children,
    equation,
    substitute,
    variables,
)

X, Y = Var("x"), Var("y")
ENDLESS = "That happens endlessly often. Give me a range to look in."
BY_NUMBERS = "I found no exact form, so part of this was worked out numerically."
SOLVING_SECONDS, INTEGRATING_SECONDS, TIDYING_SECONDS = 2.0, 2.5, 0.7
FIGURES = 7
LONGEST_ROOT = 30  # a root that takes more writing than this is given as a decimal


def number_at(node: Node, **point: float) -> float:
    """Work a formula out by numbers alone; nan where it has no real value."""
    value = value_at(node, point)
    return float(value) if isinstance(value, Fraction | mpmath.mpf) else float("nan")


def is_near(first: float, second: float, share: float = 1e-6) -> bool | None:
    """Compare two numbers; None if either could not be found."""
    if mpmath.isnan(first) or mpmath.isnan(second):
        return None
    return abs(first - second) <= share * max(abs(first), abs(second), 1e-2)


def decimal(value: float | sp.Expr, figures: int = FIGURES) -> Node:
    """Write a number to so many significant figures."""
    places = max(0, figures - 1 - int(mpmath.floor(mpmath.log10(abs(float(value)) or 1))))
    units = round(abs(float(value)) * 10**places)
    while places and units % 10 == 0:
        units, places = units // 10, places - 1
    return signed(fixed_point(units, places), float(value) < 0)


def line_of(value: sp.Expr) -> Node:
    """Write a value; one that was found numerically is a decimal."""
    return decimal(value) if value.has(sp.Float) and value.is_number else from_sympy(value)


def tidied(value: sp.Expr) -> sp.Expr:
    """Simplify, where that is quick and makes it shorter."""
    simpler = attempt(TIDYING_SECONDS, sp.simplify, value)
    return value if simpler is None or simpler.has(sp.Piecewise) else min(value, simpler, key=size)


def chain(*sides: Node) -> Node:
    """Write a = b = c, leaving out a side that says nothing new."""
    kept = tuple(dict.fromkeys(sides))
    return Relation(kept, tuple("=" for _ in kept[1:])) if kept[1:] else kept[0]


def only_letter(*nodes: Node) -> Var:
    letters = variables(Group("list", nodes)) or [X]
    if len(letters) != 1:
        raise CannotSolve("I need a function of just one letter for that.")
    return letters[0]


def ends_of(task: Task) -> tuple[Var, Node, Node]:
    """Give the letter and the ends of the task's a ≤ x ≤ b."""
    match task.conditions:
        case (Relation((low, Var() as letter, high), ("<" | "<=", "<" | "<=")),):
            return letter, low, high
    raise CannotSolve("I need an interval for that, such as from 0 to 2.")


@dataclass
class Calculus(Working):
    """Each move is one line of working. The smaller question's own steps open up beneath it."""

    def within(self, cpu_seconds: float, task: Task) -> Solution | None:
        """Solve a smaller question, if that can be done in the time, and in radians."""
        try:
            with budget(cpu_seconds):
                solution = self.result(task)
        except (OutOfTime, CannotSolve):
            return None
        return None if IN_DEGREES in solution.assumed else solution

    def derive(self, formula: Node, x: Var, name: Node, say: str = "") -> Node:
        found = self.result(Task("differentiate", (derivative_of(formula, x),)))
        say, ask = say or f"Differentiate {plain(formula)}", f"What is {plain(name)}?"
        shown = without_glimpse(found.shown)
        line = equation(name, shown)
        self.write(rules.DERIVE, say, line, detail=found.steps, ask=Ask(ask, (shown,)))
        return shown

    def domain(self, formula: Node, x: Var, conditions: Sequence[Node] = ()) -> sp.Set:
        return self.result(Task("domain", (formula,), (x,), conditions=tuple(conditions))).answer

    def meet(
        self, rule: Rule, line: Relation, x: Var, conditions: Sequence[Node] = ()
    ) -> list[sp.Expr]:
        """Solve an equation, by numbers if algebra cannot. The roots come from left to right."""
        gap = to_sympy(line.sides[0]) - to_sympy(line.sides[1])
        if not gap.free_symbols:
            return []
        found = self.within(SOLVING_SECONDS, Task("solve", (line,), conditions=tuple(conditions)))
        if found and not found.answer.is_finite_set:
            raise CannotSolve(ENDLESS)
        roots = list(found.answer) if found else self._scanned(from_sympy(gap), x, conditions)
        if any(root.has(sp.CRootOf) or size(root) > LONGEST_ROOT for root in roots):
            roots = [sp.re(root.evalf(12)) if not root.is_Rational else root for root in roots]
            self.assumed.append(BY_NUMBERS)
        roots.sort(key=float)
        if roots:
            places = tuple(equation(x, line_of(root)) for root in roots)
            shown = places[0] if len(places) == 1 else Group("list", places)
            ask = Ask(f"Where is {plain(line)}?")
            self.write(
                rule, f"Solve {plain(line)}", shown, detail=found.steps if found else (), ask=ask
            )
        return roots

    def zeros(self, rule: Rule, rate: Node, x: Var, conditions: Sequence[Node]) -> list[sp.Expr]:
        return self.meet(rule, equation(rate, ZERO), x, conditions)

    def _scanned(self, gap: Node, x: Var, conditions: Sequence[Node]) -> list[sp.Expr]:
        sides = (side for each in conditions for side in children(each) if not variables(side))
        ends = [to_sympy(end) for end in sides if to_sympy(substitute(gap, {x: end})) == 0]
        roots = {end for end in ends if all(holds_at(c, {x.name: float(end)}) for c in conditions)}
        for root in scan(gap, x.name, ()):
            if root is None:
                raise CannotSolve("I couldn't solve an equation that this needs.")
            is_new = not any(is_near(float(root), float(end)) for end in ends)
            if is_new and all(holds_at(each, {x.name: root}) for each in conditions):
                neat = Fraction(float(root)).limit_denominator(12)
                is_exact = abs(neat - float(root)) < 1e-9 and value_at(gap, {x.name: neat}) == 0
                roots.add(sp.Rational(neat) if is_exact else sp.Float(float(root), 12))
        if any(root.is_Float for root in roots):
            self.assumed.append(BY_NUMBERS)
        return list(roots)

    def put(self, rule: Rule, name: Node, formula: Node, at: Mapping[Node, Node]) -> sp.Expr:
        """Put values into a formula, which must have a real value there."""
        filled = substitute(formula, dict(at))
        value = tidied(to_sympy(filled))
        if value.has(sp.nan) or value.is_real is False:
            raise CannotSolve(f"{plain(formula)} has no value there.")
        value = value.evalf(12) if BY_NUMBERS in self.assumed and not value.is_Integer else value
        where = " and ".join(plain(equation(*pair)) for pair in at.items())
        sides = (name, filled, line_of(value))
        ask = Ask(f"What is {plain(name)} when {where}?", (sides[-1],))
        self.write(rule, f"Find {plain(name)} when {where}", chain(*sides), ask=ask)
        return value

    def integrate(self, rule: Rule, say: str, name: Node, line: Node) -> Solution:
        """Write an integral and work it out, by numbers if we find no exact form."""
        self.write(rule, say, equation(name, line))
        is_exact = BY_NUMBERS not in self.assumed
        found = self.within(INTEGRATING_SECONDS, Task("integrate", (line,))) if is_exact else None
        if found and not found.answer.has(sp.Integral, sp.I):
            shown = without_glimpse(found.shown)
            self.assumed += found.assumed
            self.write(rules.INTEGRATE, "Integrate", equation(name, shown), detail=found.steps)
            return replace(found, shown=shown)
        value = number_at(line)
        if not mpmath.isfinite(value):
            raise CannotSolve("I couldn't work out the integral that this needs.")
        self.assumed.append(BY_NUMBERS)
        shown = decimal(value)
        self.write(rules.INTEGRATE, "Integrate numerically", Relation((name, shown), ("~",)))
        return Solution(to_sympy(shown), shown, (), "definite_integrals", None)
