"""Take away what a chat app adds to a message, and keep its words, lines and maths."""

import re
import unicodedata

_LOOK_ALIKES = {
    "–—‒‐‑―➖﹣˗": "-",
    "➕﹢": "+",
    "✖✕⨯": "×",
    "➗": "÷",
    "🟰﹦": "=",
    "∗⁎": "*",
    "∕⁄": "/",
    "’‘′´ʹ": "'",
    "º˚": "°",
    "ˆ": "^",
    "∣│ǀ": "|",
    "٫": ".",
    "،٬、": ",",
    "٪": "%",
    "؟": "?",
    "µ": "μ",
    "ℎ": "h",
    "ℯⅇ": "e",
    "ⅈ": "i",
    "ℓ": "l",
    "♾": "∞",
    "\u2028\u2029\x85\x0b\x0c": "\n",
    "\t": " ",
}
_REPLACEMENTS = {old: new for olds, new in _LOOK_ALIKES.items() for old in olds} | {
    "″": "''",
    "‴": "'''",
    "…": "...",
    "🔟": "10",
    "\u2062": " ",  # the invisible times sign of copied MathML
}
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_STYLED_LETTERS = range(0x1D400, 0x1D800)
_EMOJI = (range(0x1F000, 0x1FB00), range(0x2600, 0x27C0), range(0x2B00, 0x2C00))
_EMOJI_PARTS = (range(0xFE00, 0xFE10), range(0x20E3, 0x20E4))

# Emphasis opens a line or follows a word; after an operand, * and ** are operators.
_OPENS = r"(?:^|(?<=[^\W\d][^\W\d] )|(?<=[:,.?!] ))"
_CLOSES = r"(?=$|\s|[.,?!:;](?!\d))"
# Each pattern is markup, apart from its group `kept`.
_MARKUP = tuple(
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"```(?:(?:latex|tex|math|python|py|text|txt)?\n)?",
        r"`",
        r" (?:[:;]-?[)(D]|xD)$",
        r"<(?:@[!&]?|#|a?:\w{2,32}:)\d{5,20}>",
        r"^(?:>>>|#{1,3}|-#) ",
        r"^> (?=.*(?:[=<>]|[A-Za-z]{2}))",
        r"(?<!\S)\*\*\*?(?P<kept>[^\s*](?:[^\n]{0,500}?[^\s*])??)\*\*\*?" + _CLOSES,
        _OPENS + r"\*(?P<kept>[^\s*](?:[^\n]{0,500}?[^\s*])??)\*" + _CLOSES,
        r"(?<!\S)__?(?P<kept>[^\s_](?:[^\n]{0,500}?[^\s_])??)__?" + _CLOSES,
        _OPENS + r"\|\|(?P<kept>[^|\n]{0,500}[=<>+\d][^|\n]{0,500})\|\|" + _CLOSES,
        r"\\(?P<kept>\*)",
    )
)


def clean(text: str) -> str:
    """Drop markup, emoji and invisible characters, and write digits and look-alikes in ASCII."""
    return clean_with_places(text)[0]


def clean_with_places(text: str) -> tuple[str, list[int]]:
    """Clean a text, and say where in it each remaining character came from."""
    pieces = [_plain_character(character) for character in text]
    places = [place for place, piece in enumerate(pieces) for _ in piece]
    text = "".join(pieces)
    for markup in _MARKUP:
        text, places = _without(markup, text, places)
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    return text[start:end], places[start:end]


def _plain_character(character: str) -> str:
    if " " <= character <= "~" or character == "\n":
        return character
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    code, category = ord(character), unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if code in _FULL_WIDTH or code in _STYLED_LETTERS:
        return unicodedata.normalize("NFKC", character)
    if category in ("Cf", "Cc", "Cs") or any(code in block for block in _EMOJI_PARTS):
        return ""
    if category == "Zs" or any(code in block for block in _EMOJI):
        return " "
    return character


def _without(markup: re.Pattern[str], text: str, places: list[int]) -> tuple[str, list[int]]:
    dropped: set[int] = set()
    for match in markup.finditer(text):
        kept = range(*match.span("kept")) if markup.groupindex else range(0)
        dropped.update(index for index in range(*match.span()) if index not in kept)
    if not dropped:
        return text, places
    left = [index for index in range(len(text)) if index not in dropped]
    return "".join(text[index] for index in left), [places[index] for index in left]
