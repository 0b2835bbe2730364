"""Splits a sentence or two into words, and numbers with their units."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from core.maths import notation
from core.maths.errors import MathsError
from core.maths.requests.numerals import join_numerals
from core.maths.requests.patterns import Token
from core.maths.tree import Node
from core.maths.units import Unit, convert, unit_named, units_at

STOP = "."
# Dollars hold maths only if they hug it: "$5 and $6" is money.
_LATEX = re.compile(r"(?<!\\)\$(?=\S)([^$]*?[^\s$\\])\$(?!\d)|\\\((.+?)\\\)")
_AS_TYPED = (
    (r"\\(?:text|mathrm|textrm|operatorname)\{([^{}]*)\}", r" \1"),
    (r"\^\{?\\circ\}?|\\degree|º|˚", "°"),
    (r"(\d)\s*\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1 \2/\3"),
    (r"\\[dt]?frac\{([\d.]*\\pi|[\d.]+)\}\{([\d.]+)\}", r"\1/\2"),
    (r"\\sqrt\{([\d.]+)\}|\bsqrt ?\(([\d.]+)\)", r"√\1\2"),
    (r"\\pi\b|(?<![A-Za-z])pi\b", "π"),
    (r"\\theta\b|θ", " theta "),
    (r"\\(alpha|beta|gamma|sin|cos|tan)(?![a-z])", r" \1 "),
    (r"\\angle|∠", " angle "),
    (r"\\triangle|[△∆]", " triangle "),
    (r"\\times\b|×|(?<=[\dm]) ?x ?(?=\d)", " by "),
    (r"\{,\}", ","),
    (r"\\([$%])", r"\1"),
    (r"\\[ ,;!]|\\left|\\right", " "),
    (r"\bper cent\b", "%"),
    (r"\b(?:VAT|GST)\b", "vat"),
    (r"% ?(?:per (?:annum|year)|(?:a|each) year|p\.a\b\.?)", "% annual"),
    (r"(?i)(?:°|\bdegrees?)\s*(?:(C)(?:elsius)?|(F)(?:ahrenheit)?)\b", r"°\1\2"),
    (r"(?<![\w)])–(?=\d)", "-"),
    (r"\b([ds])\. ?([pf])\b\.?", r" \1\2"),
    (r"(?<=[A-Za-z])['’](?=[a-z])", ""),
    (r"(?<=[A-Za-z])-(?=[A-Za-z])", " "),
    (r"\A\s*(?:[Qq]\.? ?\d{1,3}[.):]?|\d{1,3}[.)]|\(?[a-h]\))\s+|[(\[]\d{1,2} marks?[)\]]", ""),
)
_SIZE = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
_NUMBER = rf"\d+ \d+/\d+|\d* ?[½¼¾⅓⅔]|(?:(?:{_SIZE})?(?: ?π|√\d+)|{_SIZE})(?:/\d+)?"
_PIECE = re.compile(
    rf"\s*(?:(?P<minus>(?<![\w)])[-−])?(?P<money>[£$€₹]|Rs\.?)? ?(?P<number>{_NUMBER})"
    r"|(?P<word>[^\W\d_π]+(?:_?\d(?![\d.]))?)|(?P<sign>\S))"
)
# "5 in the" and "5 square tiles" hold no unit.
_INCHES = re.compile(r"\.|\s*(?:$|[,;?)]|(?:by|and|long|wide|high|tall|deep|each|more|less)\b)")
_BEFORE_A_UNIT = ("in", "many", "nearest", "into", "to")
_AFTER_A_LETTER = (STOP, ",", "and", "if", "when", "given", "to", "correct", "in")
_TOGETHER = {("hours", "minutes"), ("minutes", "s"), ("ft", "in"), ("lb", "oz"), ("stone", "lb")}
_MARKS = dict.fromkeys(".?!;", STOP) | dict.fromkeys(':()[]-–—"“”', ",") | {"&": "and"}


@dataclass(frozen=True)
class Piece(Token):
    """A word, a number, or a unit that stands alone."""

    place: int = 0
    units: tuple[Unit, ...] = ()  # each that it may be
    telling: bool = False  # it starts the name of a quantity, or of some other situation
    is_letter: bool = False  # an "a" that is no article: "find a"

    @property
    def value(self) -> Node:
        return notation.parse(self.maths)


def pieces_of(text: str) -> list[Piece]:
    """Split a message. Algebra comes out as stray letters and signs, which nothing accounts for."""
    text = _LATEX.sub(lambda found: f" {found[1] or found[2]} ", notation.clean(text))
    for shape, typed in _AS_TYPED:
        text = re.sub(shape, typed, text)
    text = re.sub(r"[^\S\n]+", " ", text).replace("\n", " . ")
    tokens: list[Token] = []
    at = 0
    while found := _PIECE.match(text, at):
        token, at = _token(found, text, tokens)
        tokens.append(token)
    pieces = _numbered(join_numerals(tokens))
    following = [*(piece.word for piece in pieces[1:]), STOP]
    return [
        replace(piece, is_letter=piece.word == "a" and word in _AFTER_A_LETTER)
        for piece, word in zip(pieces, following, strict=False)
    ]


def _token(found: re.Match[str], text: str, earlier: list[Token]) -> tuple[Token, int]:
    if found["number"]:
        size = f"{'-' * bool(found['minus'])}{found['number'].replace(',', '').strip()}"
        money = found["money"]
        units, end = _money(money, text, found.end()) if money else _unit_after(text, found.end())
        return Piece("", size, units=units), end
    start = found.start(found.lastgroup or 0)
    if earlier and (earlier[-1].word in _BEFORE_A_UNIT or _is_numeral(earlier[-1])):
        units, end = units_at(text, start)
        if units and (text[start:end] != "in" or _INCHES.match(text, end)):
            return Piece(text[start:end].lower(), units=units), end
    if found["sign"]:
        return Token(_MARKS.get(found["sign"], found["sign"])), found.end()
    word = found["word"]
    is_article = word in "AI" and re.match(
        r" (?!and\b|is\b|from\b|measures\b|if\b|to\b)[a-z\d$£]", text[found.end() :]
    )
    keeps_case = word.isupper() and len(word) <= 4 and not is_article
    return Token(word if keeps_case else word.lower()), found.end()


def _money(sign: str, text: str, at: int) -> tuple[tuple[Unit, ...], int]:
    """Read £3 per kg as 3 £ per kg is read."""
    units, end = units_at(sign + text[at:])
    return (units, at + end - len(sign)) if units else ((unit_named(sign),), at)


def _is_numeral(token: Token) -> bool:
    return bool(token.word and join_numerals([token])[0].maths)


def _unit_after(text: str, at: int) -> tuple[tuple[Unit, ...], int]:
    start = at + (text[at : at + 1] in (" ", "-"))
    units, end = units_at(text, start)
    is_a_word = text[start:end] == "in" and not _INCHES.match(text, end)
    is_a_label = text[end:].lstrip().startswith("=")
    return ((), at) if not units or is_a_word or is_a_label else (units, end)


def _numbered(tokens: list[Token]) -> list[Piece]:
    """Give each piece its place, and a number in words the unit that follows it."""
    pieces: list[Piece] = []
    for token in tokens:
        units = getattr(token, "units", ())
        if units and not token.maths and pieces and pieces[-1].maths and not pieces[-1].units:
            token = Token("", pieces.pop().maths)
        piece = Piece(token.word, token.maths, len(pieces), units)
        if pieces and (both := _in_two_units(pieces[-1], piece)):
            pieces[-1] = both
        else:
            pieces.append(piece)
    return pieces


def _in_two_units(first: Piece, second: Piece) -> Piece | None:
    """Join 2 hours 30 minutes into 150 minutes."""
    if first.maths.isdigit() and second.maths.isdigit():
        for big, small in product(first.units, second.units):
            if (str(big), str(small)) in _TOGETHER:
                size = convert(Fraction(first.maths), big, small) + int(second.maths)
                return Piece("", str(size), first.place, (small,))
    return None


def is_readable(pieces: list[Piece]) -> bool:
    """Tell whether every number is notation."""
    try:
        return all(piece.value for piece in pieces if piece.maths)
    except MathsError:
        return False
