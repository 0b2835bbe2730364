"""Dice, spinners and numbered cards, by counting the sample space."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product

from core.maths.build import numeral, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.numeric import holds_at
from core.maths.steps import Ask, Solution
from core.maths.task import Task
from core.maths.topics.probability import rules
from core.maths.topics.probability.counting import whole
from core.maths.topics.probability.sentences import X
from core.maths.tree import Div, Group, Node, variables

MOST_OUTCOMES = 50_000
MOST_LISTED = 18
# How the dice are put together, two at a time.
SCORES: dict[str, Callable[[int, int], int]] = {
    "score": operator.add,
    "total": operator.add,
    "product": operator.mul,
    "difference": lambda a, b: abs(a - b),
    "highest score": max,
    "lowest score": min,
}


def chances(sides: Sequence[int], score: str) -> Counter[int]:
    """Count the ways to each score, adding one die at a time."""
    ways = Counter(range(1, sides[0] + 1))
    for count in sides[1:]:
        grown: Counter[int] = Counter()
        for (so_far, number), face in product(ways.items(), range(1, count + 1)):
            grown[SCORES[score](so_far, face)] += number
        ways = grown
    return ways


def dice(task: Task) -> Solution:
    sides, score = [whole(n, 2, 1000) for n in task.slots("sides")], task.choice("score") or "total"
    event, working = task.slot("event"), Working()
    if math.prod(sides) > MOST_OUTCOMES or (score == "difference" and len(sides) != 2):
        raise CannotSolve("That has too many outcomes for me to list.")
    if variables(event) != [X]:
        raise CannotSolve("Call the score X.")
    ways = chances(sides, score)
    wanted = {value for value in ways if holds_at(event, {X.name: Fraction(value)})}
    outcomes = list(product(*(range(1, count + 1) for count in sides)))
    fitting = [each for each in outcomes if reduce(SCORES[score], each) in wanted]
    total, count = numeral(len(outcomes)), numeral(len(fitting))
    ask = Ask("How many equally likely outcomes are there altogether?", (total,))
    working.work_out(
        rules.OUTCOMES, "Count the equally likely outcomes", times(*task.slots("sides")), ask=ask
    )
    ask = Ask("How many of the outcomes fit?", (count,))
    if 0 < len(fitting) <= MOST_LISTED:
        listed = Group("list", tuple(map(_written, fitting)))
        working.write(rules.FAVOURABLE, "List the outcomes that fit", listed, ask=ask)
    else:
        working.write(rules.FAVOURABLE, "Count the outcomes that fit", count, ask=ask)
    found = working.work_out(
        rules.SHARE, "Write those as a fraction of them all", Div(count, total)
    )
    agreed = Fraction(sum(ways[value] for value in wanted), ways.total()) == found.answer
    return working.finish(found.answer, found.shown, "probability", agreed, "counting a second way")


def _written(outcome: tuple[int, ...]) -> Node:
    return Group("tuple", tuple(map(numeral, outcome))) if outcome[1:] else numeral(outcome[0])
