"""Tells a distribution from the story, where none is named or its numbers are not labelled."""

import re
from fractions import Fraction

from core.maths.build import numeral
from core.maths.task import Task
from core.maths.topics.probability.sentences import NUMBER, bare_numbers, number, size
from core.maths.units import convert, unit_named

_PERIOD = "second|minute|hour|day|week|month|year"
_PER = re.compile(rf"\b(?:per|each|every|an?) ({_PERIOD})\b")
_ASKED_PERIOD = re.compile(
    rf"\b(?:(?:next|given|particular|random|chosen|selected|single|an?|this|per)|(\d+))"
    rf" ({_PERIOD})s?\b"
)
_A_CHANCE = re.compile(r"\b(?:probability|chance|percent|proportion)\b|% of")
_REPEATED = re.compile(
    r"\b(?:random(?:ly)?|independent(?:ly)?|sample|times|attempts|trials|tries)\b"
)
# With one of these, the tries are not alike, or the count is not of successes.
_OTHERWISE = re.compile(
    r"\b(?:without|not|no|never|fails?|miss(?:es)?|lose|loses|row|first|last)\b"
)
# This says who is counted, and no more: "pupils with marks over 60".
_A_BRACKET = re.compile(rf"\bwith (?:[a-z]+ ){{0,2}}(?:over|under|above|below) {NUMBER}")
INDEPENDENT = "I took the {} to be independent, which makes it {}."


def implied(story: str, question: str) -> tuple[Task, str, str] | None:
    """Give the distribution, the question less any period, and what was assumed."""
    numbers = list(dict.fromkeys(bare_numbers(_A_BRACKET.sub("", story))))
    chances = [n for n in numbers if 0 < size(n) < 1]
    counts = [n for n in numbers if n.isdigit() and int(n) > 1]
    if re.search(r"\b(?:average|mean|rate)\b", story) and len(numbers) == 1:
        return _at_a_rate(size(numbers[0]), story, question)
    is_plain = len(chances) == 1 and _A_CHANCE.search(story) and not _OTHERWISE.search(story)
    if not is_plain or _OTHERWISE.search(re.sub(r"\bno (?=more|less|fewer)", "", question)):
        return None
    chance = number(chances[0])
    if "until" in story.split() and len(numbers) == 1:
        return (
            Task.of("geometric", chance=chance),
            question,
            INDEPENDENT.format("tries", "geometric"),
        )
    if len(counts) != 1 or not _REPEATED.search(story) or set(numbers) - {*chances, *counts, "1"}:
        return None
    question = re.sub(rf"\b(?:of|among|in) (?:the|these) {counts[0]}\b", "", question)
    if "poisson" in story:
        mean = numeral(int(counts[0]) * size(chances[0]), decimal=True)
        return Task.of("poisson", mean=mean), question, f"The mean is {counts[0]} × {chances[0]}."
    task = Task.of("binomial", trials=number(counts[0]), chance=chance)
    return task, question, INDEPENDENT.format("tries", "binomial")


def _at_a_rate(rate: Fraction, story: str, question: str) -> tuple[Task, str, str] | None:
    """Scale the rate to the period that is asked about. A day may not be 24 hours of opening."""
    periods, asked = set(_PER.findall(story)), _ASKED_PERIOD.findall(question)
    if len(periods) != 1 or len(asked) != 1 or re.search(NUMBER + " (?:%|\\$|£)", story):
        return None
    ((count, period),), (per,) = asked, periods
    if period != per and {period, per} - {"second", "minute", "hour"}:
        return None
    length = convert(Fraction(count or 1), unit_named(f"{period}s"), unit_named(f"{per}s"))
    task = Task.of("poisson", mean=numeral(rate * length, decimal=True))
    return task, _ASKED_PERIOD.sub("", question), INDEPENDENT.format("events", "Poisson")
