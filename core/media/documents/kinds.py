"""Tell what a file is by its content, and by its name only where the content is silent."""

import re
from enum import Enum, auto
from pathlib import PurePath

from core.media.transcript import MediaError


class Kind(Enum):
    PDF = auto()
    DOCX = auto()
    ODT = auto()
    RTF = auto()
    WORKBOOK = auto()
    MOODLE = auto()
    TEXT = auto()


_AS_PDF = "Please save it as a PDF, and send that."
_AS_WORKBOOK = "Please save it as an Excel workbook (.xlsx) or as CSV, and send that."
_UNPACK = "Please send the files that are in it."
_PICTURE_OR_SOUND = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF|II\*\0|MM\0\*|OggS|fLaC|ID3[\2-\4]|\x1aE\xdf\xa3|\0...ftyp",
    re.DOTALL,
)
_ZIP = b"PK\3\4"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# How a file starts, and what else it holds. The first match counts.
_READABLE = (
    (_ZIP, b"word/document", Kind.DOCX),
    (_ZIP, b"xl/workbook.xml", Kind.WORKBOOK),
    (_ZIP, b"opendocument.text", Kind.ODT),
    (b"{\\rtf", b"", Kind.RTF),
    (b"<", b"<quiz", Kind.MOODLE),
)
_UNREADABLE = (
    (_ZIP, b"ppt/presentation", "a slide show", _AS_PDF),
    (_ZIP, b"opendocument.presentation", "a slide show", _AS_PDF),
    (_ZIP, b"opendocument.spreadsheet", "an OpenDocument spreadsheet", _AS_WORKBOOK),
    (_ZIP, b"xl/workbook.bin", "a binary Excel workbook", _AS_WORKBOOK),
    (_ZIP, b"Index/Document.iwa", "a Pages, Numbers or Keynote file", _AS_PDF),
    (_ZIP, b"imsmanifest.xml", "a QTI or SCORM package", "Please export it as Moodle XML or CSV."),
    (_ZIP, b"epub+zip", "an e-book", _AS_PDF),
    (_ZIP, b"", "a zip archive", _UNPACK),
    (
        _OLD_OFFICE,
        "EncryptedPackage".encode("utf-16-le"),
        "an Office file with a password",
        _AS_PDF,
    ),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), "an old Word file (.doc)", _AS_PDF),
    (_OLD_OFFICE, "Workbook".encode("utf-16-le"), "an old Excel file (.xls)", _AS_WORKBOOK),
    (_OLD_OFFICE, b"", "an old Office file", _AS_PDF),
    (b"<!doctype html", b"", "a web page", _AS_PDF),
    (b"<html", b"", "a web page", _AS_PDF),
    (b"<", b"<svg", "an SVG drawing", _AS_PDF),
    (b"<?xml", b"", "an XML file, but no Moodle quiz", "Please export it as Moodle XML or CSV."),
    (b"%!ps", b"", "a PostScript file", _AS_PDF),
    (b"\x1f\x8b", b"", "a compressed archive", _UNPACK),
    (b"rar!", b"", "a compressed archive", _UNPACK),
    (b"7z\xbc\xaf", b"", "a compressed archive", _UNPACK),
)
_TEXT_SUFFIXES = frozenset(".txt .text .md .markdown .tex .csv .tsv .gift .xml".split())
_NAMED_LIKE = {".pdf": "a PDF", ".docx": "a Word file", ".xlsx": "an Excel workbook"}


def is_pdf(data: bytes) -> bool:
    """Look for the header, which readers accept anywhere in the first kilobyte."""
    return re.search(rb"%PDF-\d", data[:1024]) is not None and not data.startswith(_ZIP)


def is_document(data: bytes, name: str) -> bool:
    """Say whether `read_document` should take a file, if only to explain why it can't be read."""
    if _PICTURE_OR_SOUND.match(data):
        return False
    is_known = any(_holds(data, row[0], row[1]) for row in (*_READABLE, *_UNREADABLE))
    return (
        is_pdf(data) or is_known or suffix(name) in {*_TEXT_SUFFIXES, *_NAMED_LIKE, ".doc", ".xls"}
    )


def kind_of(data: bytes, name: str) -> Kind:
    """Name a file's kind, or raise MediaError to say what it is instead."""
    if is_pdf(data):
        return Kind.PDF
    for start, inside, kind in _READABLE:
        if _holds(data, start, inside):
            return kind
    for start, inside, what, mend in _UNREADABLE:
        if _holds(data, start, inside):
            raise MediaError(f"That is {what}, which I can't read. {mend}")
    if _PICTURE_OR_SOUND.match(data):
        raise MediaError("That is a picture or a recording, not a PDF or a text file.")
    if what := _NAMED_LIKE.get(suffix(name), ""):
        raise MediaError(f"That file is named like {what}, but it isn't one. Please save it again.")
    return Kind.TEXT


def suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def _holds(data: bytes, start: bytes, inside: bytes) -> bool:
    head = data[:64].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    return head.startswith(start.lower()) and inside in data
