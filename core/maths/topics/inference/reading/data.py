"""Reads a study whose data is in tables."""

import re
from collections.abc import Sequence
from itertools import pairwise

from core.maths.build import ONE
from core.maths.errors import NotMaths
from core.maths.task import Task
from core.maths.topics.inference.reading.study import Story
from core.maths.topics.inference.reading.words import has
from core.maths.topics.inference.results import TAILS
from core.maths.topics.inference.tables import OF_GROUPS
from core.maths.topics.probability.sentences import numbers_in, size
from core.maths.topics.statistics.layout import Series, Table
from core.maths.tree import Group, Node

_EXPECTED = re.compile("expected|proportion|percent|probability|share|%")
_OBSERVED = re.compile("observed|actual|frequency|number|count|cases")


def from_tables(story: Story, tables: Sequence[Table]) -> Task:
    significance = story.take("significance")
    series = [each for table in tables for each in table.series()]
    goal, groups = _kind(story, series, len(tables))
    lengths = {len(group) for group in groups}
    # A story may count the rows, the columns or everything in the table.
    totals = (sum(size(n) for n in each.cells) for each in series)
    story.taken.update(map(str, (len(groups), *lengths, sum(map(len, groups)), *totals)))
    tail = story.tail() if goal in ("paired_test", "unpaired_test") else TAILS[2]
    if goal == "unpaired_test" and tail != TAILS[0]:
        tail = None  # which of the two is suspected of being the larger is not read
    task = Task.of(goal, groups=[Group("tuple", tuple(group)) for group in groups])
    return story.as_test(task, tail, significance)


def _only_labels(series: Series) -> bool:
    """Spot the faces of a die, or the days of a week, which count up by one."""
    sizes = list(map(size, series.cells))
    return all(after == before + 1 for before, after in pairwise(sizes))


def _kind(story: Story, series: list[Series], tables: int) -> tuple[str, list[list[Node]]]:
    if series[1:] and _OBSERVED.search(series[1].name.lower()) and _only_labels(series[0]):
        series = series[1:]
    names = [each.name.lower() for each in series]
    expected = [each for each in series if _EXPECTED.search(each.name.lower())]
    observed = [each for each in series if each not in expected]
    groups = [each.numbers for each in series]
    if len(observed) == 1 and _OBSERVED.search(observed[0].name.lower()):
        counts = observed[0].numbers
        shares = [each.numbers for each in expected if len(each.cells) == len(counts)]
        if shares and len({each.labels for each in series}) == 1:
            return "goodness_of_fit", [counts, shares[0]]
        if not expected and has("equal_shares", story.whole) and not numbers_in(observed[0].name):
            return "goodness_of_fit", [counts, [ONE] * len(counts)]
    elif tables == 1 and not expected:
        if len(names) == 2 and "before" in names[0] and "after" in names[1]:
            return "paired_test", groups
        if re.search(r"test (?:of|for) (?:independence|homogeneity)|contingency", story.whole) or (
            has("independence", story.whole) and not re.search("mean|average|sample", story.whole)
        ):
            return "independence_test", groups
        is_of_means = re.search(r"\b(?:means?|average|anova|analysis of variance)\b", story.whole)
        is_f_test = re.search(r"\bf (?:statistic|ratio|test)", story.whole)
        if story.wanted in OF_GROUPS or ((is_of_means or is_f_test) and len(groups) > 2):
            return "analysis_of_variance", groups
        if is_of_means and not has("paired", story.whole):
            return "unpaired_test", groups
    raise NotMaths
