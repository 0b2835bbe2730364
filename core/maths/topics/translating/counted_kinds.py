"""Two kinds of coin, stamp or ticket, with a total value and a sentence that ties their numbers."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from core.maths import notation
from core.maths.build import ZERO, compare
from core.maths.errors import MathsError
from core.maths.goals import solution_of
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.translating import grammar, setups
from core.maths.topics.translating.sentences import tidied
from core.maths.tree import Var

_PRICE = r"\$\d+(?:\.\d+)?"
_THINGS = r"(?:ticket|coin|stamp|bill|note)s?"
_PRICED = (
    re.compile(
        rf"(?P<name>\w+) tickets? (?:costs?|(?:sell|sold) for|are|were|is) (?P<price>{_PRICE})"
    ),
    re.compile(rf"(?P<price>{_PRICE}) for (?:each|an?|every) (?P<name>\w+)"),
)
_NUMBER_OF = re.compile(rf"the number of (?P<price>{_PRICE}) {_THINGS}(?: (?:sold|bought))?")
_ASKS_BOTH = re.compile(
    r"(?:how many|find the number|what (?:is|was) the number).*\b(?:each|and)\b"
)


def read_counted_kinds(
    text: str, _conventions: Conventions
) -> Iterator[tuple[Task, Sequence[str]]]:
    story = setups.in_digits(text)
    if story.count("the number of") < 2:
        return
    story = re.sub(r"(\d+)[- ]cent\b", lambda cents: f"${int(cents[1]) / 100:.2f}", story)
    for priced in [found for shape in _PRICED for found in shape.finditer(story)]:
        story = re.sub(rf"\b{priced['name']}(?= tickets?)", priced["price"], story)
    *sentences, question = re.split(r"(?<=[.?])\s", story)
    ties = [each for each in sentences if len(_NUMBER_OF.findall(each)) == 2]
    if len(ties) != 1 or not _ASKS_BOTH.match(question):
        return
    rest = " ".join(each for each in (*sentences, question) if each != ties[0])
    prices = _NUMBER_OF.findall(ties[0])
    rates = [value for _, value in setups.numbers_in(" ".join(prices))]
    totals = {each for each in setups.numbers_in(rest) if each not in [("money", r) for r in rates]}
    if (
        len(totals) != 1
        or rates[0] == rates[1]
        or setups.barred_in(rest) - {"change", "altogether"}
    ):
        return
    ((kind, total),) = totals
    tie = _NUMBER_OF.sub(lambda found: "xy"[prices.index(found["price"])], ties[0])
    readings = grammar.readings(grammar.tokens_of(tie), {})
    if kind != "money" or [[kind for kind, _ in each] for each in readings] != [["statement"]]:
        return
    with suppress(MathsError):
        lines = (readings.pop()[0][1], f"{rates[0]}*x + {rates[1]}*y = {total}")
        letters = [Var("x"), Var("y")]
        task = replace(
            Task.of(
                "number_problem",
                equations=[tidied(notation.parse(e)) for e in lines],
                wanted=letters,
            ),
            conditions=tuple(compare(letter, ">", ZERO) for letter in letters),
            choices=(("among", "integer"),),
        )
        solution_of(task)
        yield task, [f"x is the number worth {rates[0]} each, and y the number worth {rates[1]}."]
