"""Decode a text file, whichever way it was saved."""

import codecs
import re
import unicodedata

from core.media.transcript import MediaError

NOT_TEXT = "That file is damaged, or isn't text. I can read PDFs and plain text files."
UNKNOWN_ENCODING = "I can't tell how that file's letters are encoded. Please save it as UTF-8."

_MARKS = (  # UTF-32's mark starts with UTF-16's, so it goes first
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
# Another alphabet read as Windows-1252 comes out as runs of accented letters.
_MISREAD = re.compile(r"[À-ÖØ-öø-ÿ]{4}|[ƒ‚][^\x00-\x7f]|Ã[\x80-¿]|â[€ˆ]")


def decode(data: bytes) -> str:
    """Give the text with Unix line ends, or raise MediaError."""
    try:
        text = data.decode(_wide_or_marked(data) or "utf-8")
    except UnicodeDecodeError:
        text = _as_windows(data)
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if _CONTROL.search(text):
        raise MediaError(NOT_TEXT)
    return unicodedata.normalize("NFC", "\n".join(text.splitlines()))


def _wide_or_marked(data: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _as_windows(data: bytes) -> str:
    text = data.decode("cp1252", errors="replace")
    if _wide_or_marked(data) or _CONTROL.search(text.rstrip("\0\x1a")):
        raise MediaError(NOT_TEXT)
    if "\ufffd" in text or _MISREAD.search(text):
        raise MediaError(UNKNOWN_ENCODING)
    return text
