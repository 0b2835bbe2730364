"""Arrangements and selections."""

from collections import Counter
from functools import cache

from sympy.functions.combinatorial.numbers import stirling

from core.maths.build import ONE, integer, numeral, over, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.steps import Ask, Solution
from core.maths.task import Task
from core.maths.topics.probability import rules
from core.maths.tree import Add, Call, Neg, Node, Pow

MOST_THINGS = 200
ONE_AT_A_TIME = "counting one choice at a time"


def whole(node: Node, least: int = 0, most: int = MOST_THINGS) -> int:
    count = integer(node)
    if count is None or not least <= count <= most:
        raise CannotSolve(f"I need a whole number from {least} to {most} there.")
    return count


def _factorial(node: Node) -> Node:
    return Call("factorial", (node,))


def arrangements(task: Task) -> Solution:
    """Count the orders of some things, of which groups may be alike."""
    things, working = task.slot("things"), Working()
    count, alike = whole(things, 1, 40), [whole(node, 2) for node in task.slots("alike")]
    in_a_circle = task.choice("layout") == "circle"
    if sum(alike) > count or (alike and in_a_circle):
        raise CannotSolve("I can't count those arrangements.")
    say = "There is one choice fewer for each place"
    line = _factorial(things)
    if in_a_circle:
        say, line = "Fix one of them, and arrange the rest", _factorial(Add((things, Neg(ONE))))
    elif alike:
        say = "Arrange them all, then divide by the orders of those that are alike"
        line = over(line, times(*map(_factorial, task.slots("alike"))))
    found = working.work_out(rules.ORDER, say, line)
    groups = tuple(sorted(alike + [1] * (count - sum(alike) - in_a_circle)))
    agreed = _orders(groups) == found.answer
    return working.finish(found.answer, found.shown, "counting", agreed, ONE_AT_A_TIME)


@cache
def _orders(groups: tuple[int, ...]) -> int:
    """Count by what comes first."""
    total = 0
    for size, kinds in Counter(groups).items():
        rest = list(groups)
        rest.remove(size)
        total += kinds * _orders(tuple(sorted(rest + [size - 1] * (size > 1))))
    return total if groups else 1


def selections(task: Task) -> Solution:
    """Count the ways to pick some things from more."""
    things, picked, working = task.slot("things"), task.slot("picked"), Working()
    way = task.choice("way") or "ignoring order"
    n, r = whole(things, 1), whole(picked)
    if r > n and way != "with repeats":
        raise CannotSolve("You can't pick more things than there are.")
    say, line = {
        "ignoring order": (
            "Order doesn't matter, so use combinations",
            Call("choose", (things, picked)),
        ),
        "counting order": ("Order matters, so use permutations", Call("permute", (things, picked))),
        "with repeats": ("Every place has all of the choices", Pow(things, picked)),
    }[way]
    ask = Ask("How many choices are there for the first pick?", (numeral(n),))
    found = working.work_out(rules.ORDER, say, line, ask=ask)
    return working.finish(
        found.answer, found.shown, "counting", _ways(n, r, way) == found.answer, ONE_AT_A_TIME
    )


def _ways(things: int, picked: int, way: str) -> int:
    """Bring the things in one at a time, as Pascal's triangle does."""
    if way == "with repeats":  # by how many different things are used
        return sum(
            stirling(picked, k) * _ways(things, k, "counting order") for k in range(picked + 1)
        )
    row = [1] + [0] * picked
    for _ in range(things):
        places = (k if way == "counting order" else 1 for k in range(1, picked + 1))
        row = [1, *(kept + k * fewer for kept, fewer, k in zip(row[1:], row, places, strict=False))]
    return row[picked]
