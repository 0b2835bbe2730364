"""The skills in skills.toml, and finding one by name."""

import re
import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from itertools import dropwhile

_PLEADING = frozenset(
    "hi hello hey can could u you i im m am me my need want to please pls plz help with on at about"
    " by stuck bad struggling confused dont don t do not get understand learn revise teach some"
    " really homework".split()
)


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    needs: list[str]
    words: list[str]
    approach: str
    mistake: str


@cache
def skills() -> dict[str, Skill]:
    """List the skills by id."""
    table = tomllib.loads(files(__package__).joinpath("skills.toml").read_text(encoding="utf-8"))
    return {key: Skill(key, **entry) for key, entry in table.items()}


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
    return {_words(name): s for s in skills().values() for name in (*s.words, s.name, s.id)}


def _words(text: str) -> str:
    return " ".join(re.findall(r"[a-z]+", text.lower()))
