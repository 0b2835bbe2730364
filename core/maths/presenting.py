"""Round any solution's answer, or write it in the form that the question asks for."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

import sympy as sp

from core.maths import tree
from core.maths.build import (
    IMAGINARY_UNIT,
    decimal_places,
    fixed_point,
    numeral,
    signed,
    times,
    total,
)
from core.maths.errors import CannotSolve, TooBig
from core.maths.steps import Claim, Rule, Solution, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Rounding, Task
from core.maths.tree import Call, Node, Num, Relation

MAX_PLACES = 1000
GUARD_DIGITS = 30
ENDLESS_DECIMAL = Rounding(6, "figures")
UNITS = ("degrees", "percent")
ROUND = Rule(
    "round",
    "Which digit decides whether you round up?",
    "Look at the first digit that you drop. If it is five or more, round up.",
    "Rounding picks the nearest number that has only the digits you want.",
)
CONVERT = Rule(
    "convert",
    "How else can the same number be written?",
    "Use place value, or divide the top by the bottom, to change from one form to another.",
    "Fractions, decimals and percentages are different names for the same number.",
)
SAY = {
    "fraction": "Write it as a fraction in its lowest terms",
    "decimal": "Write it as a decimal",
    "percent": "Multiply by 100 to get a percentage",
    "mixed": "Take out the whole ones to get a mixed number",
    "standard_form": "Move the point to just after the first digit, and count the places",
}


def present(task: Task, solution: Solution) -> Solution:
    """Apply the task's `rounding` and `written_as` to each number in the answer."""
    if not (task.rounding or task.written_as):
        return solution
    if task.rounding and abs(task.rounding.digits) > MAX_PLACES:
        raise TooBig(f"I give up to {MAX_PLACES} digits.")
    exact = without_glimpse(solution.shown)
    writer = _Writer(task)
    shown = writer.line(exact)
    if shown == exact:
        return replace(solution, shown=exact)
    rule = ROUND if task.rounding else CONVERT
    is_bare = not isinstance(shown, Relation | tree.Logic | tree.Group | tree.Interval)
    claim = Claim.EQUAL if is_bare and not writer.changed else Claim.ASIDE
    step = Step(rule, _say(task, bool(writer.changed)), exact, shown, claim)
    if writer.changed and is_bare and not task.rounding:
        shown = Relation((exact, shown), ("~",))
    has_method = solution.steps or task.given == (exact,)
    return replace(
        solution,
        answer=_with_values(solution.answer, writer.changed) if task.rounding else solution.answer,
        shown=shown,
        steps=(*solution.steps, step) if has_method else (),
        answer_words="",
    )


def without_glimpse(shown: Node) -> Node:
    """Drop the rough value that a solver put beside an exact one."""
    if isinstance(shown, Relation) and shown.signs == ("~",) and not tree.variables(shown):
        return shown.sides[0]
    return shown


def _say(task: Task, inexact: bool) -> str:
    form = SAY[task.written_as] if task.written_as else ""
    rounding = task.rounding or (ENDLESS_DECIMAL if inexact else None)
    if rounding is None:
        return form
    noun = "decimal place" if rounding.kind == "places" else "significant figure"
    target = f"{rounding.digits} {noun}{'s' * (rounding.digits != 1)}"
    if rounding.kind == "places" and rounding.digits <= 0:
        target = f"the nearest {10**-rounding.digits if rounding.digits else 'whole number'}"
    return f"{form}, to {target}" if form else f"Round to {target}"


def _with_values(answer: Any, changed: dict[sp.Expr, sp.Expr]) -> Any:
    if isinstance(answer, sp.Expr) and answer.is_number:
        same = (new for old, new in changed.items() if old == answer or old.equals(answer))
        return changed[answer] if answer in changed else next(same, answer)
    if isinstance(answer, sp.MatrixBase):
        return answer.applyfunc(lambda entry: _with_values(entry, changed))
    if isinstance(answer, sp.FiniteSet | sp.Tuple | sp.Interval | sp.Union):
        return answer.func(*(_with_values(arg, changed) for arg in answer.args))
    return answer


def _as_fraction(value: sp.Expr, digits: int) -> Fraction:
    """Give a real number exactly if it is rational, and otherwise to well past these digits."""
    return Fraction(value if value.is_Rational else sp.Rational(value.evalf(digits + GUARD_DIGITS)))


def _magnitude(value: sp.Expr) -> int:
    """Give the power of ten of the first digit."""
    size = abs(_as_fraction(value, 0))
    if not size:
        return 0
    guess = int(sp.log(sp.Rational(size).evalf(30), 10).evalf(30))
    return next(n for n in (guess + 1, guess, guess - 1, guess - 2) if Fraction(10) ** n <= size)


def rounded(value: sp.Expr, rounding: Rounding) -> Node:
    """Round a real number as at school, with halves going away from zero."""
    if rounding.kind == "figures" and rounding.digits < 1:
        raise CannotSolve("A number needs at least one significant figure.")
    magnitude = _magnitude(value)
    places = rounding.digits - (magnitude + 1 if rounding.kind == "figures" else 0)
    close = _as_fraction(value, max(places + magnitude, 0))
    units = int(abs(close) * Fraction(10) ** places + Fraction(1, 2))
    if rounding.kind == "figures" and units == 10**rounding.digits:
        units, places = units // 10, places - 1
    return signed(
        fixed_point(units, places) if units or places > 0 else Num("0"), close < 0 < units
    )


class _Writer:
    """Rewrites the numbers in a line, and notes those whose value it changed."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.changed: dict[sp.Expr, sp.Expr] = {}

    def line(self, node: Node) -> Node:
        match node:
            case Relation((left, right), ("=",)) if tree.PlusMinus in map(type, tree.walk(right)):
                values = from_sympy(to_sympy(right))
                each = (self.line(tree.equation(left, value)) for value in tree.children(values))
                return tree.Logic("or", tuple(each))
            case Relation(sides, signs):
                after = tuple(map(self.line, sides))
                inexact = after != sides and bool(self.changed)
                return Relation(after, tuple("~" if inexact and s == "=" else s for s in signs))
            case tree.Logic() | tree.Group() | tree.Interval() | tree.Matrix():
                return tree.map_children(node, self.line)
            case tree.Add(terms) if tree.variables(node):
                return tree.Add(tuple(map(self.line, terms)))
        return node if tree.variables(node) else self._noted(node)

    def _noted(self, node: Node) -> Node:
        value = to_sympy(node)
        if not (isinstance(value, sp.Expr) and value.is_finite):
            return node
        if isinstance(node, tree.Neg) and isinstance(node.arg, Call) and node.arg.name in UNITS:
            node = Call(node.arg.name, (tree.Neg(node.arg.args[0]),))
        keeps_unit = self.task.written_as in (None, "percent")
        if isinstance(node, Call) and node.name in UNITS and (keeps_unit or node.name == "degrees"):
            inside = _Writer(
                replace(self.task, written_as=None if keeps_unit else self.task.written_as)
            )
            inside.changed = self.changed
            after: Node = Call(node.name, (inside._noted(node.args[0]),))
        elif value.is_real:
            after = FORMS[self.task.written_as or "decimal"](value, self.task.rounding)
        else:
            real, imaginary = value.as_real_imag()
            size = tree.Mul((self._noted(from_sympy(abs(imaginary))), IMAGINARY_UNIT))
            front = [self._noted(from_sympy(real))] if real else []
            after = total([*front, signed(size, bool(imaginary < 0))])
        if to_sympy(after) != value:
            self.changed[value] = to_sympy(after)
        return after


def _decimal(value: sp.Expr, rounding: Rounding | None) -> Node:
    if not rounding and value.is_Rational and decimal_places(Fraction(value)) is not None:
        return numeral(Fraction(value), decimal=True)
    return rounded(value, rounding or ENDLESS_DECIMAL)


def _fraction(value: sp.Expr, rounding: Rounding | None) -> Node:
    return from_sympy(to_sympy(rounded(value, rounding)) if rounding else value)


def _mixed(value: sp.Expr, rounding: Rounding | None) -> Node:
    if not value.is_Rational or value.q == 1 or abs(value) < 1:
        return _fraction(value, rounding)
    whole, left = divmod(abs(value.p), value.q)
    return signed(tree.Mixed(whole, left, value.q), value.p < 0)


def _standard_form(value: sp.Expr, rounding: Rounding | None) -> Node:
    power = _magnitude(value)
    front = _decimal(value / sp.Integer(10) ** power, rounding)
    if abs(to_sympy(front)) == 10:
        power, front = power + 1, _decimal(to_sympy(front) / 10, rounding)
    return times(front, tree.Pow(Num("10"), numeral(power))) if value else front


FORMS: dict[str, Callable[[sp.Expr, Rounding | None], Node]] = {
    "decimal": _decimal,
    "fraction": _fraction,
    "mixed": _mixed,
    "percent": lambda value, rounding: Call("percent", (_decimal(100 * value, rounding),)),
    "standard_form": _standard_form,
}
