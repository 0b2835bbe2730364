"""Reads a game of chance with its stakes, for its expected value."""

import re
from dataclasses import replace
from fractions import Fraction

from core.maths.build import numeral
from core.maths.errors import MathsError
from core.maths.goals import solution_of
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.probability.reading import bags, rolls
from core.maths.topics.probability.reading.experiment import Readings, taken
from core.maths.topics.probability.sentences import NUMBER, sentences_of, size

_SUM = rf"({NUMBER})(?: (?:[£$€₹]|points?))?"
_STAKE = (
    r"(?:you|he|she|they|the player) (?:will )?(?:(wins?|gets?|gains?|receives?)|loses?|pays?)"
    rf" (?:{_SUM}|nothing)"
)
_OTHERWISE = r"otherwise|if not|(?:if|for) any(?:thing)? (?:other|else)[a-z ]*"
_OUTCOME = re.compile(
    rf"(?:(?P<rest>{_OTHERWISE})|if (?P<event>[^,]+?))(?: ,)?(?: then)? (?P<stake>{_STAKE})"
)
_FEE = rf"(?:it )?costs {_SUM} (?:to play|per (?:game|go|play))|you pay {_SUM} to play"
_ASKED = re.compile(
    r"(?:what is|find|calculate|work out) (?:the|your) expected (?:value|gain|profit)\D*"
)
_PUT_BACK = re.compile(
    r"and replacing it|there are \d+ [a-z ]+ in a (?=(?:standard )?(?:deck|pack))"
)


def read(text: str, conventions: Conventions) -> Readings:
    sentences, rounding = sentences_of(text)
    if not sentences or not _ASKED.fullmatch(sentences[-1]):
        return
    fee, story = taken(_FEE, _PUT_BACK.sub("", " . ".join(sentences[:-1])))
    outcomes, setup = list(_OUTCOME.finditer(story)), _OUTCOME.sub("", story)
    if len(outcomes) < 2 or re.search(r"\b(?:if|win|wins|lose|loses|pay|pays)\b", setup):
        return
    chances = [
        None if each["rest"] else _chance(setup, each["event"], conventions) for each in outcomes
    ]
    known = [chance for chance in chances if chance is not None]
    if outcomes[-1]["rest"] and len(known) == len(chances) - 1:
        known.append(1 - sum(known, Fraction()))
    if len(known) != len(outcomes) or sum(known) != 1 or min(known) < 0:
        return
    cost = size(fee[1] or fee[2]) if fee else 0
    gains = [_gain(each["stake"]) - cost for each in outcomes]
    task = Task.of(
        "probability_table",
        values=[numeral(gain, decimal=True) for gain in gains],
        weights=list(map(numeral, known)),
    )
    note = "x is what the player gains, and P is the chance of that."
    yield replace(task, choices=(("measure", "mean"),), rounding=rounding), [note]


def _gain(stake: str) -> Fraction:
    found = re.fullmatch(_STAKE, stake)
    assert found
    return size(found[2] or "0") * (1 if found[1] else -1)


def _chance(setup: str, event: str, conventions: Conventions) -> Fraction | None:
    question = f"{setup}. Find the probability that {event}"
    for reader in (rolls.read, bags.read):
        for task, _ in reader(question, conventions):
            try:
                return Fraction(solution_of(task).answer)
            except MathsError:
                return None
    return None
