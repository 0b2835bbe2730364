"""Take off a sheet what is no part of any question: name lines, marks, blanks and rubric."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_BLANK = r"(?:_{2,}|\.{4,}|…{2,}|(?:\. ){4,}\.?)"
_LAST = r"(?=\s*$|\s+\(?\w+[.)] )"  # nothing follows but the next label
_FIELD = r"(?:(?:student |full )?name|date|class|period|teacher|score|form|group|set|due|total)"
_WHOLE_LINE = re.compile(
    "|".join(
        (
            rf"{_FIELD}\s*(?::|{_BLANK}).*",
            rf"(?:answer|ans|working)?\W*(?:[a-z] ?=)?[\s£$]*{_BLANK}\s*\S{{0,6}}",
            r"(?:answer|ans|working):?",
            r"(?:[^=?]*\s{3})?page \d+(?: ?(?:of|/) ?\d+)?(?:\s{3}[^=?]*)?|- ?\d+ ?-",
            r"(?:please )?turn over\W*|©.*|copyright .*|(?:https?://|www\.)\S+",
            r"\(?total\b.*\b(?:marks?|points)\)?|[-=*_]{3,}|```\w*",
            r"(?:good luck|well done|(?:now )?check your (?:answers|work) (?:with|against))[^\d=]*",
            r"\W*(?:the end|end of (?:the )?\w+(?: \w+)?|blank page)\W*",
            r"(?:use this space for|do not write (?:in|on|outside|below))\b.*",
        )
    ),
    re.IGNORECASE,
)
_MARKS = re.compile(
    r"[\[(]\s*(\d+) ?(?:marks?|points?|pts?)\.?\s*[\])]"
    r"|(?:^|(?<=[^-+=×*/\s]) +)\[(\d\d?)\](?=\s*$|\s{2}| \(?\w{1,3}[.)] )"
    r"|(?:^|(?<=[.?_]) +|(?<=\S) {3,})\((\d)\)\s*$",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"\(total for question[^()]*?(\d+) marks?\)", re.IGNORECASE)
_OPENS_WITH_MARKS = re.compile(r"\s*(?:\S{1,4}\s+){0,2}")  # "3. (a) (5 points) Solve"


def _patterns(*pairs: tuple[str, str]) -> tuple[tuple[re.Pattern[str], str], ...]:
    return tuple((re.compile(pattern, re.IGNORECASE), kept) for pattern, kept in pairs)


# Each pattern, and what takes its place.
_TYPOGRAPHY = _patterns(
    (r"[\u200b\u2060\ufeff]", ""),
    (r"[\xa0\u2009\u202f]", " "),
    (r"\t|\s{4,}", "   "),
    (r"([_.…])\1{6,}|(?:[_.] ){6,}[_.]?", "______"),
    (r"\(total for [^()]*\)", ""),
    (r"^\s*(?:#{1,6}|[•★▪]|[-*](?= +\(?\w{1,3}[.)] ))\s*", ""),
    (r"(?<!\S)\*\*(\S(?:.{0,200}?\S)?)\*\*(?![\w(])", r"\1"),
)
_ASIDES = _patterns(
    (rf"(?:\banswer:?|(?<=\s\s)[a-z] ?=|(?<==)|(?<=[.?])(?= ))\s*{_BLANK}{_LAST}", ""),
    (
        r"(?:,? and |\b(?:you must )?)show (?:all |of |your |the )*(?:work(?:ings?)?|steps)\b"
        r"[^.:]*[.!]?",
        "",
    ),
    (r"\b(?:answer|attempt) (?:all|every|the following)(?: the)? questions?\b[^.:]*[.:!]?", ""),
    (r"\b(?:do not use a|you may use a|no|non-) ?calculators?\b[^.:]*[.!]?", ""),
    (r"\b(?:circle|tick) (?:your|the correct) answer\.", ""),
)


@dataclass(frozen=True)
class Line:
    """A line's words, and what was written beside them. An empty one marks a gap."""

    text: str
    marks: int | None = None
    total: int | None = None  # the marks of the whole question
    key: str = ""


def bare_lines(written: str, key: str = "") -> Iterator[Line]:
    """Clean one line. It is cut where marks stand between two questions."""
    total = _TOTAL.search(written)
    for pattern, kept in _TYPOGRAPHY:
        written = pattern.sub(kept, written)
    text, marks, start = "", None, 0
    for found in _MARKS.finditer(written):
        text, start = text + written[start : found.start()], found.end()
        marks = int(found[found.lastindex or 0])
        if written[start:].strip() and not _OPENS_WITH_MARKS.fullmatch(text):
            yield Line(_bare(text), marks)
            text, marks = "", None
    rest = written[start:]
    text = _bare(f"{text.rstrip()} {rest.lstrip()}" if text else rest)
    yield Line(text, marks, int(total[1]) if total else None, key)


def _bare(text: str) -> str:
    for pattern, kept in _ASIDES:
        text = pattern.sub(kept, text)
    return "" if _WHOLE_LINE.fullmatch(text.strip()) else text.strip()
