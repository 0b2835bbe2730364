"""Reads "in how many ways…", where there is no condition on the ways."""

import re
from collections import Counter
from dataclasses import replace

from core.maths.build import numeral
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.probability.reading.experiment import Readings, taken
from core.maths.topics.probability.sentences import numbers_in, sentences_of

_ASKS = re.compile(r"\b(?:how many|number of)\b(?! (?:more|of))")
_CONDITIONS = re.compile(
    r"\b(?:if|must|not|no|never|always|cannot|cant|together|next|adjacent|least|most|exactly|such"
    r"|so|begin|begins|beginning|start|starts|starting|end|ends|ending|vowels?|consonants?|even|odd"
    r"|each|alternate|alternately|between|only|include|includes|including|same|identical|particular"
    r"|probability|divisible|greater|less|where|when|with|without|necklace|bracelet|but|digits?)\b"
)
_WORD = re.compile(r"(?i:letters (?:of|in) (?:the word )?)[\"'‘“]?([A-Za-z]{2,30})\b")
_ARRANGES = r"\b(?:arrang|rearrang|permut|order|line up|lined up|stand|sit\b|seated|queue|anagram)"
_SELECTS = r"\b(?:cho+s|select|pick|combination|committee|team|subsets?|hands?\b)"
_PLACES = r"\b(?:president|captain|chair|secretary|gold|first|prizes?|medals?|rank)"


def read(text: str, _conventions: Conventions) -> Readings:
    sentences, _ = sentences_of(text)
    words = " . ".join(sentences)
    if len(_ASKS.findall(words)) != 1 or _CONDITIONS.search(words):
        return
    if not re.search(
        r"\b(?:ways|arrangements|permutations|combinations|orders"
        r"|committees|teams|subsets|words|anagrams|selections)\b",
        words,
    ):
        return
    numbers = [int(n) for n in numbers_in(words) if n.isdigit()]
    if len(numbers) != len(numbers_in(words)):
        return
    arranges, selects = re.search(_ARRANGES, words), re.search(_SELECTS, words)
    circle = taken("round table|circular table|a circle|a ring", words)[0]
    if word := _WORD.search(text):
        if not numbers and not circle and (arranges or "words" in words):
            alike = sorted((n for n in Counter(word[1].upper()).values() if n > 1), reverse=True)
            yield (
                Task.of(
                    "arrangements", things=numeral(len(word[1])), alike=list(map(numeral, alike))
                ),
                (),
            )
    elif (
        len(numbers) == 1
        and arranges
        and not selects
        and " letter" not in words.replace("letters", "")
    ):
        task = Task.of("arrangements", things=numeral(numbers[0]))
        yield (
            replace(task, choices=(("layout", "circle" if circle else "row"),)),
            ["I took them all to be different."],
        )
    elif len(numbers) == 2 and (arranges or selects) and not circle and _is_from_more(words):
        task = Task.of("selections", things=numeral(max(numbers)), picked=numeral(min(numbers)))
        way = "counting order" if arranges else "ignoring order"
        yield replace(task, choices=(("way", way),)), ()


def _is_from_more(words: str) -> bool:
    is_from = re.search(r"\b(?:from|out of|of the \d+|among)\b", words)
    return bool(is_from) and not re.search(_PLACES, words)
