"""The amplitude, period and shifts of a wave, and a sin x + b cos x as one wave."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import sympy as sp

from core.maths.build import TWO, both, product, root, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree, value_at
from core.maths.rewriting.angles import RATIOS, cos, sin
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.trigonometry import rules
from core.maths.tree import (
    Call,
    Div,
    Neg,
    Node,
    Pow,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

SAMPLES = 240
NOT_A_WAVE = "I can do that for one wave, such as y = 3 sin(2x − 1) + 4."


@dataclass(frozen=True)
class Wave:
    """a f(bx + c) + d"""

    name: str
    a: sp.Expr
    b: sp.Expr
    c: sp.Expr
    d: sp.Expr
    in_degrees: bool
    height: Callable[[float], float]  # by the numeric evaluator

    @classmethod
    def of(cls, curve: Node) -> "Wave":
        calls = {
            p for p in walk(curve) if isinstance(p, Call) and p.name in RATIOS and variables(p)
        }
        if len(calls) != 1 or len(variables(curve)) != 1:
            raise CannotSolve(NOT_A_WAVE)
        (call,), (letter,) = calls, variables(curve)
        outer, inner = to_sympy(substitute(curve, {call: Var("w_0")})), to_sympy(call.args[0])
        w, x = to_sympy(Var("w_0")), to_sympy(letter)
        numbers = (outer.diff(w), inner.diff(x), inner.subs(x, 0), outer.subs(w, 0))
        if not all(n.is_number and n.is_real for n in numbers) or not all(numbers[:2]):
            raise CannotSolve(NOT_A_WAVE)
        marks = [p for p in walk(call) if isinstance(p, Call) and p.name == "degrees"]
        a, b, c, d = numbers

        def height(at: float) -> float:
            return float(value_at(curve, {letter.name: Fraction(at)}))  # type: ignore[arg-type]

        in_degrees = bool(marks) and not any(map(variables, marks))
        return cls(call.name, a, b, c, d, in_degrees, height)

    @property
    def usual_period(self) -> sp.Expr:
        return sp.pi if self.name in ("tan", "cot") else 2 * sp.pi

    @property
    def period(self) -> sp.Expr:
        return self.usual_period / abs(self.b)

    def heights(self) -> list[float]:
        return [self.height(float(self.period) * (n + 0.37) / SAMPLES) for n in range(SAMPLES)]

    def across(self, size: sp.Expr) -> tuple[sp.Expr, Node]:
        """Give a distance along the x-axis, in the question's unit."""
        if self.in_degrees:
            return size * 180 / sp.pi, Call("degrees", (from_sympy(size * 180 / sp.pi),))
        return size, from_sympy(size)


def _read(say: str, line: Node, answer: sp.Basic, shown: Node, agreed: bool) -> Solution:
    working = Working()
    working.write(rules.READ_THE_WAVE, say, line if line == shown else equation(line, shown))
    return working.finish(answer, shown, "trig_graphs", agreed, "measuring the graph")


def amplitude(task: Task) -> Solution:
    wave = Wave.of(task.slot("curve"))
    if wave.name not in ("sin", "cos"):
        raise CannotSolve(f"The graph of {wave.name} has no highest point, so it has no amplitude.")
    heights, size = wave.heights(), abs(wave.a)
    agreed = math.isclose((max(heights) - min(heights)) / 2, size, rel_tol=1e-3)
    say = f"Take the size of the number that multiplies {wave.name}"
    return _read(say, Call("abs", (from_sympy(wave.a),)), size, from_sympy(size), agreed)


def period(task: Task) -> Solution:
    wave = Wave.of(task.slot("curve"))

    def repeats(step: float) -> bool:
        pairs = ((wave.height(x), wave.height(x + step)) for x in (0.113, 0.471, 1.237))
        return all(math.isclose(*pair, rel_tol=1e-9, abs_tol=1e-9) for pair in pairs)

    length = float(wave.period)
    agreed = repeats(length) and not any(repeats(length / n) for n in (2, 3, 5))
    line = Div(wave.across(wave.usual_period)[1], from_sympy(abs(wave.b)), "÷")
    say = f"Divide the period of {wave.name} by the number that multiplies the variable"
    return _read(say, line, *wave.across(wave.period), agreed)


def phase_shift(task: Task) -> Solution:
    wave = Wave.of(task.slot("curve"))
    shift = -wave.c / wave.b
    unmoved = (wave.a * getattr(sp, wave.name)(wave.b * x) + wave.d for x in (0.113, 0.471))
    moved = (wave.height(float(shift) + x) for x in (0.113, 0.471))
    agreed = all(math.isclose(a, b, abs_tol=1e-7) for a, b in zip(moved, unmoved, strict=True))
    line = Div(wave.across(-wave.c)[1], from_sympy(wave.b), "÷")
    say = "Find where the angle inside is zero: a positive shift is to the right"
    return _read(say, line, *wave.across(shift), agreed)


def midline(task: Task) -> Solution:
    wave = Wave.of(task.slot("curve"))
    centre = float(-wave.c / wave.b) + (float(wave.period) / 4) * (wave.name in ("cos", "sec"))
    mean = (wave.height(centre + 0.113) + wave.height(centre - 0.113)) / 2
    line = equation(Var("y"), from_sympy(wave.d))
    agreed = math.isclose(mean, wave.d, abs_tol=1e-7)
    answer = sp.Eq(to_sympy(Var("y")), wave.d)
    return _read("Take the number that is added on", line, answer, line, agreed)


def harmonic_form(task: Task) -> Solution:
    """Write a sin x + b cos x as R sin(x ± α) or R cos(x ± α)."""
    written, working = task.slot("expression"), Working()
    angles = {p.args[0] for p in walk(written) if isinstance(p, Call) and variables(p)}
    angle = next(iter(angles), written)
    name, sign = (task.choice("shape") or "sin+")[:3], (task.choice("shape") or "sin+")[3]
    lead, other = (sin(angle), cos(angle)) if name == "sin" else (cos(angle), sin(angle))
    expanded = sp.expand(to_sympy(written))
    p, q = (expanded.coeff(to_sympy(wave)) for wave in (lead, other))
    rest = sp.expand(expanded - p * to_sympy(lead) - q * to_sympy(other))
    if len(angles) != 1 or rest or not (p and q and p.is_number and q.is_number):
        raise CannotSolve("I can do that for a sin x + b cos x, with one angle in both.")
    q *= 1 if (name == "sin") == (sign == "+") else -1
    big, alpha, size, shift = Var("R"), Var("alpha"), sp.sqrt(p**2 + q**2), sp.atan2(q, p)
    pairs = ((cos(alpha), p), (sin(alpha), q))
    matched = both(equation(product((big, wave)), from_sympy(n)) for wave, n in pairs)

    def form(factor: Node, by: Node) -> Node:
        return product((factor, Call(name, (total((angle, by if sign == "+" else Neg(by))),))))

    say = f"Expand {plain(form(big, alpha))}, and match the terms"
    working.write(rules.MATCH_COEFFICIENTS, say, matched)
    squares = total(Pow(from_sympy(abs(n)), TWO) for n in (p, q))
    working.work_out(rules.SIZE_AND_SHIFT, "Square and add", root(squares), big)
    ratio = equation(Call("tan", (alpha,)), from_sympy(q / p))
    working.write(rules.SIZE_AND_SHIFT, "Divide one equation by the other", ratio)
    shown = form(from_sympy(size), from_sympy(shift))
    working.write(rules.SIZE_AND_SHIFT, "Take α in the quadrant that suits both signs", shown)
    words = plain(shown)
    if not (shift / sp.pi).is_Rational:
        words += f", where α ≈ {float(shift):.4f} radians, or {math.degrees(shift):.2f}°"
    agreed = agree(written, shown)
    return working.finish(
        to_sympy(shown), shown, "trig_graphs", agreed, "trying values", answer_words=words
    )
