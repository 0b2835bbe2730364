"""The skills in the topics' skills.toml, and finding one by name."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from itertools import dropwhile
from typing import Any

from core.maths import catalogue

_PLEADING = frozenset(
    "hi hello hey can could u you i im m am me my need want to please pls plz help with on at about"
    " by stuck bad struggling confused dont don t do not get understand learn revise teach some"
    " really homework".split()
)


@dataclass(frozen=True)
class Skill:
    id: str  # it is stored with students' attempts: never rename one
    name: str
    needs: list[str]
    words: list[str]  # other names for it
    # These frame a solution. Each is given here only if it fits every question on the skill.
    approach: str = ""
    mistake: str = ""
    formula: str = ""
    # Any of the same three, for a solution that `uses` one of some rules. The first that fits.
    when: list[dict[str, Any]] = field(default_factory=list)


@cache
def skills() -> dict[str, Skill]:
    """List the skills by id, each after those that it needs."""
    table = catalogue.entries("skills")

    @cache
    def depth(skill: str) -> int:
        return max((depth(need) + 1 for need in table[skill]["needs"]), default=0)

    return {key: Skill(key, **table[key]) for key in sorted(table, key=depth)}


def match_skill(text: str) -> tuple[Skill, float] | None:
    """Find the skill with the longest name in a text, and the share of the words that it takes."""
    words = _words(text)
    named = [name for name in _names() if f" {name} " in f" {words} "]
    if not named:
        return None
    name = max(named, key=len)
    return _names()[name], round(len(name.split()) / len(words.split()), 3)


def find_skill(topic: str) -> Skill | None:
    """Find the skill that a student means, forgiving a slip in the spelling."""
    if close := get_close_matches(_words(topic), _names(), n=1, cutoff=0.85):
        return _names()[close[0]]
    found = match_skill(topic)
    return found[0] if found else None


def skill_asked_for(text: str) -> Skill | None:
    """Find the skill in a plea such as "help me with fractions", which holds nothing else."""
    words = list(dropwhile(_PLEADING.__contains__, _words(text).split()))
    while words and words[-1] in _PLEADING:
        words.pop()
    return _names().get(" ".join(words))


@cache
def _names() -> dict[str, Skill]:
    """Index the skills. A skill's own name beats the same words as another's keyword."""
    keywords = {_words(word): s for s in skills().values() for word in s.words}
    return keywords | {_words(name): s for s in skills().values() for name in (s.name, s.id)}


def _words(text: str) -> str:
    return " ".join(re.findall(r"[a-z]+", text.lower()))
