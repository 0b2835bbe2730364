"""Mends a misspelt word that names what is asked for: "perimiter"."""

import re
from difflib import get_close_matches
from functools import cache

from core.maths.requests.phrasebook import phrasebook
from core.maths.situations.definitions import situations

SHORTEST = 7  # a shorter word is too often one letter from another real word
ALIKE = 0.86
_WORD = re.compile(rf"(?<![\\\w])[A-Za-z]{{{SHORTEST},}}\b")


@cache
def _terms() -> frozenset[str]:
    named = [phrase.pattern.words for phrase in phrasebook().phrases if "goal" in phrase.means]
    said = (f"{s.names} {q.says}" for s in situations().values() for q in s.quantities.values())
    words = frozenset(_WORD.findall(" ".join(said))).union(*named)
    return frozenset(word for word in words if len(word) >= SHORTEST)


def respelt(text: str) -> dict[str, str]:
    """Give each unknown word that is close to just one term, and is no other form of it."""
    known, mended = phrasebook(), {}
    for typed in _WORD.findall(text):
        word = typed.lower()
        if word in _terms() or word in known.words or word in known.spellings:
            continue
        alike = [term for term in _terms() if term[0] == word[0] and term[-1] == word[-1]]
        close = get_close_matches(word, alike, 2, ALIKE)
        if len(close) == 1 and abs(len(close[0]) - len(word)) < 2:
            mended[typed] = close[0]
    return mended
