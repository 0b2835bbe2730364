"""Read the everyday words of an equation: "half of x is six"."""

from itertools import takewhile

from core.media.voice.tokens import Token, Tokens, applied, token_at
from core.media.voice.vocabulary import AFTER, CLAUSE_OPENERS, MULTIPLES, OPERANDS, Kind


def with_equations(tokens: Tokens) -> list[Token]:
    return applied(_is, applied(_share, applied(_multiple, tokens)))


def _multiple(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Read the first word of "twice x", "half x" and "half of x"."""
    has_of = token_at(tokens, at + 1).text == "of"
    if tokens[at].text not in MULTIPLES or not _holds_a_letter(tokens, at + 1 + has_of):
        return None
    is_alone = token_at(tokens, at + 1).kind is Kind.LETTER
    factor = MULTIPLES[tokens[at].text]
    kind = Kind.NUMBER if factor.isdigit() else Kind.FRACTION
    return (1, kind, factor) if is_alone or has_of else None


def _share(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Read the "of" of "a third of x". With no letter it stays, since the engine reads it."""
    before = token_at(tokens, at - 1)
    is_written = before.kind is Kind.NUMBER and token_at(tokens, at - 2).said == "/"
    is_a_share = before.kind is Kind.FRACTION or before.text == "%" or is_written
    fits = tokens[at].text == "of" and is_a_share and _holds_a_letter(tokens, at + 1)
    return (1, Kind.TIMES, "×") if fits else None


def _holds_a_letter(tokens: Tokens, at: int) -> bool:
    term = takewhile(lambda token: token.kind in OPERANDS, tokens[at:])
    return any(token.kind is Kind.LETTER for token in term)


def _is(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Read "is" as equals where it joins the two halves of a clause that is all maths."""
    if tokens[at].text not in ("is", "makes", "gives"):
        return None

    def is_maths(token: Token) -> bool:
        return token.kind not in (Kind.WORD, Kind.STOP, Kind.RELATION)

    left = list(takewhile(is_maths, reversed(tokens[:at])))
    right = list(takewhile(is_maths, tokens[at + 1 :]))
    before, after = token_at(tokens, at - len(left) - 1), token_at(tokens, at + len(right) + 1)
    fits = (
        any(token.kind is Kind.LETTER for token in left)
        and bool(right)
        and all(last.kind in OPERANDS | AFTER for last in (left[0], right[-1]))
        and (before.kind is Kind.STOP or before.text in CLAUSE_OPENERS)
        and (after.kind is Kind.STOP or after.text in CLAUSE_OPENERS)
    )
    return (1, Kind.RELATION, "=") if fits else None
