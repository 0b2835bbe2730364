"""What a character means where a PDF gives only its font's own code for it."""

import re
import unicodedata
from collections.abc import Callable

UNKNOWN = "\ufffd"

_TEX_LARGE_SIGNS = {
    code: sign
    for sign, codes in {
        "(": "\x00\x10\x12\x200@B",
        ")": "\x01\x11\x13\x211AC",
        "[": "\x02\x14\x22h246",
        "]": "\x03\x15\x23i357",
        "{": "\x08\x1an8:<>",
        "}": "\x09\x1bo9;=",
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
# The lengths of tall brackets: Unicode's, Adobe's, and the Symbol font's.
_LENGTHS = {
    code: sign
    for sign, codes in {
        "(": "⎛⎜⎝\uf8eb\uf8ec\uf8ed\uf0e6\uf0e7\uf0e8",
        ")": "⎞⎟⎠\uf8f6\uf8f7\uf8f8\uf0f6\uf0f7\uf0f8",
        "[": "⎡⎢⎣\uf8ee\uf8ef\uf8f0\uf0e9\uf0ea\uf0eb",
        "]": "⎤⎥⎦\uf8f9\uf8fa\uf8fb\uf0f9\uf0fa\uf0fb",
        "{": "⎧⎨⎩⎪\uf8f1\uf8f2\uf8f3\uf8f4\uf0ec\uf0ed\uf0ee\uf0ef",
    }.items()
    for code in codes
}
_RESPELT = (
    _SYMBOL_FONT | _LENGTHS | {"ℎ": "h", "\x02": "-", "\ufffe": "-", "\xad": "-"}
)  # line-end hyphens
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
