"""Tell what a file is by its content, and by its name only where the content is silent."""

import re
from pathlib import PurePath

from core.media.transcript import MediaError

_EXPORT = "Please save it as a PDF or as plain text, and send that."
_PICTURE_OR_SOUND = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF|II\*\0|MM\0\*|OggS|fLaC|ID3[\2-\4]|\x1aE\xdf\xa3|\0...ftyp",
    re.DOTALL,
)
_ZIP = b"PK\3\4"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# How a file starts, what else it holds, and what to call it. The first match counts.
_UNREADABLE = (
    (_ZIP, b"word/document", "a Word file"),
    (_ZIP, b"xl/workbook", "a spreadsheet"),
    (_ZIP, b"ppt/presentation", "a slide show"),
    (_ZIP, b"opendocument.text", "a word processor's file"),
    (_ZIP, b"opendocument.spreadsheet", "a spreadsheet"),
    (_ZIP, b"", "a zip archive"),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), "a Word file"),
    (_OLD_OFFICE, "Workbook".encode("utf-16-le"), "a spreadsheet"),
    (_OLD_OFFICE, b"", "an Office file"),
    (b"{\\rtf", b"", "a rich text file"),
    (b"<!doctype html", b"", "a web page"),
    (b"<html", b"", "a web page"),
    (b"\x1f\x8b", b"", "a compressed archive"),
)
_SUFFIXES = frozenset(".pdf .txt .text .md .markdown .tex .csv .tsv .doc .docx .xls .xlsx".split())


def is_pdf(data: bytes) -> bool:
    """Look for the header, which readers accept anywhere in the first kilobyte."""
    return re.search(rb"%PDF-\d", data[:1024]) is not None and not data.startswith(_ZIP)


def is_document(data: bytes, name: str) -> bool:
    """Say whether `read_document` should take a file, if only to explain why it can't be read."""
    if _PICTURE_OR_SOUND.match(data):
        return False
    return is_pdf(data) or bool(_unreadable(data)) or _suffix(name) in _SUFFIXES


def require_text(data: bytes, name: str) -> None:
    """Raise MediaError if a file that is no PDF is plainly not a text file either."""
    if kind := _unreadable(data):
        raise MediaError(f"That is {kind}, which I can't read. {_EXPORT}")
    if _PICTURE_OR_SOUND.match(data):
        raise MediaError("That is a picture or a recording, not a PDF or a text file.")
    if _suffix(name) == ".pdf":
        raise MediaError(f"That file is named like a PDF, but it isn't one. {_EXPORT}")


def _unreadable(data: bytes) -> str:
    head = data[:64].lstrip().lower()
    for start, inside, kind in _UNREADABLE:
        if head.startswith(start.lower()) and inside in data:
            return kind
    return ""


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
