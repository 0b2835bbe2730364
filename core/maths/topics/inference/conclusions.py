"""Tells whether an option in words is a test's conclusion, or its hypothesis."""

import re

from core.maths.steps import Solution
from core.maths.task import Task
from core.maths.topics.inference.reading.words import direction, has
from core.maths.topics.inference.results import CHANCE, TAILS, size_of
from core.maths.topics.probability.sentences import numbers_in, sentences_of, size
from core.maths.tree import Comparison, Relation

SIGNS: dict[str, Comparison] = dict(zip(TAILS, ("!=", "<", ">"), strict=True))
_WRITTEN = {"=": "=", "!=": r"≠|!=|\\neq?\b", "<": "<(?!=)", ">": ">(?!=)"}


def agrees_with_test(task: Task, solution: Solution, option: str) -> bool | None:
    """The verdict must be ours, and so must any direction or number that the option names."""
    words = " ".join(sentences_of(re.sub(r"H_?\{?[0oa1₀]\b\}?", "null", option))[0])
    keeps, level = has("keeps", words), task.optional("level")
    if not (keeps or has("rejects", words)) or task.choice("measure") not in (None, CHANCE):
        return None
    chance = float(solution.answer)
    if not level or keeps == (chance < size_of(level)):
        return False
    claimed = [size_of(node) for node in (*task.slots("null"), level)]
    return direction(words) in (None, task.choice("tail")) and all(
        float(size(n)) in claimed or abs(size(n) - chance) <= 10 ** -len(n.partition(".")[2]) / 2
        for n in numbers_in(words)
    )


def agrees_with_hypothesis(task: Task, solution: Solution, option: str) -> bool:
    assert isinstance(solution.shown, Relation)
    signs = [sign for sign, shape in _WRITTEN.items() if re.search(f"(?<![!<>]){shape}", option)]
    numbers = {float(size(n)) for n in numbers_in(re.sub(r"_\{?\w+", "", option))}
    return signs == [*solution.shown.signs] and numbers == {*map(size_of, task.slots("null"))}
