"""How far each spoken operator may reach. Speech has no brackets, so there may be two answers.

Each function lists where an operand could start or end, likeliest first, and leaves out what
nobody would mean: "x over two plus three" is never x/(2 + 3).
"""

import re
from collections.abc import Collection

from core.media.voice.tokens import Tokens, token_at
from core.media.voice.vocabulary import BETWEEN, OPERANDS, Kind

Reach = list[tuple[int, int]]  # where the left operand starts, and where the right one ends

_ENDS_A_FACTOR = (Kind.SIGN, Kind.TIMES, Kind.OVER, Kind.FUNCTION)


def of_function(tokens: Tokens, at: int) -> Reach:
    """Say "the root of x plus one" is √x + 1 or √(x + 1), but "sine x plus one" is sin(x) + 1."""
    name, first = tokens[at], tokens[at + 1]
    if first.kind is Kind.GROUP:
        return [(at, at + 2)]
    end = _end(tokens, at + 1, _ENDS_A_FACTOR)
    is_root = name.text.startswith(("sqrt", "cbrt", "root", "abs"))
    has_of = name.said.endswith(" of")
    ends = [end]
    if token_at(tokens, end).kind is Kind.OVER and _is_simple(tokens, end + 1):
        under = _end(tokens, end + 1, _ENDS_A_FACTOR)
        if tokens[end - 1].text == "pi":
            ends = [end := under]
        elif has_of if is_root else tokens[end + 1].kind is Kind.NUMBER:
            ends.append(under)
    is_open = has_of or (is_root and _has_letters(tokens[at + 1 : end]))
    is_named = name.text[1] == "(" and end == at + 2 and first.kind is Kind.NUMBER
    if is_open and not is_named and token_at(tokens, end).kind is Kind.SIGN:
        ends += _sum_ends(tokens, end, (Kind.FUNCTION,))
    if not is_root and tokens[end - 1].text.startswith("^") and end > at + 2:
        ends.append(end - 1)  # "sine x squared"
    if is_root and not has_of and first.kind is Kind.NUMBER and end > at + 2:
        ends.append(at + 2)  # "root two x"
    return [(at, end) for end in ends]


def of_power(tokens: Tokens, at: int) -> Reach:
    """Say "two to the x plus one" is 2^x + 1 or 2^(x + 1), but "x to the 4 plus one" is x^4 + 1."""
    first = _past_signs(tokens, at + 1)
    end = _end(tokens, at + 1, _ENDS_A_FACTOR)
    ends = [end]
    if tokens[first].kind is Kind.GROUP:
        ends = [first + 1]
    elif tokens[first].kind in (Kind.NUMBER, Kind.FRACTION) and end > first + 1:
        if token_at(tokens, first + 1).kind is not Kind.LETTER:
            ends = [first + 1, end] if tokens[first + 1].kind is Kind.SUFFIX else [first + 1]
        elif _has_letters(tokens[at - 1 : at]) and tokens[at - 1].text != "e":
            ends = [first + 1] if end > first + 2 else [first + 1, end]
    is_open = ends == [end] and tokens[first].kind is not Kind.GROUP
    following = token_at(tokens, end).kind
    if is_open and following is Kind.OVER and _is_simple(tokens, end + 1):
        if tokens[end + 1].kind is Kind.NUMBER:
            ends.append(_end(tokens, end + 1, _ENDS_A_FACTOR))
    elif is_open and following is Kind.SIGN and _has_letters(tokens[at + 1 : end]):
        next_end = _end(tokens, end + 1, _ENDS_A_FACTOR)
        ends += [next_end] if _is_simple(tokens, end + 1) else []
    return [(start, end) for start in _base_starts(tokens, at) for end in ends]


def of_suffix(tokens: Tokens, at: int) -> Reach:
    starts = _base_starts(tokens, at) if tokens[at].text.startswith("^") else [at - 1]
    return [(start, at + 1) for start in starts]


def of_over(tokens: Tokens, at: int) -> Reach:
    """Say "x plus one over two" is x + 1/2 or (x + 1)/2, unless fractions are being added."""
    start = _start(tokens, at, (Kind.SIGN, Kind.TIMES, Kind.OVER))
    first = _past_signs(tokens, at + 1)
    end = _end(tokens, at + 1, _ENDS_A_FACTOR)
    if tokens[at].text == "÷" and not _has_letters(tokens):
        return [(start, end)]  # a sum that is being read out, to be done in the usual order
    starts, ends = [start], [end]
    if tokens[first].kind is Kind.NUMBER and tokens[at - 1].kind is Kind.NUMBER and end > first + 1:
        ends.insert(0, first + 1)  # "one over two x"
    earlier = tokens[:start]
    follows_a_sum = start > 1 and earlier[-1].kind is Kind.SIGN and not _has_fractions(earlier)
    adds_fractions = _has_fractions(tokens[end:]) and not _has_letters(earlier)
    if follows_a_sum and not adds_fractions and tokens[at - 1].kind is not Kind.GROUP:
        starts.append(0)
    if token_at(tokens, end).kind is Kind.SIGN and tokens[first].kind is not Kind.GROUP:
        is_all_numbers = len(starts) > 1 and not _has_letters(tokens)
        longer = _sum_ends(tokens, end, (Kind.OVER, Kind.FRACTION))
        ends += [far for far in longer if is_all_numbers or _has_letters(tokens[at + 1 : far])]
    reach = [(start, end) for start in starts for end in ends]
    # With a sum on both sides, both or neither are usually meant.
    return sorted(reach, key=lambda pair: (pair[0] == start) != (pair[1] <= end))


def of_times(tokens: Tokens, at: int) -> Reach:
    """Say "two times x plus three" is 2x + 3 or 2(x + 3). Numbers alone keep the usual order."""
    start = _start(tokens, at, (Kind.SIGN,))
    end = _end(tokens, at + 1, (Kind.SIGN, Kind.TIMES))
    reach = [(start, end)]
    if token_at(tokens, end).kind is Kind.SIGN and tokens[at + 1].kind is not Kind.GROUP:
        far = _end(tokens, end + 1, (Kind.SIGN, Kind.TIMES))
        if _has_letters(tokens[at + 1 : far]):
            reach.append((start, far))
    if start > 1 and tokens[at - 1].kind is not Kind.GROUP:
        near = _start(tokens, start - 1, (Kind.SIGN,))
        could_be_a_bracket = len(reach) > 1 or not _has_letters(tokens[at + 1 : end])
        if _has_letters(tokens[near:at]) and (
            could_be_a_bracket or tokens[at + 1].kind is Kind.GROUP
        ):
            reach.insert(1, (near, reach[-1][1]))
    return reach


def of_all(tokens: Tokens, at: int) -> Reach:
    """Take all that came before "all over" or "all squared", back to the last such phrase."""
    operator = tokens[at + 1]
    done = max((n for n in range(at) if tokens[n].said == "all"), default=-1)
    starts = [0]
    if done >= 0 and done + 2 < at and tokens[done + 1].kind in BETWEEN:
        starts = [done + 2] if operator.kind is not Kind.OVER else [done + 2, 0]
    elif operator.kind is not Kind.OVER:
        breaks = [n + 1 for n in range(1, at) if _is_break(tokens, n, (Kind.SIGN, Kind.TIMES))]
        for start in breaks[-2:-1]:  # "three times x plus one all squared"
            starts.insert(0 if tokens[start - 1].kind is Kind.TIMES else 1, start)
    if operator.kind is Kind.SUFFIX:
        return [(start, at + 2) for start in starts]
    end = _end(tokens, at + 2, (Kind.SIGN, Kind.TIMES, Kind.OVER, Kind.ALL))
    ends = [end]
    if operator.kind is Kind.OVER and token_at(tokens, end).kind in (Kind.SIGN, Kind.TIMES):
        longer = _sum_ends(tokens, end, (Kind.ALL, Kind.OVER))
        if _has_letters(tokens[at + 2 : end]):
            ends = longer if longer == [len(tokens)] else [*longer, end]
        elif Kind.ALL not in (token.kind for token in tokens[end:]):
            ends += [
                far for far in longer if _has_letters(tokens[end:far]) or not _has_letters(tokens)
            ]
    return [(start, end) for start in starts for end in ends]


def _base_starts(tokens: Tokens, at: int) -> list[int]:
    """Allow that "x plus one squared" is (x + 1)², and that "minus three squared" is (-3)²."""
    base, sign = tokens[at - 1], token_at(tokens, at - 2)
    if sign.text == "-" and base.kind is Kind.NUMBER and not _is_break(tokens, at - 2, BETWEEN):
        return [at - 1, at - 2]
    if sign.kind is Kind.SIGN and at > 2 and base.kind in (Kind.NUMBER, Kind.LETTER):
        start = _start(tokens, at - 2, (Kind.SIGN, Kind.TIMES, Kind.OVER))
        term = tokens[start : at - 2]
        is_plain = not any("^" in token.text or token.text == base.text for token in term)
        if _has_letters(term) and is_plain:
            return [at - 1, start]
    return [at - 1]


def _is_break(tokens: Tokens, at: int, kinds: Collection[Kind]) -> bool:
    """Say whether a token of these kinds comes after an operand, unlike the minus of "-3"."""
    follows = token_at(tokens, at - 1).kind in OPERANDS | {Kind.SUFFIX}
    return follows and tokens[at].kind in kinds


def _end(tokens: Tokens, start: int, kinds: Collection[Kind]) -> int:
    places = range(start + 1, len(tokens))
    return next((at for at in places if _is_break(tokens, at, kinds)), len(tokens))


def _start(tokens: Tokens, end: int, kinds: Collection[Kind]) -> int:
    return next((at + 1 for at in range(end - 1, 0, -1) if _is_break(tokens, at, kinds)), 0)


def _past_signs(tokens: Tokens, at: int) -> int:
    while tokens[at].kind in (Kind.SIGN, Kind.NEGATIVE):
        at += 1
    return at


def _sum_ends(tokens: Tokens, sign: int, strangers: Collection[Kind]) -> list[int]:
    """Carry a sum on from a sign, up to the first term that has a stranger in it."""
    end = sign
    while end < len(tokens):
        further = _end(tokens, end + 1, (Kind.SIGN,))
        if any(token.kind in strangers for token in tokens[end:further]):
            break
        end = further
    return [end] if end > sign else []


def _is_simple(tokens: Tokens, start: int) -> bool:
    factor = tokens[start : _end(tokens, start, _ENDS_A_FACTOR)]
    return all(token.kind in (Kind.NUMBER, Kind.LETTER) for token in factor)


def _has_letters(tokens: Tokens) -> bool:
    written = " ".join(token.text for token in tokens if token.kind in OPERANDS)
    return re.search(r"(?<![a-z])(?!pi|sqrt|cbrt|root)[a-z]", written) is not None


def _has_fractions(tokens: Tokens) -> bool:
    return any(token.kind is Kind.OVER or token.kind is Kind.FRACTION for token in tokens)
