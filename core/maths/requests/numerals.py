"""Numbers written in words: "two hundred and five", "tenth"."""

import re
from collections.abc import Sequence

from core.maths.requests.patterns import Token

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
CARDINALS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
ORDINALS = {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
SCALES = {"thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9}
NUMBER_WORDS = frozenset({*CARDINALS, *ORDINALS, *SCALES, "hundred"})


def ordinal(word: str) -> str:
    """Give the digits of "third" or "3rd"; empty for any other word."""
    if written := re.fullmatch(r"(\d{1,9})(st|nd|rd|th)", word):
        return written[1]
    return str(ORDINALS.get(word, ""))


def join_numerals(tokens: Sequence[Token]) -> list[Token]:
    """Turn each number in words into maths. A one-word number can still be matched as a word."""
    words = [token.word for token in tokens]
    joined, at = [], 0
    while at < len(tokens):
        if words[at] not in CARDINALS:
            joined.append(tokens[at])
            at += 1
            continue
        value, end = _whole_number(words, at)
        decimals, end = _decimals(words, end)
        joined.append(Token(words[at] if end == at + 1 else "", f"{value}{decimals}"))
        at = end
    return joined


def _word_at(words: Sequence[str], at: int) -> str:
    return words[at] if at < len(words) else ""


def _whole_number(words: Sequence[str], at: int) -> tuple[int, int]:
    total, last_scale = 0, float("inf")
    while True:
        group, at = _below_a_thousand(words, at)
        scale = SCALES.get(_word_at(words, at))
        if scale is None or scale >= last_scale:
            return total + group, at
        total, last_scale, at = total + group * scale, scale, at + 1
        rest = _rest_of_number(words, at + _is_inner_comma(words, at, scale))
        if rest is None:
            return total, at
        at = rest


def _is_inner_comma(words: Sequence[str], at: int, scale: int) -> bool:
    """Tell "two thousand, five hundred" from "two thousand, five thousand"."""
    if _word_at(words, at) != "," or _word_at(words, at + 1) not in CARDINALS:
        return False
    return SCALES.get(_word_at(words, _below_a_thousand(words, at + 1)[1]), 0) < scale


def _below_a_thousand(words: Sequence[str], at: int) -> tuple[int, int]:
    value, at = _below_a_hundred(words, at)
    if _word_at(words, at) != "hundred":
        return value, at
    rest = _rest_of_number(words, at + 1)
    more, end = (0, at + 1) if rest is None else _below_a_hundred(words, rest)
    return 100 * value + more, end


def _below_a_hundred(words: Sequence[str], at: int) -> tuple[int, int]:
    value, units = CARDINALS[words[at]], CARDINALS.get(_word_at(words, at + 1), 0)
    return (value + units, at + 2) if value >= 20 and 0 < units < 10 else (value, at + 1)


def _rest_of_number(words: Sequence[str], at: int) -> int | None:
    at += _word_at(words, at) == "and"
    return at if _word_at(words, at) in CARDINALS else None


def _decimals(words: Sequence[str], at: int) -> tuple[str, int]:
    digits = ""
    if _word_at(words, at) == "point":
        while (digit := CARDINALS.get(_word_at(words, at + 1 + len(digits)), 10)) < 10:
            digits += str(digit)
    return (f".{digits}", at + 1 + len(digits)) if digits else ("", at)
