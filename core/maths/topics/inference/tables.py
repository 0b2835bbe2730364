"""Tests on raw data: pairs, several groups, and counts."""

import statistics
from collections.abc import Iterator
from dataclasses import replace

from core.maths.build import total
from core.maths.errors import CannotSolve
from core.maths.task import Task
from core.maths.topics.distributions.normal import decimal
from core.maths.topics.inference import rules
from core.maths.topics.inference.curves import ChiSquared, Fisher
from core.maths.topics.inference.results import (
    CARRIED,
    ERROR,
    FREEDOM,
    STATISTIC,
    Result,
    chance_of,
    line,
    size_of,
)
from core.maths.topics.inference.samples import one_sample, two_means
from core.maths.tree import Node, children

MEAN_GAP, GAP_SPREAD = "mean difference", "standard deviation of the differences"
SQUARES, MEAN_SQUARE = "sum of squares", "mean square"
BETWEEN, WITHIN = (f"{{}} {where} the groups" for where in ("between", "within"))
OF_GROUPS = tuple(
    where.format(name) for name in (FREEDOM, SQUARES, MEAN_SQUARE) for where in (BETWEEN, WITHIN)
)


def _groups(task: Task, *, same_length: bool = False) -> list[list[float]]:
    groups = [list(map(size_of, children(group))) for group in task.slots("groups")]
    lengths = set(map(len, groups))
    if len(groups) < 2 or min(lengths) < 2 or (same_length and len(lengths) > 1):
        raise CannotSolve("I need two or more rows of numbers, with none missing.")
    return groups


def _gaps_squared(values: list[float], mean: float) -> Node:
    return total(line("(x - m)^2", x=x, m=mean) for x in values)


def _varying(spread: float) -> float:
    if not spread:
        raise CannotSolve("Those values need to vary.")
    return spread


def paired(task: Task) -> Iterator[Result]:
    """Test the differences, second less first, as one sample."""
    first, second, *others = _groups(task, same_length=True)
    if others:
        raise CannotSolve("Pairs come in two rows.")
    gaps, n = [b - a for a, b in zip(first, second, strict=True)], len(first)
    mean = statistics.fmean(second) - statistics.fmean(first)
    say = "Take each first value from its second, and find the mean of these differences"
    added = total(decimal(gap, CARRIED) for gap in gaps)
    yield (centre := Result(MEAN_GAP, rules.PAIRS, say, line("a/n", a=added, n=n), mean))
    formula = line("sqrt(a/n)", a=_gaps_squared(gaps, mean), n=n - 1)
    say, size = "Find their standard deviation", _varying(statistics.stdev(gaps))
    yield (spread := Result(GAP_SPREAD, rules.PAIRS, say, formula, size, (MEAN_GAP,)))
    summary = Task.of(
        task.goal, size=decimal(n), mean=centre.carried, deviation=spread.carried, null=decimal(0)
    )
    for result in one_sample(replace(summary, choices=(*task.choices, ("deviation_of", "sample")))):
        yield replace(result, uses=(GAP_SPREAD,)) if result.name == ERROR else result


def unpaired(task: Task) -> Iterator[Result]:
    """Summarise two groups, and compare their means."""
    groups, summary = _groups(task), []
    for which, values in zip(("first", "second"), groups, strict=False):
        mean, n = statistics.fmean(values), len(values)
        formula = line("a/n", a=total(decimal(x, CARRIED) for x in values), n=n)
        summary.append(
            Result(f"{which} mean", rules.SUMMARY, f"Find the {which} mean", formula, mean)
        )
        formula = line("sqrt(a/n)", a=_gaps_squared(values, mean), n=n - 1)
        say, size = "Find that group's standard deviation", _varying(statistics.stdev(values))
        summary.append(Result(f"{which} spread", rules.SUMMARY, say, formula, size))
    yield from summary
    numbers = [result.carried for result in summary]
    sizes = [decimal(len(values)) for values in groups]
    both = Task.of(task.goal, sizes=sizes, means=numbers[::2], deviations=numbers[1::2])
    for result in two_means(replace(both, choices=task.choices)):
        yield replace(result, uses=(*result.uses, *(each.name for each in summary)))


def several_groups(task: Task) -> Iterator[Result]:
    """One-way analysis of variance. Each sum of squares is also found from the raw totals."""
    groups = _groups(task)
    everything, k = [x for group in groups for x in group], len(groups)
    n, means = len(everything), list(map(statistics.fmean, groups))
    raw = sum(sum(group) ** 2 / len(group) for group in groups)
    grand = statistics.fmean(everything)
    between = total(
        line("n*(m - g)^2", n=len(group), m=mean, g=grand)
        for group, mean in zip(groups, means, strict=True)
    )
    within = total(
        decimal(sum((x - mean) ** 2 for x in group), CARRIED)
        for group, mean in zip(groups, means, strict=True)
    )
    parts = (
        (BETWEEN, line("k - 1", k=k), k - 1, between, raw - sum(everything) ** 2 / n),
        (WITHIN, line("n - k", n=n, k=k), n - k, within, sum(x * x for x in everything) - raw),
    )
    says = {
        BETWEEN: "Square each group's gap from the overall mean, times its size, and add",
        WITHIN: "Add up each group's squared gaps from its own mean",
    }
    mean_squares = []
    for where, counted, freedom, squares, size in parts:
        names = [where.format(name) for name in (FREEDOM, SQUARES, MEAN_SQUARE)]
        yield Result(names[0], rules.FREEDOM, f"Find the {names[0]}", counted, freedom)
        yield Result(names[1], rules.SQUARES, says[where], squares, size)
        shared = line("s/d", s=size, d=freedom)
        say = f"Divide, for the {names[2]}"
        yield (found := Result(names[2], rules.SQUARES, say, shared, size / freedom, (*names[:2],)))
        mean_squares.append(found)
    top, bottom = mean_squares
    score, say = top.size / _varying(round(bottom.size, 9)), "Divide one mean square by the other"
    formula = line("a/b", a=top.size, b=bottom.size)
    yield Result(STATISTIC, rules.RATIO, say, formula, score, (top.name, bottom.name))
    yield chance_of(task, Fisher(k - 1, n - k), score, one_way=True)


def _chi_squared(
    task: Task, freedom: Result, observed: list[float], expected: list[float], how: str
) -> Iterator[Result]:
    if min(observed) < 0 or min(expected) <= 0:
        raise CannotSolve("A count can't be negative, and each expected count must be above 0.")
    yield freedom
    pairs = list(zip(observed, expected, strict=True))
    formula = total(line("(a - b)^2/b", a=seen, b=due) for seen, due in pairs)
    score = max(0, sum(seen * seen / due for seen, due in pairs) - sum(observed))
    say = f"Expect {how}. Square each gap from that, divide by the expected count, and add"
    yield Result(STATISTIC, rules.COUNTS, say, formula, score)
    yield chance_of(task, ChiSquared(int(freedom.size)), score, one_way=True)


def fit(task: Task) -> Iterator[Result]:
    """Test counts against expected shares, which may be written as counts or percentages."""
    observed, shares, *others = _groups(task, same_length=True)
    if others or min(shares) <= 0:
        raise CannotSolve("I need the counts, and an expected share above 0 for each.")
    k, scale = len(observed), sum(observed) / sum(shares)
    say = "The degrees of freedom are one fewer than the categories"
    freedom = Result(FREEDOM, rules.FREEDOM, say, line("k - 1", k=k), k - 1)
    expected = [share * scale for share in shares]
    yield from _chi_squared(task, freedom, observed, expected, "each category's share of the total")


def independence(task: Task) -> Iterator[Result]:
    rows = _groups(task, same_length=True)
    columns = [sum(column) for column in zip(*rows, strict=True)]
    counted = line("(r - 1)*(c - 1)", r=len(rows), c=len(columns))
    size = len(rows) * len(columns) - len(rows) - len(columns) + 1
    say = "Find the degrees of freedom from the rows and columns"
    freedom = Result(FREEDOM, rules.FREEDOM, say, counted, size)
    expected = [sum(row) * column / _varying(sum(columns)) for row in rows for column in columns]
    observed = [count for row in rows for count in row]
    how = "row total times column total, over the grand total"
    yield from _chi_squared(task, freedom, observed, expected, how)
