"""Cuts a message at its labels: (a) and (b), (A) to (D), (i) and (ii), or 1. and 2."""

import re
from dataclasses import dataclass

MOST_ITEMS = 12
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_NAME = r"([A-La-l]|[ivx]{1,4}|\d{1,2})"
_STYLES = tuple(
    re.compile(style, re.MULTILINE)
    for style in (
        rf"(?:(?<!\S)|(?<=[?$:]))\({_NAME}\)[.:]?(?=\s|[$\d\\]|[a-zA-Z]{{4}})",
        rf"(?<!\S)\[{_NAME}\](?=\s)",
        rf"(?<!\S)(?<![-+=*/,(] ){_NAME}\)(?=\s)",
        rf"(?<!\S)(?:Q|q|[Qq]uestion |[Pp]art ){_NAME}[.):]?(?=\s)",
        rf"^ *{_NAME}[.:](?=\s)",
        r"(?<!\S)([A-E])[.:](?= )",
    )
)


@dataclass(frozen=True)
class Items:
    stem: str  # what comes before the first label
    labels: tuple[str, ...]
    texts: tuple[str, ...]


def split_items(text: str) -> Items | None:
    """Find two or more labels of one style that run in order."""
    runs = []
    for style in _STYLES:
        marks = list(style.finditer(text))
        runs += [_run_from(marks[at:]) for at, mark in enumerate(marks[:3]) if _may_start(mark)]
    run = max(runs, key=len, default=[])
    if not 1 < len(run) <= MOST_ITEMS:
        return None
    ends = [*(mark.start() for mark in run[1:]), len(text)]
    texts = [_tidy(text[mark.end() : end]) for mark, end in zip(run, ends, strict=True)]
    if not all(texts) or any(re.match(r"[+*/×÷=^]", each) for each in texts):
        return None
    return Items(text[: run[0].start()].strip(), tuple(mark[1] for mark in run), tuple(texts))


def _may_start(mark: re.Match[str]) -> bool:
    """A list of questions may start at any number, but only where the numbers lead their lines."""
    leads_line = not mark.string[: mark.start()].rpartition("\n")[2].strip()
    return mark[1] in ("a", "A", "i", "1") or (leads_line and mark[1].isdigit())


def _run_from(marks: list[re.Match[str]]) -> list[re.Match[str]]:
    run = marks[:1]
    for mark in marks[1:]:
        if mark[1] == _after(run[-1][1], is_roman=run[0][1] == "i"):
            run.append(mark)
    return run


def _after(label: str, *, is_roman: bool) -> str:
    if label.isdigit():
        return str(int(label) + 1)
    return (*ROMAN, "")[ROMAN.index(label) + 1] if is_roman else chr(ord(label) + 1)


def _tidy(text: str) -> str:
    return re.sub(r"(?:[,;]|\s+(?:and|or))+$", "", text.strip())
