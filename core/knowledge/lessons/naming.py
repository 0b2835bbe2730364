"""Which lessons a message names, through its typos and its chatter."""

import math
import re
import unicodedata
from collections import Counter
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from core.knowledge.book.finding import stem
from core.knowledge.lessons.entries import lessons
from core.maths.catalogue import read_table

ASKING = Path(__file__).with_name("asking.toml")
LEAST_LIKENESS = 0.82  # of a misspelt word to a name's
OTHER_ENDING = 0.8  # what "factoring" counts for in a name that says "factor"

_WORD = re.compile(r"[^\W\d_]+|\d+")
_SMALL = frozenset(
    "a an the of and or to in is as for why we you it with on by using from between".split()
)
_SAME = {"0": "zero", "1": "one", "2": "two", "math": "maths"}
_FRAME = re.compile(
    r"\b(?:the )?dif\w* (?:between|btw|of(?! (?:two |2 )?(?:squares|cubes)))\b"
    r"|\bwhat(?:s| is) the point of\b|\bmeaning\b"
    r"|(?<!\bthe )(?<!\bis )(?<!\bwhats )(?<!\bdoes )(?<!\band )(?<!\bbetween )(?<!^)"
    r"\bmeans?\b(?!,| and | or | vs| median| average)"
)


class Named(NamedTuple):
    place: int  # among the lessons
    words: frozenset[str]  # the stems of the message that its names account for
    weight: float


def words_of(text: str) -> list[str]:
    """Split a text, less phrases such as "the difference between" that only put the question."""
    plain = unicodedata.normalize("NFKD", re.sub("['’]", "", text.lower()))
    plain = _FRAME.sub(" ", "".join(c for c in plain if not unicodedata.combining(c)))
    return [_SAME.get(word, word) for word in _WORD.findall(plain)]


def mended(text: str) -> list[str]:
    return [_spelt_right(word) for word in words_of(text)]


def telling(words: list[str]) -> set[str]:
    """Give the stems that say what a message is about."""
    return {_root(word) for word in words if len(word) > 1 and _root(word) not in _chatter()}


def named_in(words: list[str]) -> list[Named]:
    """List the lessons that have a whole name among some words, the best named first."""
    roots, exact = set(map(_root, words)), {word.removesuffix("s") for word in words}
    found = []
    for place, names in enumerate(_names()):
        weights: dict[str, float] = {}
        for name in names:
            if all(root in roots for root in name.values()):
                for word, root in name.items():
                    own = weight(root) * (1 if word in exact else OTHER_ENDING)
                    weights[root] = max(own, weights.get(root, 0))
        if weights:
            found.append(Named(place, frozenset(weights), math.fsum(weights.values())))
    # "The power rule" has the same words as "rules for powers".
    said = " ".join(words)
    return sorted(found, key=lambda each: (-each.weight, _title(each.place) not in said))


def cover(asked: set[str], place: int) -> float:
    """Give the share of a message's weight that a lesson's text holds."""
    return sum(map(weight, asked & _texts()[place])) / (sum(map(weight, asked)) or 1)


def weight(root: str) -> float:
    """The fewer lessons use a word, the more it says."""
    return math.log(1 + len(lessons()) / (1 + _counts()[root]))


def _title(place: int) -> str:
    return " ".join(words_of(lessons()[place].name))


def _root(word: str) -> str:
    """Stem a word, however it is spelt on either side of the Atlantic."""
    return stem(re.sub(r"(?<=..[^cr])is(?=e[sd]?$|ing$|ation)|(?<=factor)is", "iz", word))


@lru_cache(maxsize=4096)
def _spelt_right(word: str) -> str:
    if len(word) < 5 or _root(word) in _counts() or _root(word) in _chatter():
        return word
    alike = [known for known in _spellings() if known[0] == word[0]]
    swapped = [known for known in alike if sorted(known) == sorted(word)]
    return next(iter(get_close_matches(word, alike, 1, LEAST_LIKENESS) or swapped), word)


@cache
def _names() -> list[list[dict[str, str]]]:
    """Give each name of each lesson as its words, less any plural, with their stems."""
    return [
        [
            {w.removesuffix("s"): _root(w) for w in words_of(name) if w not in _SMALL}
            for name in lesson.names
        ]
        for lesson in lessons()
    ]


@cache
def _texts() -> list[set[str]]:
    texts = ((*each.names, each.means, each.why) for each in lessons())
    return [{_root(word) for part in text for word in words_of(part)} for text in texts]


@cache
def _counts() -> Counter[str]:
    return Counter(root for text in _texts() for root in text)


@cache
def _chatter_words() -> list[str]:
    return str(read_table(ASKING)["chatter"]).split()


@cache
def _chatter() -> frozenset[str]:
    return frozenset(map(_root, _chatter_words()))


@cache
def _spellings() -> list[str]:
    names = (word for lesson in lessons() for name in lesson.names for word in words_of(name))
    return sorted({*names, *_chatter_words(), "difference"})
