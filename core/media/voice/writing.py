"""Write a run of spoken maths as notation, in each way that it could be meant."""

import re
from collections.abc import Callable, Iterator

from core.media.voice import reach
from core.media.voice.tokens import Token, Tokens, token_at
from core.media.voice.vocabulary import OPERANDS, Kind

# The operators that bind most tightly come first, after "all", which says how far it reaches.
_LEVELS: tuple[dict[Kind, Callable[[Tokens, int], reach.Reach]], ...] = (
    {Kind.ALL: reach.of_all},
    {Kind.FUNCTION: reach.of_function, Kind.POWER: reach.of_power, Kind.SUFFIX: reach.of_suffix},
    {Kind.OVER: reach.of_over},
    {Kind.TIMES: reach.of_times},
)
_ONE_THING = re.compile(r"[\d.]+|[a-z]|pi|theta|alpha|beta")


def written(tokens: Tokens) -> Iterator[str]:
    """Yield the readings of a well-formed run, likeliest first."""
    kinds = [token.kind for token in tokens]
    if Kind.CLOSE in kinds:
        close = kinds.index(Kind.CLOSE)
        start = max(at for at in range(close) if kinds[at] is Kind.OPEN)
        for inside in written(tokens[start + 1 : close]):
            group = Token(Kind.GROUP, f"({inside})")
            yield from written([*tokens[:start], group, *tokens[close + 1 :]])
    elif Kind.RELATION in kinds:
        at = kinds.index(Kind.RELATION)
        for left in written(tokens[:at]):
            yield from (f"{left} {tokens[at].text} {right}" for right in written(tokens[at + 1 :]))
    else:
        yield from _with_operators(tokens)


def _with_operators(tokens: Tokens) -> Iterator[str]:
    for level in _LEVELS:
        if places := [at for at, token in enumerate(tokens) if token.kind in level]:
            at = min(places, key=lambda at: tokens[at].text == "÷")  # fractions form first
            for start, end in level[tokens[at].kind](tokens, at):
                for result in _applied(tokens[start:at], tokens[at:end]):
                    yield from _with_operators([*tokens[:start], result, *tokens[end:]])
            return
    yield _side_by_side(tokens)


def _applied(left: Tokens, rest: Tokens) -> Iterator[Token]:
    takes_all = rest[0].kind is Kind.ALL
    operator, *right = rest[takes_all:]
    for first in _with_operators(left) if left else [""]:
        for second in _with_operators(right) if right else [""]:
            kind, text = _notation(operator, first, second)
            yield Token(kind, text, said="all" if takes_all else "")


def _notation(operator: Token, left: str, right: str) -> tuple[Kind, str]:
    match operator.kind:
        case Kind.FUNCTION:
            return Kind.WRITTEN, operator.text.format(right[1:-1] if _is_group(right) else right)
        case Kind.SUFFIX:
            return Kind.WRITTEN, _held(left) + operator.text
        case Kind.POWER:
            return Kind.WRITTEN, f"{_held(left)}^{_held(right)}"
        case Kind.TIMES:
            return Kind.WRITTEN, f"{_factor(left)} × {_factor(right, is_first=False)}"
    if operator.text == "÷":
        divisor = right if re.fullmatch(r"\w+\^\w+", right) else _held(right)
        return Kind.FRACTION, f"{_factor(left)} ÷ {divisor}"
    top = left if re.fullmatch(r"-?[\w.]+", left) or _is_call(left) else _held(left)
    return Kind.FRACTION, f"{top}/{right if _is_call(right) else _held(right)}"


def _outside_brackets(text: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", "□", text)) != text:
        text = shorter
    return text


def _is_group(text: str) -> bool:
    return _outside_brackets(text) == "□"


def _is_call(text: str) -> bool:
    return re.fullmatch(r"[a-z]{2,}□", _outside_brackets(text)) is not None


def _held(text: str) -> str:
    return text if _ONE_THING.fullmatch(text) or _is_group(text) else f"({text})"


def _factor(text: str, *, is_first: bool = True) -> str:
    is_sum = re.search(" [-+±] ", _outside_brackets(text))
    return f"({text})" if is_sum or (not is_first and text[0] in "-±") else text


def _side_by_side(tokens: Tokens) -> str:
    text = ""
    for at, token in enumerate(tokens):
        before, after = token_at(tokens, at - 1), token_at(tokens, at + 1)
        if token.kind not in OPERANDS:
            text += f" {token.text} " if before.kind in OPERANDS else token.text
            continue
        is_multiplied = before.kind in OPERANDS or after.kind in OPERANDS
        piece = f"({token.text})" if token.kind is Kind.FRACTION and is_multiplied else token.text
        text += (_joint(text, piece) if before.kind in OPERANDS else "") + piece
    return text


def _joint(left: str, right: str) -> str:
    """Join two factors so that they cannot be read as one: 5x, but x^2 y and x × 3."""
    if right[0].isdigit():
        return " × "
    is_plain = re.search(r"(?<![\^\d.])[\d.]+$|\)$", left) or (
        re.search(r"(?<![a-z^])[a-z]$", left) and re.match(r"[a-z]\b|\(", right)
    )
    return "" if is_plain else " "
