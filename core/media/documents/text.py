"""Decode a text file by its byte-order mark, or else as UTF-8 or Windows-1252.

A statistical detector will not do: it takes the signs of a short sum for a wrong encoding.
"""

import re
import unicodedata

from bs4 import UnicodeDammit

from core.media.transcript import MediaError

NOT_TEXT = "That file isn't text that I can read. If it is text, please save it as UTF-8."

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(data: bytes) -> str:
    """Give the text with Unix line ends, or raise MediaError."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    if text is None or _CONTROL.search(text := text.rstrip("\0\x1a")):
        raise MediaError(NOT_TEXT)
    return unicodedata.normalize("NFC", "\n".join(text.splitlines()))
