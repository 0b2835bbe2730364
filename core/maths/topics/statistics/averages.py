"""Averages and spread. Python's `statistics` module is the second method."""

import statistics
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from core.maths.build import TWO, numeral, root, total, unsigned
from core.maths.confirming import confirmed
from core.maths.errors import CannotSolve
from core.maths.presenting import CONVERT, rounded, without_glimpse
from core.maths.steps import Claim, Solution, Trail
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.numbers.calculating import GLIMPSE, calculated
from core.maths.topics.statistics import rules
from core.maths.tree import Add, Div, Group, Neg, Node, Pow, Relation, equation

WHOLE_POPULATION = (
    "I treated the data as a whole population, and divided by n. Say ‘sample’ for n − 1."
)
QUARTILES = "I took the quartiles as the medians of the two halves, leaving out any middle value."


def _values(task: Task) -> list[Fraction]:
    values = [to_sympy(node) for node in task.given]
    if not values or not all(isinstance(value, sp.Rational) for value in values):
        raise CannotSolve("I need a list of plain numbers for that.")
    return [Fraction(value) for value in values]


def _written(value: Fraction) -> Node:
    return numeral(value, decimal=True)


def _in_order(task: Task) -> tuple[Trail, list[Node]]:
    ordered = sorted(task.given, key=to_sympy)
    trail = Trail(Group("list", task.given))
    trail.go(rules.SORT, "Put the values in order", Group("list", tuple(ordered)), Claim.ASIDE)
    return trail, ordered


def as_decimal(solution: Solution) -> Node:
    """Write a result as a decimal, or with one beside it if that would not end."""
    value = solution.answer
    shown = _written(Fraction(value)) if value.is_Rational else without_glimpse(solution.shown)
    if not value.is_Rational or isinstance(unsigned(shown), Div):
        return Relation((shown, rounded(value, GLIMPSE)), ("~",))
    return shown


def _finished(trail: Trail, solution: Solution, agreed: bool) -> Solution:
    """Join the working, and give the answer as a decimal, as data usually is."""
    shown, last = as_decimal(solution), Trail(solution.shown)
    last.go(CONVERT, "Write it as a decimal", without_glimpse(shown), Claim.EQUAL)
    steps = (*trail.steps, *solution.steps, *last.steps)
    return replace(
        solution, shown=shown, steps=steps, confirmed_by=confirmed(agreed, "recalculating")
    )


def mean(task: Task) -> Solution:
    """Add up and share out."""
    values, trail = _values(task), Trail(Group("list", task.given))
    say = f"Add the values, and divide by how many there are, {len(values)}"
    formula = Div(total(task.given), numeral(len(values)))
    solution = calculated(rules.MEAN, say, trail.line, formula, "averages")
    return _finished(trail, solution, Fraction(solution.answer) == statistics.mean(values))


def _middle(ordered: list[Node]) -> Node:
    half, odd = divmod(len(ordered), 2)
    return ordered[half] if odd else Div(Add((ordered[half - 1], ordered[half])), TWO)


def median(task: Task) -> Solution:
    """Find the middle of the ordered data."""
    values = _values(task)
    trail, ordered = _in_order(task)
    say = "Take the middle value" if len(values) % 2 else "Go halfway between the two middle values"
    solution = calculated(rules.MEDIAN, say, trail.line, _middle(ordered), "averages")
    return _finished(trail, solution, Fraction(solution.answer) == statistics.median(values))


def mode(task: Task) -> Solution:
    """Find the most common value; a tie gives a set, and no repeats the empty set."""
    values = _values(task)
    trail, _ = _in_order(task)
    counts = Counter(values)
    most = max(counts.values())
    modes = sorted(value for value, count in counts.items() if count == most)
    method = confirmed(modes == sorted(statistics.multimode(values)), "counting again")
    if most == 1 and len(values) > 1:
        trail.note(rules.MODE, "No value appears more than once", trail.line, Claim.ASIDE)
        empty, words = Group("set", ()), "There is no mode"
        return Solution(sp.S.EmptySet, empty, tuple(trail.steps), "averages", method, (), words)
    written = tuple(next(n for n in task.given if to_sympy(n) == value) for value in modes)
    shown = written[0] if len(modes) == 1 else Group("list", written)
    trail.go(rules.MODE, f"Pick what appears most often: {most} times", shown, Claim.ASIDE)
    answer = to_sympy(shown if len(modes) == 1 else Group("set", written))
    return Solution(answer, shown, tuple(trail.steps), "averages", method)


def data_range(task: Task) -> Solution:
    """Take the smallest value from the largest."""
    values = _values(task)
    trail, ordered = _in_order(task)
    say = "Take the smallest value from the largest"
    solution = calculated(
        rules.RANGE, say, trail.line, Add((ordered[-1], Neg(ordered[0]))), "spread"
    )
    return _finished(trail, solution, Fraction(solution.answer) == max(values) - min(values))


def interquartile_range(task: Task) -> Solution:
    """Take the median of the lower half from the median of the upper half."""
    values = sorted(_values(task))
    if not (half := len(values) // 2):
        raise CannotSolve("Quartiles need at least two values.")
    trail, ordered = _in_order(task)
    quartiles = []
    for name, part in (("lower", ordered[:half]), ("upper", ordered[-half:])):
        middle = _middle(part)
        quartiles.append(_written(Fraction(to_sympy(middle))))
        line = middle if len(part) % 2 else equation(middle, quartiles[-1])
        say = f"The {name} quartile is the median of the {name} half"
        trail.note(rules.MEDIAN, say, line, Claim.ASIDE if len(part) % 2 else Claim.FACT)
    say = "Take the lower quartile from the upper"
    solution = calculated(
        rules.RANGE, say, trail.line, Add((quartiles[1], Neg(quartiles[0]))), "spread"
    )
    check = statistics.median(values[-half:]) - statistics.median(values[:half])
    return replace(
        _finished(trail, solution, Fraction(solution.answer) == check), assumed=(QUARTILES,)
    )


def spread(task: Task) -> Solution:
    """Find the variance or the standard deviation, of a population unless a sample is named."""
    values, trail = _values(task), Trail(Group("list", task.given))
    sample = task.method == "sample"
    if task.method not in (None, "sample", "population") or len(values) <= sample:
        raise CannotSolve("I can't find the spread of that data in that way.")
    centre = sum(values, Fraction()) / len(values)
    formula: Node = Div(total(task.given), numeral(len(values)))
    trail.note(rules.MEAN, "Find the mean", equation(formula, _written(centre)))
    gaps = [value - centre for value in values]
    line = Group("list", tuple(map(_written, gaps)))
    trail.note(rules.VARIANCE, "Take the mean from each value", line, Claim.ASIDE)
    squares = _written(sum((gap**2 for gap in gaps), Fraction()))
    line_of_squares = equation(total(Pow(gap, TWO) for gap in line.items), squares)
    trail.note(rules.VARIANCE, "Square these, and add them up", line_of_squares)
    formula = Div(squares, numeral(len(values) - sample))
    say = (
        "Divide by one less than the number of values"
        if sample
        else "Divide by the number of values"
    )
    power = 1 if task.goal == "variance" else 2
    if power == 2:
        formula, say = root(formula), f"{say}, and take the square root"
    solution = calculated(rules.VARIANCE, say, trail.line, formula, "spread")
    check = statistics.variance(values) if sample else statistics.pvariance(values)
    solution = _finished(trail, solution, Fraction(solution.answer**power) == check)
    return replace(solution, assumed=() if task.method else (WHOLE_POPULATION,))


def quartile(task: Task) -> Solution:
    """Find the median of the lower or the upper half."""
    values = sorted(_values(task))
    if not (half := len(values) // 2):
        raise CannotSolve("Quartiles need at least two values.")
    (trail, ordered), name = _in_order(task), task.choice("which") or "lower"
    part = slice(half) if name == "lower" else slice(-half, None)
    say = f"Take the median of the {name} half"
    solution = calculated(rules.MEDIAN, say, trail.line, _middle(ordered[part]), "spread")
    agreed = Fraction(solution.answer) == statistics.median(values[part])
    return replace(_finished(trail, solution, agreed), assumed=(QUARTILES,))
