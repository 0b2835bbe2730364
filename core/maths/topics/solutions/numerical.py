"""A root in a given interval, trapped by a change of sign."""

import sympy as sp
from sympy.calculus.util import continuous_domain

from core.maths.build import ZERO, compare, numeral
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.equations.lines import gap
from core.maths.topics.solutions import rules
from core.maths.tree import Const, Relation, Var, substitute, variables

FIGURES = 4
MOST_PLACES = 8


def say(task: Task) -> str:
    ends = f"between {plain(task.slot('low'))} and {plain(task.slot('high'))}"
    return f"Find a root {ends}" if task.rounding else f"Show that there is a root {ends}"


def root_between(task: Task) -> Solution:
    """Show that there is a root between two numbers, and close in on it if a rounding is asked."""
    stated, working = task.slot("equation"), Working()
    if not isinstance(stated, Relation) or len(variables(stated)) != 1:
        raise CannotSolve("I need an equation in one letter.")
    (letter,), side = variables(stated), gap(stated)
    x, f = to_sympy(letter), to_sympy(side)
    low, high = sorted(to_sympy(task.slot(end)) for end in ("low", "high"))
    if not sp.Interval(low, high).is_subset(continuous_domain(f, x, sp.Interval(low, high))):
        raise CannotSolve("The graph has a break there, so a change of sign would prove nothing.")
    working.write(rules.SIGN_CHANGE, "Call this f: it is zero at a root", side)

    def changes(*ends: sp.Expr) -> bool:
        """Write the value at each end, and have the numeric evaluator confirm the signs."""
        values = [f.subs(x, end).evalf(FIGURES) for end in ends]
        if not values[0] * values[1] < 0:
            raise CannotSolve("The sign is the same at both ends, so I can't trap a root there.")
        lines = []
        for end, value in zip(ends, values, strict=True):
            at = numeral(end, decimal=True) if end.is_Rational else from_sympy(end)
            lines.append(compare(substitute(side, {letter: at}), ">" if value > 0 else "<", ZERO))
            told = f"f({plain(at)}) is about {plain(from_sympy(value))}"
            working.write(rules.SIGN_CHANGE, told, lines[-1], Claim.FACT)
        return all(holds_at(line, {}) for line in lines)

    agreed, method = changes(low, high), "recalculating the signs"
    if not task.rounding:
        words = "f changes sign and has no break, so there is a root between them"
        return working.finish(
            sp.true, Const("true"), "numerical_roots", agreed, method, answer_words=words
        )
    root = sp.nsolve(f, x, (low, high), solver="bisect", prec=25, verify=False)
    places = task.rounding.digits
    if task.rounding.kind == "figures":
        places -= 1 + int(sp.floor(sp.log(abs(root), 10)))
    if places > MOST_PLACES:
        raise CannotSolve(f"I close in on a root to {MOST_PLACES} decimal places at most.")
    for place in range(1, places + 1):
        below = sp.floor(root * 10**place) / 10**place
        agreed &= changes(below, below + sp.Rational(1, 10**place))
    unit = sp.S(10) ** -places
    nearest = sp.floor(root / unit + sp.S.Half) * unit
    agreed &= changes(nearest - unit / 2, nearest + unit / 2)
    shown = compare(Var(letter.name), "~", numeral(nearest, decimal=True))
    working.write(rules.SIGN_CHANGE, "Everything between those two rounds the same way", shown)
    return working.finish(nearest, shown, "numerical_roots", agreed, method)
