"""Rewrites arithmetic in words as notation: "3 less than the square root of 16".

Words leave their reach open. "x + 1 divided by 2" may divide the whole sum (the wide reading) or
only the 1 (the narrow one), so the caller asks for both.
"""

import re
from collections.abc import Sequence

from core.maths.requests.patterns import Filled, Token
from core.maths.requests.phrasebook import Operator, phrasebook
from core.maths.requests.tokens import depth, is_open_ended

_HOLE = re.compile(r"\{(\w+)(?::(\w+))?\}")
_RELATION = re.compile(r"\s*(?:[<>!]?=|(?<!-)>|[<≤≥≠])\s*")
_SIGN = re.compile(r"(?:^(?=[+×÷*/]|[-−] )|(?<=[\w)\]}!%²³°|]))\s*(?:[-+−]|^[×÷*/])\s*")
_CARRIES_ON = re.compile(r"[+*/^=<>×÷≤≥)]|[-−]")


def apply_operators(tokens: Sequence[Token], *, wide: bool) -> list[Token]:
    """Rewrite the tightest operator first, and from the left, until none is left."""
    rewritten = list(tokens)
    while step := _rewrite_one(rewritten, wide) or _join_one(rewritten):
        rewritten = step
    return rewritten


def _rewrite_one(tokens: list[Token], wide: bool) -> list[Token] | None:
    present = {token.word for token in tokens}
    for level in phrasebook().operators:
        likely = [operator for operator in level if operator.pattern.words & present]
        for at in range(len(tokens)):
            for operator in likely:
                could = operator.pattern.may_start(tokens[at])
                if could and (matches := list(operator.pattern.match(tokens, at))):
                    end, filled = max(matches)
                    maths = Token(maths=_written(operator, filled, wide))
                    return [*tokens[:at], maths, *tokens[end:]]
    return None


def _join_one(tokens: list[Token]) -> list[Token] | None:
    """Join two neighbouring pieces of maths that a sign ties together: "x^2" and "+ 1"."""
    for at in range(len(tokens) - 1):
        left, right = tokens[at].maths, tokens[at + 1].maths
        if left and right and (is_open_ended(left) or _CARRIES_ON.match(right)):
            return [*tokens[:at], Token(maths=f"{left} {right}"), *tokens[at + 2 :]]
    return None


def _written(operator: Operator, filled: Filled, wide: bool) -> str:
    """Fill in the notation. What an operand does not reach stays outside, on its own side."""
    operands = dict(filled)
    before = after = ""

    def fill(hole: re.Match[str]) -> str:
        nonlocal before, after
        operand, reach = operands[hole[1]], hole[2]
        if reach in ("left", "base"):
            narrow = not wide or (reach == "base" and not operand[-1].isdigit())
            before, operand = _split_left(operand, narrow)
            if reach == "base" and narrow:
                return operand
        elif reach in ("right", "rest"):
            operand, after = _split_right(operand, narrow=reach == "right" and not wide)
        bare = reach is None or depth(operand) or re.fullmatch(r"[\d.]+|[a-zA-Z]", operand)
        return operand if bare else f"({operand})"

    middle = _HOLE.sub(fill, operator.writes)
    return before + middle + after


def _breaks(text: str, signs: re.Pattern[str]) -> list[re.Match[str]]:
    return [sign for sign in signs.finditer(text) if depth(text[: sign.start()]) == 0]


def _split_left(text: str, narrow: bool) -> tuple[str, str]:
    signs = [sign for sign in _breaks(text, _SIGN) if narrow or sign.start() == 0]
    cut = max((sign.end() for sign in signs + _breaks(text, _RELATION)), default=0)
    return text[:cut], text[cut:]


def _split_right(text: str, narrow: bool) -> tuple[str, str]:
    signs = [s for s in _breaks(text, _SIGN) if s.start() and (narrow or s.end() == len(text))]
    cut = min((sign.start() for sign in signs + _breaks(text, _RELATION)), default=len(text))
    return text[:cut], text[cut:]
