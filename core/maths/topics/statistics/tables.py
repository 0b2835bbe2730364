"""Averages, spread and chances from a table of frequencies or of probabilities."""

import statistics
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from math import lcm

import sympy as sp

from core.maths.build import ONE, TWO, numeral, root, times, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.numeric import holds_at
from core.maths.steps import Ask, Claim, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.statistics import rules
from core.maths.topics.statistics.averages import WHOLE_POPULATION, as_decimal
from core.maths.tree import Add, Div, Group, Neg, Node, Pow, Var, equation, variables

MOST_WRITTEN_OUT = 200_000
# The second method works on the data written out in full.
MEASURES: dict[str, Callable[[list[Fraction]], object]] = {
    "mean": statistics.mean,
    "median": statistics.median,
    "mode": statistics.mode,
    "range": lambda data: max(data) - min(data),
    "variance": statistics.pvariance,
    "standard deviation": statistics.pvariance,
    "total frequency": len,
}


def exact(node: Node) -> Fraction:
    value = to_sympy(node)
    if not isinstance(value, sp.Rational):
        raise CannotSolve("I need plain numbers in the table.")
    return Fraction(value)


def written(value: Fraction) -> Node:
    return numeral(value, decimal=True)


def from_table(task: Task) -> Solution:
    values, working = task.slots("values"), Working()
    is_chance = task.goal == "probability_table"
    weights = _completed(task, working) if is_chance else list(task.slots("weights"))
    sizes = list(map(exact, weights))
    if len(values) != len(sizes) or min(sizes) < 0 or not sum(sizes):
        raise CannotSolve(
            "Each value needs a frequency or a probability, and none can be negative."
        )
    scale = lcm(*(size.denominator for size in sizes))
    if (not is_chance and scale != 1) or scale * sum(sizes) > MOST_WRITTEN_OUT:
        raise CannotSolve("I need whole frequencies, and not too many.")
    rows = sorted(zip(values, weights, strict=True), key=lambda row: exact(row[0]))
    data = [exact(x) for x, weight in rows for _ in range(int(exact(weight) * scale))]
    measure, skill = (
        task.choice("measure") or "mean",
        "expected_value" if is_chance else "frequency_tables",
    )
    if event := task.optional("event"):
        (letter,) = variables(event)
        fitting = [w for x, w in rows if holds_at(event, {letter.name: exact(x)})]
        found = working.work_out(
            rules.WEIGHT, "Add the probabilities of the values that fit", total(fitting)
        )
        check: object = Fraction(
            sum(
                bool(holds_at(event, {letter.name: x}))
                for x in set(data)
                for _ in range(data.count(x))
            ),
            len(data),
        )
    else:
        is_sample = task.method == "sample" and not is_chance
        found = _measured(measure, rows, is_chance, is_sample, working)
        is_spread = MEASURES[measure] is statistics.pvariance
        check = statistics.variance(data) if is_sample and is_spread else MEASURES[measure](data)
        working.assumed += [WHOLE_POPULATION] * (is_spread and not is_chance and not task.method)
    power = 2 if measure == "standard deviation" and not event else 1
    agreed = Fraction(found.answer**power) == check
    return working.finish(
        found.answer, as_decimal(found), skill, agreed, "writing the data out in full"
    )


def _completed(task: Task, working: Working) -> list[Node]:
    """Fill in a probability that is left as a letter."""
    weights = task.slots("weights")
    known = [weight for weight in weights if not isinstance(weight, Var)]
    if len(known) == len(weights) - 1:
        say = "The probabilities add up to 1, so find the missing one"
        missing = working.work_out(rules.WHOLE, say, Add((ONE, Neg(total(known))))).shown
        return [missing if isinstance(weight, Var) else weight for weight in weights]
    if sum(map(exact, weights)) != 1:
        raise CannotSolve("Those probabilities don't add up to 1.")
    return known


def _measured(
    measure: str, rows: list[tuple[Node, Node]], is_chance: bool, is_sample: bool, working: Working
) -> Solution:
    rows = [(x, weight) for x, weight in rows if exact(weight)]
    count = sum((exact(weight) for _, weight in rows), Fraction())
    if measure == "total frequency":
        return working.work_out(rules.WEIGHT, "Add the frequencies", total(w for _, w in rows))
    if measure == "range":
        return working.work_out(
            rules.RANGE,
            "Take the smallest value from the largest",
            Add((rows[-1][0], Neg(rows[0][0]))),
        )
    if measure == "mode":
        most = max(exact(weight) for _, weight in rows)
        mode, *tied = (x for x, weight in rows if exact(weight) == most)
        if tied:
            raise CannotSolve("More than one value is the commonest, so there is no single mode.")
        return working.work_out(rules.MODE, "Pick the value that is commonest", mode)
    if measure == "median":
        running = list(accumulate(exact(weight) for _, weight in rows))
        working.write(
            rules.RUNNING, "Keep a running total", Group("list", tuple(map(written, running)))
        )
        lower = next(x for (x, _), so_far in zip(rows, running, strict=True) if 2 * so_far >= count)
        upper = next(x for (x, _), so_far in zip(rows, running, strict=True) if 2 * so_far > count)
        line = lower if lower == upper else Div(Add((lower, upper)), TWO)
        return working.work_out(rules.MEDIAN, "Read off the value in the middle place", line)

    def added(say: str, power: int) -> Node:
        terms = (times(x if power == 1 else Pow(x, TWO), weight) for x, weight in rows)
        size = written(sum((exact(x) ** power * exact(w) for x, w in rows), Fraction()))
        working.write(rules.WEIGHT, say, equation(total(terms), size), Claim.FACT)
        return size

    by = "probability" if is_chance else "frequency"
    mean = added(f"Multiply each value by its {by}, and add", 1)
    if not is_chance:
        ask = Ask("How many values are there altogether?", (written(count),))
        mean = working.work_out(
            rules.MEAN, "Divide by the total frequency", Div(mean, written(count)), ask=ask
        ).shown
    if measure == "mean":
        return working.result(Task("evaluate", (mean,)))
    squares = added(f"Multiply each square by its {by}, and add", 2)
    line = Add((squares if is_chance else Div(squares, written(count)), Neg(Pow(mean, TWO))))
    if is_sample:
        line = times(Div(written(count), written(count - 1)), line)
    say = "Take the square of the mean from the mean of the squares"
    return working.work_out(rules.VARIANCE, say, line if measure == "variance" else root(line))
