"""Write HTML as the plain text of a worksheet, with its numbering, formulas and pictures."""

import base64
import binascii
import html
import re
from collections.abc import Mapping
from urllib.parse import unquote

from bs4 import BeautifulSoup, NavigableString, PageElement, Tag
from latex2mathml.converter import convert

from core.media.documents.formulas import NoPlainForm, script, typed
from core.media.documents.tables import as_data, opens_with_a_label
from core.media.transcript import MediaError
from core.media.worksheets.labels import ROMANS
from core.media.worksheets.pictures import SHOWN, Pictures

_GAP = "\0"  # holds an empty line open
_TEX = re.compile(r"\\\((.+?)\\\)|\\\[(.+?)\\\]|\$\$(.+?)\$\$", re.DOTALL)
_LINES = frozenset("p div li tr blockquote figure figcaption pre dt dd ul".split())
_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6 hr".split())
_UNSEEN = frozenset("script style head del s".split())
_NAMES_ANSWERS = re.compile(r"(?:correct )?(?:answer|solution|key)s?", re.IGNORECASE)
_LABEL_ALONE = re.compile(r"^(\(?\w{1,4}[.)]) *\n+(?!\(?\w{1,4}[.)] )", re.MULTILINE)


def html_as_text(source: str, files: Mapping[str, bytes], pictures: Pictures | None) -> str:
    """Write a page. Its images are taken from `files` by name, and none is fetched."""
    try:
        text = _Writer(files, pictures).write(BeautifulSoup(source, "html.parser"))
    except RecursionError:
        raise MediaError("That file is nested too deeply for me to read.") from None
    return _tidied(text)


def without_tex(text: str) -> str:
    """Write the formulas between TeX's delimiters in plain notation, where they have one."""
    return _TEX.sub(lambda found: _from_tex(found[found.lastindex or 0].strip()), text)


def _from_tex(tex: str) -> str:
    try:
        plain = typed(BeautifulSoup(convert(tex), "html.parser").find_all("math")[0])
    except Exception:  # NoPlainForm, or one of the converter's errors, which share no base
        return tex
    return tex if "\\" in plain else html.unescape(plain)


def _tidied(text: str) -> str:
    lines = (re.sub(" +", " ", line).replace("\u2003", "   ").strip() for line in text.split("\n"))
    joined = "\n".join(filter(None, lines))
    once = re.sub(rf"(?:{re.escape(SHOWN)}\s*)+(?={re.escape(SHOWN)})", "", joined)
    return _LABEL_ALONE.sub(r"\1 ", once).replace(_GAP, "").strip()


class _Writer:
    def __init__(self, files: Mapping[str, bytes], pictures: Pictures | None) -> None:
        self._files, self._pictures = files, pictures

    def write(self, node: PageElement) -> str:
        if not isinstance(node, Tag):
            is_text = type(node) is NavigableString
            return without_tex(re.sub(r"[ \t\r\n\xa0]+", " ", str(node))) if is_text else ""
        match node.name:
            case "math":
                return _formula(node)
            case "img":
                return f" {self._image(str(node.get('src', '')))} "
            case "br":
                return "\n"
            case "ol":
                return self._list(node)
            case "table":
                return self._table(node)
            case name if name in _UNSEEN:
                return ""
        text = "".join(map(self.write, node.children))
        if node.name in ("sup", "sub"):
            is_a_degree = text.strip() in ("o", "º")
            written = (
                "°" if is_a_degree else script("^" if node.name == "sup" else "_", text.strip())
            )
            runs_on = re.match(r"\w", node.next_sibling.text if node.next_sibling else "")
            return written + (" " if runs_on or text.endswith(" ") else "")
        if node.name in _HEADINGS:
            return f"\n{_GAP}\n{text}\n"
        return f"\n{text}\n" if node.name in _LINES else text

    def _image(self, address: str) -> str:
        data = self._files.get(f"word/{address}") or self._files.get(address)
        data = data or self._files.get(unquote(address).rpartition("/")[2].partition("?")[0])
        if address.startswith("data:"):
            try:
                data = base64.b64decode(address.partition(",")[2])
            except (binascii.Error, ValueError):
                return SHOWN
        return self._pictures.mark_file(data) if data and self._pictures is not None else SHOWN

    def _list(self, node: Tag) -> str:
        start, style = str(node.get("start", "1")), str(node.get("type", "1"))
        entries = enumerate(
            node.find_all("li", recursive=False), int(start) if start.isdigit() else 1
        )
        is_within = style == "1" and node.find_parent("ol", type="1") is not None
        lines = (f"{_label(n, style, is_within)} {self.write(each).strip()}" for n, each in entries)
        return "\n{}\n{}\n".format("\n".join(lines), "" if node.find_parent("li") else _GAP)

    def _table(self, node: Tag) -> str:
        rows = [
            [_tidied(self.write(cell)) for cell in row.find_all(("td", "th"), recursive=False)]
            for row in node.find_all("tr")
            if row.find_parent("table") is node
        ]
        rows = [row for row in rows if any(row)]
        if rows and len(rows[0]) > 1 and _NAMES_ANSWERS.fullmatch(rows[0][-1]):
            lines = [_with_answer(n, row) for n, row in enumerate(rows[1:], 1)]
        elif data := as_data(rows):
            lines = [data]
        else:
            lines = [cell for row in rows for cell in _labelled(row)]
        return "\n{}\n".format("\n".join(lines))


def _labelled(row: list[str]) -> list[str]:
    """A number alone in the first cell is the label of what follows it."""
    return [f"{row[0]}.", *row[1:]] if len(row) > 1 and re.fullmatch(r"\d+[a-z]?", row[0]) else row


def _with_answer(number: int, row: list[str]) -> str:
    *cells, answer = _labelled(row)
    question = " ".join(cells)
    question = question if opens_with_a_label(question) else f"{number}. {question}"
    is_a_key = len(cells) == 1 and re.fullmatch(r"\w{1,4}[.)]", cells[0])
    if is_a_key:
        return f"{'Answers' if number == 1 else ''}\n{cells[0]} {answer}"
    return f"{question}\nAnswer: {answer}"


def _label(number: int, style: str, is_within: bool) -> str:
    if style in ("i", "I") and 0 < number <= len(ROMANS):
        return f"({ROMANS[number - 1]})"
    if style in ("a", "A") and 0 < number <= 26:
        return f"({chr(ord(style) + number - 1)})"
    return f"({number})" if is_within else f"{number}."


def _formula(node: Tag) -> str:
    try:
        return typed(node)
    except NoPlainForm:
        tex = node.find("annotation")
        return " ".join(tex.get_text().split()) if tex else SHOWN
