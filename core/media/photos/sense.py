"""Whether a reading is fit to show: words, or maths that the grammar reads. True or not."""

import re

from core.maths.errors import MathsError
from core.maths.notation import read

LABEL = r"(?:Q\.? ?\d{1,3}[.):]?|\(?(?:[1-9]\d{0,2}[a-z]?|[A-Ea-h]|[ivx]+)[.)])(?:\s|$)"
_FUNCTIONS = re.compile(
    r"\b(?:(?:arc)?(?:sin|cos|tan|sec|cot|log|lim)(?:h|ec)?[a-z]{0,2}|sqrt|det)\b(?<!cost)"
)
_WORD = re.compile(
    r"(?<![^\s(\"'.:)])(?=[^\W\d]*[aeiouyAEIOUà-ÿ])(?:[^\W\d_][a-zà-ÿ']{2,}|[A-Z]{4,})(?![^\s.,:;?!)])"
)
_JOINING = re.compile(r"\b(?:or|if|and|so|for)\b|[,;:⇒]")
_GOES_ON = re.compile(r"^\s*[-+=<>≤≥≈×÷→]|(?:= ?\?|[=.?])\s*$")
_DEBRIS = re.compile(
    r"[\^_]\(?[^\w\s(+\-∞]|[?#&_^]{2}|[-=+]{3}|"
    r"[-+±]\+|(?:=|^) ?--|(?<![\w)\]|∫∑])[\^_]|[-+(]\?[^\s]"
    r"|[A-Za-z]{2}(?<!og)(?<!im)_|_\([A-Za-z]{3}"
)


def words_in(text: str) -> list[str]:
    """List what look like words, and not like products or the names of functions."""
    return _WORD.findall(_FUNCTIONS.sub("§", text))


def is_prose(text: str) -> bool:
    words = words_in(text)
    return len(words) > 1 or any(len(word) > 3 for word in words)


def is_debris(text: str) -> bool:
    """Tell whether it has signs in an order that nobody writes. A line to write on is no fault."""
    return bool(_DEBRIS.search(re.sub(r"_{2,}", "", text)))


def makes_sense(text: str) -> bool:
    """Tell a line that somebody could have written from the debris of a misreading."""
    if is_debris(text):
        return False
    if is_prose(text) or re.fullmatch(LABEL, text):
        return True
    parts = [_GOES_ON.sub("", part) for part in _JOINING.split(text)]
    unlabelled = [re.sub(f"^(?:{LABEL})+", "", part.strip()) for part in (text, *parts)]
    said = [part for part in unlabelled[1:] if part.strip()]
    return _is_maths(unlabelled[0]) or (bool(said) and all(map(_is_maths, said)))


def _is_maths(text: str) -> bool:
    before = text.partition("=")[0]
    if (
        "=" in text
        and before.count("(") > before.count(")")
        and not re.search(r"_\(|P ?\(", before)
    ):
        return False  # the grammar allows an equation inside a bracket, but it is a lost bracket
    try:
        return bool(read(re.sub("∠[A-Z]{1,3}", "θ", text), calculus=True))
    except MathsError:
        return False
