"""Find the sums in a sentence: "so she pays 2 tickets * $12 + $8 = $32 in all"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Literal

Kind = Literal["number", "sign", "open", "close", "maths", "equals", "word", "symbol", "stop"]

# Beside a sum, one of these words means that it is only part of a longer calculation.
OPERATOR_WORDS = frozenset(
    "of times plus minus divided multiplied by over than half twice double triple squared"
    " cubed root hundred thousand million billion lakh crore dozen dozens percent"
    " remainder rem choose sin cos tan log ln sqrt mod pi".split()
)
# These end a unit: "3 apples and ..." is not three of something called "apples and".
LINKING_WORDS = frozenset(
    "and or is are was were be has have had so then to that which if when because since"
    " but gives get gets makes equals we he she they it there means more less fewer".split()
)
# After one of these, "of" only brings the sum in: "a total of 3 × 4 = 12".
WHOLES = frozenset(
    "total cost price amount profit loss distance length weight area volume speed rate time value"
    " average balance salary score discount maximum minimum".split()
)
MOST_UNIT_WORDS = 4

_REWRITES = (
    (r"\\(?:text|mathrm|textbf|mbox)\s*\{([^{}]*)\}", r" \1 "),
    (r"\\boxed\s*\{([^{}]*)\}", r"\1"),
    (r"\\(?:left|right)(?![a-z])|\\[,!; ]|&|\*\*(?![\s\d(])|(?<![\s\d)])\*\*", ""),
    (r"\\%", "%"),
    (r"\\?[$£€₹]", " ¤ "),
    (r"(?<=[\d)%])(\s*)[xX](?=[\s¤]*[\d(])(?!\()", r"\1×"),
    (r"(?<=[a-z]{2}) [xX] (?=[\s¤]*\d)", " × "),
)
_TOKENS: tuple[tuple[Kind, str], ...] = (
    ("symbol", r"\d+(?::\d+)+|\d+[a-zA-Z]\w*|[<>!]=|=[<>]|\.\.\.|->"),
    ("number", r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+"),
    ("stop", r"\\[\[\]()\\]|[.,;:?](?!\d)|\n"),
    ("sign", r"[-+*/×÷·^−–]|\\(?:times|cdot|div)(?![a-z])"),
    ("maths", r"\\(?:[dt]?frac|sqrt|binom)(?![a-z])|[%!√²³½¼¾]"),
    ("open", r"[({\[]"),
    ("close", r"[)}\]]"),
    ("equals", r"="),
    ("word", r"[^\W\d_]{2,}(?:['’-][^\W\d_]+)*|(?<= )[aI](?= [a-z]{2})"),
    ("symbol", r"\\[a-zA-Z]+|[^\s¤]"),
)
_LEXER = re.compile("|".join(f"({pattern})" for _, pattern in _TOKENS))
_ARITHMETIC = {"number", "sign", "open", "close", "maths"}


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str  # with the space before it, which tells 2 1/2 from 21/2
    units: tuple[str, ...] = ()

    @property
    def word(self) -> str:
        return self.text.strip().lower()


@dataclass(frozen=True)
class Side:
    tokens: tuple[Token, ...]

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens).strip()

    @property
    def units(self) -> set[str]:
        return {unit for token in self.tokens for unit in token.units}


def sums(sentence: str) -> Iterator[tuple[Side, Side]]:
    """Yield the two sides of each "=" that has nothing but whole arithmetic either side of it."""
    tokens = _attach_units(_tokenise(sentence))
    cuts = [-1, *(i for i, token in enumerate(tokens) if token.kind == "equals"), len(tokens)]
    parts = [tokens[start + 1 : end] for start, end in pairwise(cuts)]
    for before, after in pairwise(parts):
        left, right = _ending(before), _beginning(after)
        if left and right:
            yield left, right


def _tokenise(sentence: str) -> list[Token]:
    for pattern, replacement in _REWRITES:
        sentence = re.sub(pattern, replacement, sentence)
    tokens, end = [], 0
    for match in _LEXER.finditer(sentence):
        gap, end = sentence[end : match.start()], match.end()
        kind = _TOKENS[(match.lastindex or 1) - 1][0]
        money = ("¤",) if "¤" in gap and kind == "number" else ()
        tokens.append(Token(kind, " " * bool(gap) + match[0], money))
    return tokens


def _attach_units(tokens: list[Token]) -> list[Token]:
    """Fold the words after a number into it, where the sum goes on after them or ends there."""
    kept: list[Token] = []
    at = 0
    while at < len(tokens):
        token, at = tokens[at], at + 1
        if token.kind == "number" or token.word in ("%", "}", ")"):
            words = _unit_words(tokens[at:])
            after = tokens[at + len(words) : at + len(words) + 1]
            token = replace(
                token, units=(*token.units, *(t.word for t in words if t.kind == "word"))
            )
            if after and after[0].kind in ("sign", "equals", "close"):
                at += len(words)
        kept.append(token)
    return kept


def _unit_words(tokens: Sequence[Token]) -> list[Token]:
    """Take "miles/hour", "cups of flour" or "(for Ann)" from the start of some tokens."""
    if tokens and tokens[0].word == "(":
        inside = list(takewhile(lambda token: token.kind == "word", tokens[1:]))
        closed = inside and tokens[len(inside) + 1 : len(inside) + 2]
        return list(tokens[: len(inside) + 2]) if closed and closed[0].word == ")" else []
    words: list[Token] = []
    for token, following in zip(tokens[:MOST_UNIT_WORDS], [*tokens[1:], None], strict=False):
        joins = words and token.word in ("/", "of") and following and following.kind == "word"
        is_unit = token.kind == "word" and token.word not in OPERATOR_WORDS | LINKING_WORDS
        if not (joins or is_unit):
            break
        words.append(token)
    return words


def _ending(tokens: Sequence[Token]) -> Side | None:
    """Take the arithmetic that ends these tokens, unless it is the tail of something longer."""
    run = _balanced(tokens[::-1], opener="close", closer="open")[::-1]
    rest = tokens[: len(tokens) - len(run)]
    if not run or _goes_on(rest[::-1]):
        return None
    starts_afresh = not rest or rest[-1].kind in ("stop", "open")
    return Side(tuple(run)) if run[0].kind != "sign" or starts_afresh else None


def _beginning(tokens: Sequence[Token]) -> Side | None:
    """Take the arithmetic that begins these tokens, unless something longer goes on from it."""
    run = _balanced(tokens, opener="open", closer="close")
    rest = tokens[len(run) :]
    remark = [token.kind for token in rest[:3]] in (
        ["open", "word", "word"],
        ["open", "word", "close"],
        ["open", "number", "word"],
    )
    if not run or run[-1].kind == "sign" or (_goes_on(rest) and not remark):
        return None
    # "= 2 hours 30 minutes" and "= 3 and 1/2" go on in words.
    if {"word"} == {token.kind for token in rest[:1]} and rest[1:2] and rest[1].kind == "number":
        return None if rest[0].word in ("and", *run[-1].units[-1:]) else Side(tuple(run))
    return Side(tuple(run))


def _balanced(tokens: Sequence[Token], opener: Kind, closer: Kind) -> list[Token]:
    """Take the longest start of the tokens that is arithmetic with its brackets closed."""
    depth = length = 0
    for count, token in enumerate(tokens, 1):
        depth += (token.kind == opener) - (token.kind == closer)
        if token.kind not in _ARITHMETIC or depth < 0:
            break
        if depth == 0:
            length = count
    return list(tokens[:length])


def _goes_on(outwards: Sequence[Token]) -> bool:
    """Say whether what stands next to a run of arithmetic takes part in it."""
    nearest = [token for token in outwards[:3] if not token.word.startswith(("\\(", "\\)"))]
    if not nearest:
        return False
    token = nearest[0]
    if token.kind in ("open", "close"):
        return token.word not in "()" or _goes_on(outwards[1:]) or token.word == ")"
    if token.word == "of" and nearest[1:] and nearest[1].word in WHOLES:
        return False
    return token.kind not in ("word", "stop") or token.word in OPERATOR_WORDS
