"""Reads data that comes as a table, as pairs, or as a list inside a story."""

import re
from dataclasses import replace
from fractions import Fraction

from core.maths import notation
from core.maths.build import numeral
from core.maths.errors import MathsError
from core.maths.results import Conventions
from core.maths.task import SEVERAL, Task
from core.maths.topics.probability.reading.experiment import Readings
from core.maths.topics.probability.sentences import (
    ASKING,
    NUMBER,
    number,
    numbers_in,
    sentences_of,
    size,
    without_scenery,
)
from core.maths.topics.statistics.layout import table_in
from core.maths.tree import Group, Node, Var, variables

_SIZE = r"[-−]?[£$€]?\d*\.?\d+(?:/\d+)?"
_CELL = re.compile(rf"({_SIZE})(?: ?(?:-|–|to|[<≤]=? ?[a-z] ?[<≤]=?) ?({_SIZE}))?")
_PAIR = re.compile(rf"\(\s*({_SIZE})\s*,\s*({_SIZE})\s*\)")
_LIST = re.compile(
    r"(?:(?<=\s)|^)-?\d[\d./]*(?: [^\d\s,.]+)?(?: (?:, )?(?:and )?-?\d[\d./]*(?: [^\d\s,.]+)?){3,}"
)
_EVENT = re.compile(r"\bP\s*\(([^()]*[<>=≤≥\\][^()]*)\)")
_MEASURES = {
    "standard deviation": "standard deviation",
    "variance": "variance",
    "interquartile range": "interquartile range|iqr",
    "range": "(?<!quartile )range",
    "median": "median",
    "mode": "mode|modal",
    "mean": "mean|average|expected|expect|expectation|e , x ,",
    "total frequency": "total frequency|sample size|n blank",
}
# Any of these asks for something else than a measure of the data as it stands.
_CHANGES = re.compile(
    r"\b(?:if|after|new|removed|added|remaining|missing|not|without|excluding|outliers?|more|less"
    r"|above|below|difference|change|increase[sd]?|decrease[sd]?|weighted|geometric|harmonic|moving"
    r"|absolute|percent|which|why|predict|next|class|interval|speed|rate|other|first|last|error)\b"
)
_REGRESSION = r"regression|line of best fit|best fit line|least squares"
_CORRELATION = r"correlation coefficient|coefficient of correlation|pmcc"

_ASKS = re.compile(rf"(?:^|, |and )(?:{ASKING.pattern}|identify)|{_REGRESSION}|blank$")
# "4 people have 2 pets": a frequency that leads its clause, and then a value.
_TALLY = re.compile(
    rf"(?:^|(?<=[.,] )|(?<=and ))(\d+) (?:[a-z]+ ){{1,8}}?({NUMBER})(?: ([a-z]+))?(?= [.,]| and |$)"
)


def read_data(text: str, _conventions: Conventions) -> Readings:
    text = notation.clean(text).replace(r"\left", "").replace(r"\right", "")
    columns, prose = table_in(text)
    if not columns and len(pairs := _PAIR.findall(prose)) >= 3:
        columns = [["x", *(x for x, _ in pairs)], ["y", *(y for _, y in pairs)]]
        prose = _PAIR.sub(" ", prose)
    events = _EVENT.findall(prose)
    sentences, rounding = sentences_of(_EVENT.sub(" probability ", prose))
    asking = [s for s in sentences if _ASKS.search(s)] or sentences[-1:]
    if len(asking) != 1:
        return
    columns = columns or _tallied(sentences)
    try:
        found = _of_table(columns, asking[0], events) if columns else _of_list(sentences, asking[0])
    except (MathsError, ValueError, ZeroDivisionError):
        return
    tasks = [replace(task, rounding=rounding) for task in found[0]]
    if tasks:
        yield Task(SEVERAL, tasks[0].given, parts=tuple(tasks)) if tasks[1:] else tasks[0], found[1]


def _tallied(sentences: list[str]) -> list[list[str]]:
    """Make a table of frequencies that are told in words. Any other number must be their total."""
    words = without_scenery(" . ".join(sentences))
    rows = _TALLY.findall(words)
    counts, values, things = zip(*rows, strict=True) if len(rows) > 2 else ((), (), ())
    others = {*numbers_in(_TALLY.sub("", words))} - {"1", str(sum(map(int, counts)))}
    is_one_kind = len({thing.removesuffix("s") for thing in things}) == 1
    is_table = is_one_kind and len(set(values)) == len(values) and not others
    return [["x", *values], ["f", *counts]] if is_table else []


def _measures(question: str) -> list[str]:
    question = re.sub(r"^on average , how (?:many|much) .* expect\b.*", "mean", question)
    if _CHANGES.search(question) or numbers_in(question):
        return []
    found = [
        (m.start(), name)
        for name, says in _MEASURES.items()
        if (m := re.search(rf"\b(?:{says})(?!\w)", question))
    ]
    return [name for _, name in sorted(found)]


def _cell(text: str) -> Node:
    """Read a number, or a class such as 10–20 as its middle."""
    found = _CELL.fullmatch(text)
    if not found:
        raise ValueError(text)
    low, high = (re.sub("[£$€]", "", end or "").replace("−", "-") for end in found.groups())
    return numeral((size(low) + size(high)) / 2, decimal=True) if high else number(low)


def _of_table(
    columns: list[list[str]], question: str, events: list[str]
) -> tuple[list[Task], list[str]]:
    if len(columns) < 2 or any(any(column[1:]) for column in columns[2:]):
        return [], []
    (_, *first), (heading, *second) = columns[:2]
    fits = sorted(
        (m.start(), goal)
        for goal, says in (("regression", _REGRESSION), ("correlation", _CORRELATION))
        if (m := re.search(says, question))
    )
    if fits:
        is_plain = not numbers_in(question) and not re.search(
            r"predict|estimate|slope|gradient|intercept"
            r"|exponential|logarithm|quadratic|logistic|x on y|when",
            question,
        )
        points = [Group("tuple", (_cell(x), _cell(y))) for x, y in zip(first, second, strict=True)]
        return [Task.of(goal, points=points) for _, goal in fits if is_plain], []
    is_chance = re.match(r"(?i)p ?\(|prob", heading)
    if not (is_chance or re.match(r"(?i)f\.?$|freq|number of|no\. of", heading)):
        return [], []
    weights = [
        Var("p") if is_chance and re.fullmatch(r"[a-z?]?", cell) else _cell(cell) for cell in second
    ]
    task = Task.of(
        "probability_table" if is_chance else "frequency_table",
        values=list(map(_cell, first)),
        weights=weights,
    )
    if events:
        event = notation.parse(events[0])
        is_one = (
            is_chance and len(events) == len(variables(event)) == 1 and not numbers_in(question)
        )
        return [task.with_slots({"event": event})] if is_one else [], []
    measures, is_grouped = _measures(question), not all(re.fullmatch(_SIZE, cell) for cell in first)
    if "interquartile range" in measures or (
        is_grouped and not {*measures} <= {"mean", "variance", "standard deviation"}
    ):
        return [], []
    task = replace(task, method="sample" if "sample" in question and not is_chance else None)
    notes = ["I took each class at its midpoint, so this is an estimate."] * is_grouped
    return [replace(task, choices=(("measure", measure),)) for measure in measures], notes


def _of_list(sentences: list[str], question: str) -> tuple[list[Task], list[str]]:
    """Read "Their ages are 8, 9, 12 and 11. Find the median". Another number must count them."""
    words = without_scenery(" . ".join(sentences))
    lists = _LIST.findall(words)
    if len(lists) != 1 or _CHANGES.search(words.replace("class", "")):
        return [], []
    data, rest = numbers_in(lists[0]), words.replace(lists[0], " ")
    units = {unit for unit in re.findall(r"\d ([^\d\s,.]+) (?:, |and )", lists[0]) if unit != "and"}
    if {*map(size, numbers_in(rest))} - {Fraction(len(data))} or len(units) > 1:
        return [], []
    measures = _measures(re.sub(rf"\b{len(data)}\b", "", question.replace(lists[0], " ")))
    method = next((way for way in ("population", "sample") if way in rest), None)
    spread = ("variance", "standard deviation")
    values = tuple(map(number, data))
    return [
        Task(m.replace(" ", "_"), values, method=method if m in spread else None)
        for m in measures
        if m != "total frequency"
    ], []


READERS = (read_data,)
