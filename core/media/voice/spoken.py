"""Turn the maths in a transcript into notation, and leave its other words as they are."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from core.media.voice.equations import with_equations
from core.media.voice.tokens import Token, Tokens, token_at, tokenise
from core.media.voice.vocabulary import (
    BEFORE,
    BETWEEN,
    DOUBTS,
    LINKS,
    NUMBER_SPELLINGS,
    OPERANDS,
    Kind,
)
from core.media.voice.writing import written

MOST_READINGS = 4
LONGEST_RUN = 80  # tokens

_CLOSE = Token(Kind.CLOSE, ")")
_TAKES_ALL = (Kind.OVER, Kind.POWER, Kind.SUFFIX, Kind.TIMES)
_ALSO_PROSE = ("less than", "greater than")  # "3 less than 10" is 7


def readings(heard: str) -> tuple[str, ...]:
    """List what a transcript could mean, likeliest first. There is always at least one."""
    found = (text for variant in _variants(heard.strip()) for text in _rewritten(variant))
    return tuple(dict.fromkeys(found))[:MOST_READINGS]


def _variants(heard: str) -> list[str]:
    variants = [heard]
    for doubt, meanings in DOUBTS.items():
        pattern = re.compile(doubt, re.IGNORECASE)
        if pattern.search(heard):
            variants = [pattern.sub(meaning, text) for text in variants for meaning in meanings]
    return variants[:MOST_READINGS]


def _rewritten(heard: str) -> Iterator[str]:
    tokens = with_equations(tokenise(heard))
    stretches: list[list[str]] = []
    at = copied = 0
    while at < len(tokens):
        count, run = _run(tokens[at:])
        if options := _notation(run or [tokens[at]], token_at(tokens, at + count)):
            stretches += [[heard[copied : tokens[at].start]], options]
            copied = tokens[at + max(count, 1) - 1].end
        at += max(count, 1)
    ending = heard[copied:]
    stretches.append(["" if copied and ending in (".", "!") else ending])  # not a factorial
    return ("".join(choice) for choice in islice(product(*stretches), MOST_READINGS))


def _notation(run: Tokens, following: Token) -> list[str]:
    """Write a run, or give nothing if it should stay as it was said."""
    first = run[0]
    if len(run) == 1 and first.kind not in OPERANDS:
        return [first.text] if first.kind is Kind.CALCULUS else []
    is_numeric = not any(token.kind in (Kind.LETTER, Kind.RELATION) for token in run)
    if is_numeric and following.kind is Kind.WORD and following.text not in LINKS:
        return []
    is_plain_number = len(run) == 1 and first.kind is Kind.NUMBER and not _is_only_spoken(first)
    if is_plain_number or len(run) > LONGEST_RUN:
        return []
    return list(islice(written(run), MOST_READINGS))


def _is_only_spoken(number: Token) -> bool:
    return any(word == "point" or word in NUMBER_SPELLINGS for word in number.said.split())


def _run(tokens: Tokens) -> tuple[int, list[Token]]:
    """Take the longest well-formed maths from the start: how many tokens, and them made whole."""
    run: list[Token] = []
    best: tuple[int, list[Token]] = (0, [])
    depth, is_complete = 0, False
    for at, token in enumerate(tokens):
        following = token_at(tokens, at + 1)
        if token.kind is Kind.BRACKET:
            closes = is_complete and depth
            token = _CLOSE if closes else replace(token, kind=Kind.OPEN, text="(")
        if not _fits(token, run, following, is_complete=is_complete, depth=depth):
            break
        if token.kind is Kind.RELATION:  # people forget to close their brackets
            run, depth = [*run, *[_CLOSE] * depth], 0
        run.append(token)
        depth += (token.kind is Kind.OPEN) - (token.kind is Kind.CLOSE)
        is_complete = token.kind not in BETWEEN | BEFORE
        # A bracket that Whisper wrote is closed later, after a comma: (1, 2).
        is_cut = depth and any(earlier.said == "(" for earlier in run)
        if is_complete and token.kind is not Kind.ALL and not is_cut:
            best = (at + 1, [*run, *[_CLOSE] * depth])
    return best


def _fits(token: Token, run: Tokens, following: Token, *, is_complete: bool, depth: int) -> bool:
    if not is_complete:
        is_sign = token.kind is Kind.SIGN and token.said in ("-", "minus", "plus or minus", "±")
        return token.kind in OPERANDS | BEFORE or is_sign
    match token.kind:
        case Kind.CLOSE:
            return depth > 0
        case Kind.ALL:
            return following.kind in _TAKES_ALL
        case Kind.RELATION if token.said in _ALSO_PROSE:
            return any(earlier.kind is Kind.LETTER for earlier in run)
        case Kind.FUNCTION:
            return not token.said.startswith("the ")
    return token.kind in BETWEEN | {Kind.LETTER, Kind.SUFFIX, Kind.OPEN}
