"""Feeds each value of a formula back into it, as in iteration towards a root."""

import sympy as sp

from core.maths.build import both, integer
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.presenting import rounded
from core.maths.situations.links import with_numbers
from core.maths.situations.values import exactly, in_working
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.sequences import rules
from core.maths.topics.sequences.general import place_of
from core.maths.tree import Node, Relation, Var, children, substitute, variables

MOST_TURNS = 6


def iterate(task: Task) -> Solution:
    """Each value is kept exact, so that no rounding builds up."""
    (name, start), formula, working = children(task.slot("start")), task.slot("formula"), Working()
    letter, first = place_of(name) or ("", 0)
    last, wanted = Var(f"{letter}_n"), [integer(place) or 0 for place in task.slots("places")]
    if variables(formula) != [last] or variables(start):
        raise CannotSolve("I need a first value, and a formula for the next in terms of the last.")
    if not first < min(wanted) <= max(wanted) <= first + MOST_TURNS:
        raise CannotSolve(f"I can find up to {MOST_TURNS} values after the first.")
    values, nested = {first: to_sympy(start)}, {first: start}
    for place in range(first + 1, max(wanted) + 1):
        before = values[place - 1]
        values[place] = to_sympy(formula).subs(to_sympy(last), before)
        nested[place] = substitute(formula, {last: nested[place - 1]})
        if not values[place].evalf().is_real:
            raise CannotSolve(f"The formula gives no value for {letter}_{place}.")
        put_in = with_numbers(formula, {last: in_working(before)})
        line = Relation(
            (Var(f"{letter}_{place}"), put_in, in_working(values[place])),
            ("=" if exactly(before) else "~", "=" if exactly(values[place]) else "~"),
        )
        working.write(rules.FEED_BACK, "Put the last value into the formula", line)
    given: dict[int, Node] = {
        n: rounded(values[n], task.rounding) if task.rounding else in_working(values[n])
        for n in wanted
    }
    shown = both(
        Relation((Var(f"{letter}_{n}"), value), ("=" if to_sympy(value) == values[n] else "~",))
        for n, value in given.items()
    )
    answers = [to_sympy(given[n]) if task.rounding else values[n] for n in wanted]
    agreed = all_of(agree(nested[n], from_sympy(values[n])) for n in wanted)
    answer = sp.Tuple(*answers) if answers[1:] else answers[0]
    method = "working it all out as one calculation"
    return working.finish(answer, shown, "recurrences", agreed, method)
