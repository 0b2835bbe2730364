"""Settle the tokens whose meaning hangs on their neighbours: 3 x 4, x2, n!=6, dy/dx."""

import re
from dataclasses import replace
from itertools import pairwise

from core.maths.errors import NotMaths
from core.maths.notation.doubts import Choices, Doubt
from core.maths.notation.tokens import (
    COMPARISONS,
    OPERAND_ENDS,
    SEPARATORS,
    Token,
    closer_of,
    token_at,
)
from core.maths.tree import Derivative, Num, Var

_NUMERIC = ("number", "value")
_IN_A_SUM = frozenset({*_NUMERIC, "letter", "root", "+", "-", "*", "^", "{", "}"})
# A derivative, with one character standing for each token: d is d, v another letter, 2 a digit.
_ORDER = r"(?:\^?2|\^\{2\}|\^\(2\))?"
_TOP, _BOTTOM = rf"d{_ORDER}(?P<of>[vd])?", rf"d(?P<by>[vd]){_ORDER}"
_DERIVATIVES = tuple(
    re.compile(shape)
    for shape in (
        rf"F\{{{_TOP}\}}\{{{_BOTTOM}\}}",
        rf"\(d{_ORDER}(?P<of>(?!))?/{_BOTTOM}\)",
        rf"{_TOP}/d(?P<by>[vd])(?:\^2|\^\{{2\}}|(?<=2v/dv)2|(?<=2/dv)2)?",
    )
)


def settle(tokens: list[Token], choices: Choices) -> list[Token]:
    """Rewrite the tokens so that the parser need not look around them."""
    for rewrite in _REWRITES:
        tokens = rewrite(tokens, choices)
    return tokens


def _punctuation(tokens: list[Token], choices: Choices) -> list[Token]:
    """Drop what only ends the sentence: 2 + 2 = ?"""
    kinds = [token.kind for token in tokens]
    if kinds[-3:] == ["."] * 3 and {",", "+"} & set(kinds[-4:-3]):
        raise NotMaths("I can't read “...” as maths.")
    if _is_labelled(tokens):
        raise NotMaths("I can't tell whether that bracket is a label or a factor.")
    while kinds and kinds[-1] in SEPARATORS | {".", "?"}:
        kinds.pop()
    if kinds[-1:] == ["="] and not COMPARISONS & set(kinds[:-1]):
        kinds.pop()
    exclaims = kinds[-3:] == ["=", "number", "!"] and kinds.count("!") == 1 and "letter" in kinds
    if exclaims and len(kinds) == 4:
        choices.assume("I read ! as a factorial.")
    elif exclaims and choices.usual(Doubt.EXCLAMATION):
        kinds.pop()
    return tokens[: len(kinds)]


def _is_labelled(tokens: list[Token]) -> bool:
    """Spot the labels of "(a) 2x = 4" and "x − y = 2 (1)", which must not multiply."""
    if len(tokens) < 5:
        return False
    kinds = [token.kind for token in tokens]
    if (kinds[0], kinds[2]) == ("(", ")") and re.fullmatch(r"[a-ei\d]", tokens[1].text):
        return tokens[3].spaced and kinds[3] in ("number", "letter", "function")
    ends_in_one = kinds[-3:] == ["(", "number", ")"] and len(tokens[-2].text) == 1
    return ends_in_one and tokens[-3].spaced and "=" in kinds and kinds[-4] in ("number", "letter")


def _derivatives(tokens: list[Token], choices: Choices) -> list[Token]:
    """Make one token of d/dx, and one of dy/dx."""
    if sum(token.is_letter("d") for token in tokens) < 2:
        return tokens
    for shape in _DERIVATIVES:
        for match in reversed(list(shape.finditer("".join(map(_shape, tokens))))):
            start, end = match.span()
            orders = {int(token.text) for token in tokens[start:end] if token.is_integer} or {1}
            if len(orders) > 1 or 0 in orders:
                continue
            body = Var(tokens[match.start("of")].text if match["of"] else "")
            node = Derivative(body, Var(tokens[match.start("by")].text), orders.pop())
            kind = "derivative" if match["of"] else "d/dx"
            tokens = [*tokens[:start], replace(tokens[start], kind=kind, node=node), *tokens[end:]]
    return tokens


def _shape(token: Token) -> str:
    if token.kind == "letter":
        return "d" if token.text == "d" else "v"
    if token.is_integer and len(token.text) <= 2:
        return "2"
    return "F" if token.kind == "fraction" else token.kind if len(token.kind) == 1 else "?"


def _times_x(tokens: list[Token], choices: Choices) -> list[Token]:
    """Read the letter x as a times sign where it stands between numbers."""
    places = [index for index, token in enumerate(tokens) if token.is_letter("x", "X")]
    between = [index for index in places if _is_between_operands(tokens, index)]
    settled = list(tokens)
    for index in between:
        if _is_times(tokens, index, choices, between, elsewhere=len(places) > len(between)):
            choices.assume(f"I read the {tokens[index].text} as a times sign.")
            settled[index] = replace(tokens[index], kind="*")
    return settled


def _is_between_operands(tokens: list[Token], index: int) -> bool:
    after = token_at(tokens, index + 1)
    if token_at(tokens, index - 1).kind == "^":
        return False
    if after.kind in ("letter", "function"):
        return tokens[index].spaced and after.spaced and _follows_a_whole_factor(tokens, index)
    negative = after.kind == "-" and after.spaced and not token_at(tokens, index + 2).spaced
    return token_at(tokens, index - 1).kind in OPERAND_ENDS and (
        after.kind in (*_NUMERIC, "(", "root", "fraction") or (negative and tokens[index].spaced)
    )


def _follows_a_whole_factor(tokens: list[Token], index: int) -> bool:
    """Tell the x of "b x h" from those of "log₂ x ln y" and "∫₀¹ x dt"."""
    recent = {token.kind for token in tokens[max(0, index - 8) : index]}
    last, before_last = token_at(tokens, index - 1), token_at(tokens, index - 2)
    if recent & {"function", "root", "_", "→", "%", "°"} or tokens[index + 1].is_letter("d"):
        return False
    return last.kind in OPERAND_ENDS and (before_last.kind != "^" or last.kind == "number")


def _is_times(
    tokens: list[Token], index: int, choices: Choices, between: list[int], *, elsewhere: bool
) -> bool:
    """Judge one x of those `between` operands; `elsewhere` if x is also used as a letter."""
    after = tokens[index + 1]
    spaced = tokens[index].spaced and after.spaced
    if after.kind == "number":
        power_of_ten = after.text == "10" and token_at(tokens, index + 2).kind == "^"
        if after.spaced or power_of_ten:
            return True
        could_be_power = len(between) == 1 and after.text in ("2", "3", "4")
        if elsewhere or (tokens[index - 1].kind == "letter" and not tokens[index].spaced):
            return False
        return not could_be_power or choices.usual(Doubt.TIMES_X)
    if not spaced and after.kind != "(":
        return False
    if sum(token.kind == "letter" for token in tokens) > len(between):
        could_be = spaced and not elsewhere and after.kind != "-"
        return could_be and (len(between) > 1 or choices.usual(Doubt.TIMES_X))
    is_equation = any(token.kind in COMPARISONS for token in tokens)
    return (spaced and after.kind != "-" and not is_equation) or choices.usual(Doubt.TIMES_X)


def _trailing_digits(tokens: list[Token], choices: Choices) -> list[Token]:
    """Read x2 as a power that lost its place, or as a subscript."""
    places = [
        index
        for index, token in enumerate(tokens)
        if token.is_integer
        and not token.spaced
        and token_at(tokens, index - 1).kind == "letter"
        and token_at(tokens, index - 2).kind not in ("_", "^", "fraction", "→")
    ]
    if not places:
        return tokens
    if any(len(tokens[index].text) > 1 for index in places):
        raise NotMaths("I can't tell what the number after that letter means.")
    numbered = any(tokens[index].text in "01" for index in places)
    in_algebra = sum(token.kind == "letter" for token in tokens) > 1 or len(tokens) > 2
    is_power = not numbered and (in_algebra or choices.usual(Doubt.TRAILING_DIGIT))
    tokens = list(tokens)
    for index in reversed(places):
        letter, digit = tokens[index - 1], tokens[index]
        meaning = f"{letter.text}{'^' if is_power else '_'}{digit.text}"
        choices.assume(f"I read {letter.text}{digit.text} as {meaning}.")
        if is_power:
            before = [replace(digit, kind=kind) for kind in "^{"]
            tokens[index : index + 1] = [*before, digit, replace(digit, kind="}")]
        else:
            tokens[index - 1 : index + 1] = [replace(letter, text=meaning)]
    return tokens


def _not_equal(tokens: list[Token], choices: Choices) -> list[Token]:
    """Tell 5!=120 from x!=2."""
    settled: list[Token] = []
    for index, token in enumerate(tokens):
        if token.text == "!=" and not token.spaced and _is_factorial(tokens, index, choices):
            settled += [Token("!", "!", token.at), Token("=", "=", token.at + 1)]
        else:
            settled.append(token)
    return settled


def _is_factorial(tokens: list[Token], index: int, choices: Choices) -> bool:
    letters = {token.text for token in tokens if token.kind == "letter"}
    if not letters or any(token.kind == "!" for token in tokens):
        choices.assume("I read != as a factorial and an equals sign.")
        return True
    before = token_at(tokens, index - 1)
    if letters & {"n", "k", "r"} or (index == 1 and before.is_integer and before.node != Num("1")):
        return choices.usual(Doubt.NOT_EQUAL)
    if before.kind != "letter":
        choices.assume("I read != as ≠.")
    return False


def _stands_between_operands(before: Token, token: Token, after: Token) -> bool:
    starts = after.kind in (*_NUMERIC, "letter", "function", "root", "(", "[")
    return before.kind in OPERAND_ENDS and starts and token.spaced == after.spaced


def _opens_a_set(tokens: list[Token], opener: int) -> bool:
    inside = tokens[opener : closer_of(tokens, opener)]
    return tokens[opener].kind == "{" or any(token.kind in (",", ";") for token in inside)


def _joins(tokens: list[Token], choices: Choices) -> list[Token]:
    """Read the stand-ins for signs that a keyboard lacks: U for ∪, => for ≥, a stop for ·."""
    settled = list(tokens)
    for index, token in enumerate(tokens):
        before, after = token_at(tokens, index - 1), token_at(tokens, index + 1)
        between_sets = before.kind in (")", "]", "}") and after.kind in ("(", "[", "{")
        if token.is_letter("U", "u") and between_sets and _opens_a_set(tokens, index + 1):
            settled[index] = replace(token, kind="union")
        elif token.kind == "." and _stands_between_operands(before, token, after):
            choices.assume("I read the dot as a times sign.")
            settled[index] = replace(token, kind="*", text="·")
        elif token.kind == "=>" and index and not any(t.kind in COMPARISONS for t in tokens):
            choices.assume("I read => as ≥.")
            settled[index] = replace(token, kind=">=")
    return settled


def _capital(tokens: list[Token], choices: Choices) -> list[Token]:
    """Undo the capital that a phone puts at the start of X+2x=6."""
    first, others = token_at(tokens, 0), {token.text for token in tokens[1:]}
    small = first.text.lower()
    if first.is_letter("X", "Y") and small in others and first.text not in others:
        choices.assume(f"I read {first.text} and {small} as the same letter.")
        return [replace(first, text=small), *tokens[1:]]
    return tokens


def _spaced_slash(tokens: list[Token], choices: Choices) -> list[Token]:
    """Bracket the two sides of x+1 / x-1, where only the spacing groups them."""
    slashes = [index for index, token in enumerate(tokens) if token.kind == "/" and token.spaced]
    if len(slashes) != 1:
        return tokens
    slash = start = slashes[0]
    end = slash + 2
    while (
        start > 0
        and tokens[start - 1].kind in _IN_A_SUM
        and (start == slash or not tokens[start].spaced)
    ):
        start -= 1
    while token_at(tokens, end).kind in _IN_A_SUM and not tokens[end].spaced:
        end += 1
    top, bottom = tokens[start:slash], tokens[slash + 1 : end]
    has_sum = any(
        left.kind in OPERAND_ENDS and right.kind in ("+", "-")
        for left, right in pairwise(tokens[start:end])
    )
    if not (has_sum and choices.usual(Doubt.SPACED_SLASH)):
        return tokens
    opener, closer = (Token(kind, kind, tokens[slash].at) for kind in "()")
    fraction = [opener, *top, closer, tokens[slash], opener, *bottom, closer]
    return [*tokens[:start], *fraction, *tokens[end:]]


_REWRITES = (
    _punctuation,
    _capital,
    _derivatives,
    _times_x,
    _trailing_digits,
    _not_equal,
    _joins,
    _spaced_slash,
)
