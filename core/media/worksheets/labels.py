"""Find the labels in a sheet's lines: 1. 1) Q1 (a) a) (i), also several to a line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

ROMANS = "i ii iii iv v vi vii viii ix x xi xii".split()


class Style(Enum):
    NUMBER = auto()
    DECIMAL = auto()
    BRACKETED_NUMBER = auto()
    LETTER = auto()
    CAPITAL = auto()
    ROMAN = auto()


_ROMAN = "|".join(reversed(ROMANS))
_PART = r"(?:\([a-h]\)|[a-h]\))"
_NO_SIGN_NEXT = r"(?!\s*[=*/×÷^<>,+])"
_FORMS = tuple(
    (style, re.compile(pattern))
    for style, pattern in (
        (Style.NUMBER, r"(?i:q|qn|question|problem)\.? ?(\d{1,3})(?!\d|\.\d)[.):]?(?! ?=)"),
        (Style.DECIMAL, r"(\d\d?\.\d\d?)\.?(?= +[A-Z][a-z]| {3,}\w)"),
        (Style.NUMBER, r"(\d{1,3})(?:\.?\)|\.(?![\d.]))"),
        (
            Style.NUMBER,
            rf"(\d{{1,3}})(?= ?{_PART} |[a-h]\. |\s{{2,}}[\w(]| [A-Z](?:[a-z]+| [a-z]+) )",
        ),
        (Style.BRACKETED_NUMBER, rf"\((\d\d?)\)(?=\s){_NO_SIGN_NEXT}"),
        (Style.ROMAN, rf"\(?({_ROMAN})(?:\)|\.(?=\s|$)){_NO_SIGN_NEXT}"),
        (Style.LETTER, rf"\(?([a-z])(?:\)|\.(?=\s|$)){_NO_SIGN_NEXT}"),
        (Style.CAPITAL, rf"\(?([A-H])(?:\)|\.(?=\s)){_NO_SIGN_NEXT}"),
    )
)
_WORD_START = re.compile(r"(?<=\s)\S")
_UNFINISHED = re.compile(
    r"(?:[-+−×÷*/^=<>]|\b(?:[fgh]|parts?|questions?|equations?|in|from|to|of|by|and|or|is))\s+$"
)


@dataclass(frozen=True)
class Label:
    style: Style
    name: str

    @property
    def place(self) -> int:
        """Count from 1: c, iii and 3 are all third."""
        if self.style is Style.ROMAN:
            return ROMANS.index(self.name) + 1
        last = self.name.rpartition(".")[2]
        return int(last) if last.isdigit() else ord(last.lower()) - ord("a") + 1


def read_labels(lines: Sequence[str]) -> list[Label | str]:
    """Cut lines into labels and the text between them. A label is always followed by its text."""
    found: list[Label | str] = []
    latest: dict[Style, int] = {}
    for number, line in enumerate(lines):
        below = "\n".join(lines[number + 1 : number + 9])
        found += _cut(line, below, latest)
    return found


def _cut(line: str, below: str, latest: dict[Style, int]) -> Iterator[Label | str]:
    start = at = 0
    while at < len(line):
        before = line[start:at]
        label, end = _label_at(line, at, below, latest)
        if label and (not at or _belongs(label, before, f"{line[end:]}\n{below}", latest)):
            if at:
                yield before.strip().rstrip(",;")
            yield label
            _note(label, latest)
            start = at = len(line) - len(line[end:].lstrip())
        else:
            following = _WORD_START.search(line, at + 1)
            at = following.start() if following else len(line)
    yield line[start:]


def _label_at(line: str, at: int, below: str, latest: dict[Style, int]) -> tuple[Label | None, int]:
    for style, form in _FORMS:
        if match := form.match(line, at):
            label = Label(style, match[1])
            if style is Style.ROMAN and _is_a_letter(label.name, f"{line[at:]} {below}", latest):
                continue
            is_bare = match[0].isdigit() and not re.match(_PART, line[match.end() :].lstrip())
            if is_bare and (at or label.place != latest.get(style, 0) + 1):
                continue  # with no dot or bracket, only the next number is a label
            return label, match.end()
    return None, at


def _is_a_letter(name: str, onwards: str, latest: dict[Style, int]) -> bool:
    """Tell the (i) that follows (h) from the (i) that comes before (ii)."""
    if len(name) > 1 or latest.get(Style.LETTER) != Label(Style.LETTER, name).place - 1:
        return False
    return not re.search(r"\bii[.)]", onwards)


def _note(label: Label, latest: dict[Style, int]) -> None:
    latest[label.style] = label.place
    if label.style is Style.NUMBER:
        latest.pop(Style.LETTER, None)


def _belongs(label: Label, before: str, after: str, latest: dict[Style, int]) -> bool:
    """Say whether what looks like a label within a line is one, unlike the "b)" of "(a + b)"."""
    if not before:
        return label.style is not Style.NUMBER  # "1. (a)", but not the sum in "1. 12."
    if before.count("(") > before.count(")") or not after.partition("\n")[0].strip():
        return False
    if before.endswith("  "):
        return True
    if re.match(r" [-−] ", after) and label.style is not Style.NUMBER and before[-2:-1].isalpha():
        return False  # "f (a) - f (b)"
    if label.place == 1:
        return _has_a_second(label, after) and not re.search(r"[-+−×÷*/^]\s+$", before)
    follows_a_word = label.style is Style.NUMBER and re.search(r"[a-z]{2}\s+$|,\s+$", before)
    is_next = label.place == latest.get(label.style, 0) + 1
    return is_next and not follows_a_word and not _UNFINISHED.search(before)


def _has_a_second(first: Label, after: str) -> bool:
    second = {"1": "2", "a": "b", "A": "B", "i": "ii"}.get(first.name)
    if second is None or re.match(r"\s*(?:and|or)\b", after):
        return False
    closers = r"\)" if second == "2" else "[.)]"
    return re.search(rf"(?<![-+−×*/] )(?<!\S)\(?{second}{closers}\s", after) is not None
