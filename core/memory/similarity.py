"""Which earlier problems are most like a new one."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from math import sqrt

from core.memory.episodes import Episode

RECALLED = 3
SKILL_WEIGHT = 0.35
LEAST = 0.3  # below this, a problem is not like it at all

_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_²³]+|[^\s,.:?!]")
_FILLER = frozenset(
    "and are at by do does find for has have he how if in is it many much of on she that the then"
    " they to was what with".split()
)


def shape(question: str) -> Counter[str]:
    """Count words and symbols, alone and in pairs, with all numbers and all letters alike."""
    tokens = [
        "#" if token[0].isdecimal() else "x" if len(token) == 1 and token.isalpha() else token
        for token in _TOKEN.findall(question.lower().replace("−", "-"))
        if token not in _FILLER
    ]
    return Counter([*tokens, *map(" ".join, pairwise(tokens))])


def most_similar(
    question: str, skill: str | None, episodes: Mapping[str, Episode], cosines: Mapping[str, float]
) -> list[str]:
    """Pick three by skill and by likeness: of meaning where that is known, and of shape."""
    ours = shape(question)
    same_skill = [problem for problem, episode in episodes.items() if episode.skill == skill]
    is_enough = skill is not None and len(same_skill) >= RECALLED and not cosines

    def score(problem: str) -> float:
        episode = episodes[problem]
        alike = _cosine(ours, shape(episode.question))
        if cosines:
            alike = (alike + 3 * cosines.get(problem, 0.0)) / 4
        if skill is None:
            return alike
        return (1 - SKILL_WEIGHT) * alike + SKILL_WEIGHT * (skill == episode.skill)

    scores = {problem: score(problem) for problem in (same_skill if is_enough else episodes)}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [problem for problem in ranked[:RECALLED] if scores[problem] >= LEAST]


def _cosine(one: Counter[str], other: Counter[str]) -> float:
    """Compare two counts, each damped by its square root."""
    shared = sum(sqrt(one[token] * other[token]) for token in one.keys() & other.keys())
    return shared / sqrt(one.total() * other.total()) if shared else 0.0
