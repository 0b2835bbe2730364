"""One amount as a percentage of another, and changes by a percentage."""

from dataclasses import replace
from fractions import Fraction

from core.maths.build import numeral, signed, times, unsigned
from core.maths.errors import CannotSolve
from core.maths.presenting import rounded
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.numbers import rules
from core.maths.topics.numbers.calculating import calculated
from core.maths.tree import Add, Call, Div, Neg, Node, Num, Relation

WHOLE = Call("percent", (Num("100"),))


def percentage_of(task: Task) -> Solution:
    """Find what percentage a part is of a whole."""
    part, whole = task.given
    say = "Divide the part by the whole, and multiply by 100"
    return _percentage(task, say, Div(part, whole))


def percentage_change(task: Task) -> Solution:
    """Find the change as a percentage of the old amount; one the other way is negative."""
    old, new = task.given
    if not to_sympy(old).is_positive:
        raise CannotSolve("A percentage change needs a starting amount above 0.")
    change = Add((old, Neg(new))) if task.choice("way") == "decrease" else Add((new, Neg(old)))
    say = "Divide the change by the original amount, and multiply by 100"
    return _percentage(task, say, Div(change, old))


def _percentage(task: Task, say: str, share: Node) -> Solution:
    formula = times(share, Num("100"))
    solution = calculated(rules.PERCENTAGE, say, task.given[0], formula, "percentages")
    if not solution.answer.is_Rational:
        raise CannotSolve("I need two plain numbers, and a whole that isn't 0.")
    amount = numeral(Fraction(solution.answer), decimal=True)
    shown = signed(Call("percent", (unsigned(amount),)), solution.answer < 0)
    if isinstance(unsigned(amount), Div) and not task.rounding:
        rough = Call("percent", (rounded(abs(solution.answer), Rounding(2)),))
        shown = Relation((shown, signed(rough, solution.answer < 0)), ("~",))
    return replace(solution, shown=shown)


def change_by_percentage(task: Task) -> Solution:
    """Increase or decrease an amount in one multiplication."""
    amount, change = task.given
    way = task.choice("way") or "Increase"
    multiplier = Add((WHOLE, signed(change, way == "Decrease")))
    say = "The old amount is 100%, so multiply it by the new percentage"
    return calculated(rules.MULTIPLIER, say, amount, times(amount, multiplier), "percentages")
