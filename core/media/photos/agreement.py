"""Whether two readings of a picture say the same."""

import re
import unicodedata
from collections import Counter

from core.maths.errors import MathsError
from core.maths.notation import clean, plain, read

# Words are compared as words, and whatever lies between them as maths.
_FUNCTION = r"(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|cosec|log|lim|exp|sqrt|root|abs|theta"
_WORD = re.compile(rf"((?<![\w\\])(?!(?:{_FUNCTION})[xy]?\b)[A-Za-z]{{3,}}\b)")
_LABEL = re.compile(r"^(\(?(?:\d{1,3}[a-z]?|[a-z]|[ivx]+)[.)])\s")


def same_meaning(first: str, second: str) -> bool:
    """Tell whether two texts differ only in spelling.

    x^2 is x², but 2x = 4 is not x = 2: a reader that tidies the maths has misread it.
    """
    return _meaning(first) == _meaning(second)


def same_characters(first: str, second: str) -> bool:
    """Tell whether two texts hold the same letters and digits, however they are laid out."""
    return _characters(first) == _characters(second)


def _meaning(text: str) -> list[str]:
    parts = (
        part.strip().rstrip(".?")
        for line in clean(text).splitlines()
        for labelled in _LABEL.split(line.strip())
        for part in _WORD.split(labelled)
    )
    return [part.lower() if _WORD.fullmatch(part) else _spelling(part) for part in parts if part]


def _spelling(maths: str) -> str:
    try:
        return " or ".join(plain(candidate.node) for candidate in read(maths))
    except MathsError:
        return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(maths.split()))


def _characters(text: str) -> Counter[str]:
    flat = re.sub("sqrt|root", "", unicodedata.normalize("NFKC", text)).lower()
    return Counter(filter(str.isalnum, flat))
