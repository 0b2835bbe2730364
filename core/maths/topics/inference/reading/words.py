"""Looks for the wordings of words.toml."""

import re
from functools import cache
from pathlib import Path

from core.maths import catalogue
from core.maths.topics.inference.results import TAILS
from core.maths.topics.probability.sentences import NUMBER

_IS = r"(?: (?!and |with |than )[a-z]+){0,14}?(?: [=,])? (?:about |approximately )?"


@cache
def wordings(section: str) -> dict[str, re.Pattern[str]]:
    table = catalogue.read_table(Path(__file__).with_suffix(".toml"))[section]
    shapes = {
        name: shape.replace("{n}", f"({NUMBER})").replace("{is}", _IS)
        for name, shape in table.items()
    }
    return {name: re.compile(rf"(?<!\S)(?:{shape})(?!\S)") for name, shape in shapes.items()}


def has(cue: str, words: str) -> bool:
    return bool(wordings("cues")[cue].search(words))


def direction(words: str) -> str | None:
    """Give the one tail that some words point to."""
    tails = [tail for tail in TAILS if has(tail, words)]
    return tails[0] if len(tails) == 1 else None


def asked_for(question: str) -> str | None:
    return next((name for name, shape in wordings("asked").items() if shape.search(question)), None)
