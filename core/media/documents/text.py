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
_MISREAD = re.compile(
    r"[À-ÖØ-öø-ÿ]{4}|[ƒ‚¦][^\x00-\x7f]|Ã[\x80-¿]|â[€ˆ]|[a-z]Õ[st]\b"
    r"|[a-z][Õ³¹](?!sin|cos|tan|sec|cot|log|ln|exp|d[xyt]\b|[xyz]{2}\b)[a-z]{2}"
)
_SCRIPTS = "cp1251 koi8_r cp1253 cp1255 cp1256 cp874 cp932 gb18030 cp950 cp949".split()
_LEAST_TO_GUESS = 30  # bytes of another script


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
    runs = re.findall(rb"[\x80-\xff]{4,}", data)
    foreign = sum(len(run) for run in runs if len(set(run)) > 2)  # not a rule of dashes or dots
    if foreign > max(_LEAST_TO_GUESS, len(re.findall(rb"[A-Za-z]", data))):
        return _as_another_script(data)
    if "\ufffd" in text or foreign > 8 or _MISREAD.search(text):
        raise MediaError(UNKNOWN_ENCODING)
    return text


def _as_another_script(data: bytes) -> str:
    from charset_normalizer import from_bytes

    if (best := from_bytes(data, cp_isolation=_SCRIPTS).best()) is None:
        raise MediaError(UNKNOWN_ENCODING)
    return str(best)
