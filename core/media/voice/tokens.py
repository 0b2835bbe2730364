"""Cut a transcript into numbers, letters, operators and ordinary words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import takewhile

from core.maths.requests import patterns
from core.maths.requests.numerals import CARDINALS, SCALES, join_numerals, ordinal
from core.media.voice.vocabulary import (
    AFTER,
    BEFORE,
    BETWEEN,
    DENOMINATORS,
    HESITATIONS,
    HOMOPHONES,
    LINKS,
    NUMBER_SPELLINGS,
    OPERANDS,
    PHRASES,
    Kind,
)

_PIECE = re.compile(
    r"\d+(?:th|rd|nd|st)s?\b|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<!\w)\.\d+"
    r"|[a-z]+(?:['’][a-z]+)?|[^\W\d_²³πθ]+|\S",
    re.IGNORECASE,
)
# The hyphen of "twenty-five" and "x-squared" is no minus sign.
_HYPHEN = re.compile(r"(?<=[a-z]{3})-(?=[a-z\d])|(?<=\w)-(?=[a-z]{3})", re.IGNORECASE)
_LONGEST_PHRASE = 6
_LONGEST_NUMBER = 16  # words


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str  # notation, or the word in lower case
    start: int = 0
    end: int = 0
    said: str = ""


Tokens = Sequence[Token]
Rule = Callable[[Tokens, int], tuple[int, Kind, str] | None]  # tokens taken, and what they become

_NOTHING = Token(Kind.STOP, "")


def _by_saying(table: dict[Kind, dict[str, str]]) -> dict[str, tuple[Kind, str]]:
    return {
        saying: (kind, notation)
        for kind, entries in table.items()
        for notation, sayings in entries.items()
        for saying in sayings.split("|")
    }


_PHRASES = _by_saying(PHRASES)
_HOMOPHONES = _by_saying(HOMOPHONES)


def tokenise(text: str) -> list[Token]:
    """Read a transcript. Each token knows its place, so that prose can be left as it was."""
    unhyphenated = _HYPHEN.sub(" ", re.sub("[−–]", "-", text))
    tokens = [_token(piece) for piece in _PIECE.finditer(unhyphenated)]
    tokens = [token for token in tokens if token.text not in HESITATIONS]
    for rule in (_number, _decimal, _phrase, _fraction, _mixed_number, _compound):
        tokens = applied(rule, tokens)
    tokens = [token for at, token in enumerate(tokens) if not _is_a_pause(tokens, at)]
    for rule in (_homophone, _function, _cross):
        tokens = applied(rule, tokens)
    return tokens


def token_at(tokens: Tokens, at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else _NOTHING


def _token(piece: re.Match[str]) -> Token:
    word = piece[0].lower()
    if re.fullmatch(r"[\d,]*\.?\d+", word):
        kind, text = Kind.NUMBER, re.sub(r"^\.", "0.", word.replace(",", ""))
    elif re.fullmatch("[b-hj-z]", word):
        kind, text = Kind.LETTER, word
    else:
        kind, text = Kind.WORD if word[0].isalnum() else Kind.STOP, word
    return Token(kind, NUMBER_SPELLINGS.get(text, text), piece.start(), piece.end(), word)


def applied(rule: Rule, tokens: Tokens) -> list[Token]:
    """Try a rule at each place in turn."""
    done, at = list(tokens), 0
    while at < len(done):
        if found := rule(done, at):
            count, kind, text = found
            taken = done[at : at + count]
            said = " ".join(token.said for token in taken)
            done[at : at + count] = [
                replace(taken[0], kind=kind, text=text, end=taken[-1].end, said=said)
            ]
        at += 1
    return done


def _number(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    first, second = tokens[at], token_at(tokens, at + 1)
    scale = (SCALES | {"hundred": 100}).get(second.text)
    if scale and first.kind is Kind.NUMBER:
        return 2, Kind.NUMBER, f"{(Decimal(first.text) * scale).normalize():f}"
    if first.text not in CARDINALS and not (scale and first.text == "a"):
        return None
    words = [token.text for token in tokens[at : at + _LONGEST_NUMBER]]
    words[0] = "one" if words[0] == "a" else words[0]
    words = list(takewhile(lambda word: word != "point", words))
    joined = (
        join_numerals([patterns.Token(word) for word in words[:n]])
        for n in range(1, len(words) + 1)
    )
    count, number = max((n, found[0].maths) for n, found in enumerate(joined, 1) if len(found) == 1)
    return count, Kind.NUMBER, number


def _decimal(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Read "three point one four", "3 point 14" and, after an operator, "point five"."""
    whole = tokens[at].text if tokens[at].text.isdigit() else ""
    point = at + bool(whole)
    if token_at(tokens, point).text != "point":
        return None
    if not whole and at and tokens[at - 1].said not in ("is", "by", "of", *_PHRASES):
        return None
    spelt = ("0" if token.text in ("oh", "o") else token.text for token in tokens[point + 1 :])
    digits = list(takewhile(str.isdigit, spelt))
    if not digits:
        return None
    return point - at + 1 + len(digits), Kind.NUMBER, f"{whole or 0}.{''.join(digits)}"


def _phrase(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    words = [token.said for token in tokens[at : at + _LONGEST_PHRASE]]
    for count in range(len(words), 0, -1):
        if found := _PHRASES.get(" ".join(words[:count])):
            return count, *found
    return None


def _fraction(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Read "three quarters" and "a fifth", but not "a third number" or "x to the 2 fifth power"."""
    top, name, after = tokens[at], token_at(tokens, at + 1).text, token_at(tokens, at + 2)
    singular = name.removesuffix("s")
    bottom = str(DENOMINATORS.get(singular, "")) or ordinal(singular)
    if top.text == "half" and token_at(tokens, at - 1).kind in BETWEEN:
        return 1, Kind.FRACTION, "1/2"
    if not bottom or singular in ("first", "second") or after.said in ("root", "power"):
        return None
    if top.text == "a" and after.kind is Kind.WORD and after.text not in LINKS:
        return None
    if top.text != "a" and not top.text.isdigit():
        return None
    if name == singular and top.text.isdigit() and int(top.text) >= 20:
        return None  # "twenty fifth"
    return 2, Kind.FRACTION, f"{'1' if top.text == 'a' else top.text}/{bottom}"


def _mixed_number(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    whole, link, part, last = (token_at(tokens, at + step) for step in range(4))
    if not whole.text.isdigit():
        return None
    if link.text == "and" and part.kind is Kind.FRACTION:
        return 3, Kind.FRACTION, f"{whole.text} {part.text}"
    if link.text.isdigit() and part.said == "/" and last.text.isdigit():
        return 4, Kind.FRACTION, f"{whole.text} {link.text}/{last.text}"
    return None


def _compound(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Read "fifth root", "log base 2", and the "fifth power" that follows "to the"."""
    first, second, third = (token_at(tokens, at + step) for step in range(3))
    order = ordinal(first.text) or ("n" if first.text == "nth" else "")
    if order and second.said == "root":
        return 2, Kind.FUNCTION, f"root({{}}, {order})"
    is_a_place = second.text in ("decimal", "place", "significant", "term")
    if order and token_at(tokens, at - 1).kind is Kind.POWER and not is_a_place:
        return 1 + (second.said == "power"), Kind.LETTER if order == "n" else Kind.NUMBER, order
    if first.text == "log({})":
        skip = second.said in ("to the", "to")
        link, base = (third, token_at(tokens, at + 3)) if skip else (second, third)
        if link.text == "base" and base.kind in (Kind.NUMBER, Kind.LETTER):
            return 3 + skip, Kind.FUNCTION, f"log_{base.text}({{}})"
    return None


def _is_a_pause(tokens: Tokens, at: int) -> bool:
    """Spot the comma or full stop that Whisper puts wherever a speaker draws breath."""
    if tokens[at].text not in (",", ".", "…"):
        return False
    before = next((t for t in reversed(tokens[:at]) if t.text not in (",", ".")), _NOTHING)
    after = next((t for t in tokens[at:] if t.text not in (",", ".", "…")), _NOTHING)
    if after.text == "-" and before.kind is Kind.NUMBER and _starts_afresh(tokens, at, after):
        return False
    opens = after.kind is Kind.OPEN and after.said != "(" and before.kind is not Kind.WORD
    is_within = before.kind in BETWEEN | BEFORE | {Kind.ALL} or after.kind in BETWEEN | AFTER
    return opens or is_within or Kind.BRACKET in (before.kind, after.kind)


def _starts_afresh(tokens: Tokens, comma: int, minus: Token) -> bool:
    """Spot a real comma before a minus: "the mean of 3, minus 2", "x equals 2, minus 3"."""
    earlier = {token.kind for token in tokens[:comma]}
    later = {token.kind for token in tokens[comma:]}
    is_a_list = not any(token.kind in BETWEEN | AFTER and token.text != "-" for token in tokens)
    is_another = Kind.RELATION in earlier and (Kind.RELATION in later or Kind.LETTER not in later)
    return minus.said == "-" or (is_a_list and Kind.LETTER not in earlier | later) or is_another


def _homophone(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    before, token, after = (token_at(tokens, at + step) for step in (-1, 0, 1))
    if token.kind is not Kind.WORD or token.text not in _HOMOPHONES:
        return None
    kind, text = _HOMOPHONES[token.text]
    follows_operator = before.kind in BETWEEN | BEFORE or before.text == "of"
    leads_on = _is_maths_ahead(tokens, at + 1)
    is_last = after.kind is Kind.STOP
    if kind is Kind.FUNCTION:
        argument = token_at(tokens, at + 1 + (after.text == "of"))
        fits = argument.kind in OPERANDS or argument.text in ("ex", "pie", "(")
        fits = fits and (before.text != "the" or after.text == "of")
    elif kind is Kind.NUMBER:
        fits = before.kind in BETWEEN and (leads_on or is_last or after.kind is Kind.LETTER)
    else:
        is_multiplied = before.kind in OPERANDS and token.text != "why"
        is_named = token.text == "ex" and before.text in ("for", "to", "as", "find", "of")
        is_free = is_last or after.kind not in BETWEEN | {Kind.WORD} or after.text in LINKS
        fits = leads_on or is_named or (follows_operator and is_free) or (is_multiplied and is_last)
    return (1, kind, text) if fits else None


def _is_maths_ahead(tokens: Tokens, at: int) -> bool:
    """Tell the operator of "a plus b" from the nouns of "a plus sign" and "a square field"."""
    operator, beyond = token_at(tokens, at), token_at(tokens, at + 1)
    if operator.said in ("square", "squares", "cube", "degree", "percent"):
        return beyond.kind in BETWEEN
    is_a_letter = beyond.text in _HOMOPHONES and beyond.text != "sign"
    has_operand = beyond.kind in OPERANDS | BEFORE | {Kind.SIGN, Kind.BRACKET} or is_a_letter
    return operator.kind in AFTER or (operator.kind in BETWEEN and has_operand)


def _function(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Take "the" and "of" into a function's name, and read "f of x"."""
    name = at + (tokens[at].text == "the")
    token, has_of = token_at(tokens, name), token_at(tokens, name + 1).text == "of"
    if token.kind is Kind.FUNCTION:
        return name - at + 1 + has_of, Kind.FUNCTION, token.text
    if name == at and token.text in ("f", "g", "h") and has_of:
        return 2, Kind.FUNCTION, f"{token.text}({{}})"
    return None


def _cross(tokens: Tokens, at: int) -> tuple[int, Kind, str] | None:
    """Read the x of "3 x 4" as times."""
    numbers = (Kind.NUMBER, Kind.FRACTION)
    is_between = all(token_at(tokens, at + step).kind in numbers for step in (-1, 1))
    return (1, Kind.TIMES, "×") if tokens[at].text == "x" and is_between else None
