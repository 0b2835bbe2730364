"""What a character means where a PDF gives only its font's own code for it."""

import re
import unicodedata
from collections.abc import Callable

UNKNOWN = "\ufffd"

_TEX_LARGE_SIGNS = {
    code: sign
    for sign, codes in {
        "(": "\x00\x10\x12\x20",
        ")": "\x01\x11\x13\x21",
        "[": "\x02\x14\x22h",
        "]": "\x03\x15\x23i",
        "{": "\x08\x1an",
        "}": "\x09\x1bo",
        "|": "\x0c",
        "‖": "\r",
        "∑": "PX",
        "∏": "QY",
        "∫": "RZ",
        "√": "pqrs",
    }.items()
    for code in codes
}
_TEX_FONTS = {
    "CMEX|MathExtension": _TEX_LARGE_SIGNS,
    "CMB?SY|MathSymbols": dict(
        zip("\0\1\2\4\6\x14\x15!01268fghijkp", "−·×÷±≤≥→′∞∈\u0338∀{}⟨⟩|‖√", strict=True)
    ),
    "CMMI|MathItalic": dict(zip("`@~", "ℓ∂\u20d7", strict=True)),
}
_TEX_CODES = frozenset().union(*_TEX_FONTS.values())
# Word writes the Symbol font's codes into the private use area, from U+F000.
_SYMBOL_FONT = {
    chr(0xF000 + ord(code)): sign
    for code, sign in zip(
        " ()+-./0123456789<=>[]abdglmpqsDS£¥®°±³´·¸¹»Ö×Ðåò",
        " ()+−./0123456789<=>[]αβδγλμπθσΔΣ≤∞→°±≥×•÷≠≈√·∠∑∫",
        strict=True,
    )
}
_RESPELT = _SYMBOL_FONT | {"ℎ": "h", "\x02": "-", "\ufffe": "-", "\xad": "-"}  # line-end hyphens
_STYLED = (range(0x1D400, 0x1D800), range(0xFB00, 0xFB07))  # maths italics, and ligatures


def meaning(character: str, font: Callable[[], str]) -> str:
    """Give a character as it would be typed. The font's name is fetched only if it matters."""
    if character in _TEX_CODES:
        name = font()
        for fonts, signs in _TEX_FONTS.items():
            if character in signs and re.search(fonts, name, re.IGNORECASE):
                return signs[character]
    if any(ord(character) in block for block in _STYLED):
        return unicodedata.normalize("NFKC", character)
    text = _RESPELT.get(character, character)
    return UNKNOWN if unicodedata.category(text) in ("Cc", "Co") and not text.isspace() else text
