"""Take off a sheet what is no part of any question: name lines, marks, blanks and rubric."""

import re

_BLANK = r"(?:_{2,}|\.{4,}|…{2,}|(?:\. ){4,}\.?)"
_LAST = r"(?=\s*$|\s+\(?\w+[.)] )"  # nothing follows but the next label
_FIELD = r"(?:(?:student |full )?name|date|class|period|teacher|score|form|group|set|due|total)"
_ANSWERS_BEGIN = re.compile(r"(?:answers|answer key|solutions|mark scheme)\W*", re.IGNORECASE)
_WHOLE_LINE = re.compile(
    "|".join(
        (
            rf"{_FIELD}\s*(?::|{_BLANK}).*",
            rf"(?:answer|ans|working)?\W*(?:[a-z] ?=)?[\s£$]*{_BLANK}\s*\S{{0,6}}",
            r"(?:answer|ans|working):?",
            r"page \d+(?: of \d+)?|- ?\d+ ?-|(?:please )?turn over|©.*|copyright .*|(?:https?://|www\.)\S+",
            r"\(?total\b.*\bmarks?\)?|\(\d\)|[-=*_]{3,}|good luck\W*|```\w*",
        )
    ),
    re.IGNORECASE,
)
# Each pattern, and what takes its place.
_WITHIN_A_LINE = tuple(
    (re.compile(pattern, re.IGNORECASE), kept)
    for pattern, kept in (
        (r"\t|\s{4,}", "   "),
        (r"([_.…])\1{6,}|(?:[_.] ){6,}[_.]?", "______"),
        (r"\(total for [^()]*\)", ""),
        (r"^\s*(?:#{1,6}|[•★▪]|[-*](?= +\(?\w{1,3}[.)] ))\s*", ""),
        (r"(?<!\S)\*\*(\S(?:.{0,200}?\S)?)\*\*(?![\w(])", r"\1"),
        (r"[\[(]\s*\d+ ?(?:marks?|points?|pts?)\s*[\])]", ""),
        (r"(?:^|(?<=[^-+=×*/\s]) +)\[\d\d?\](?=\s*$|\s{2}| \(?\w{1,3}[.)] )", ""),
        (r"(?:(?<=[.?_]) +|(?<=\S) {3,})\(\d\)\s*$", ""),
        (
            rf"(?:\banswer:?|(?<=\s\s)[a-z] ?=|(?<==)|(?<=[.?])(?= ))\s*{_BLANK}{_LAST}",
            "",
        ),
        (
            r"(?:,? and |\b)show (?:all |of |your |the )*(?:work(?:ings?)?|steps)\b[^.:]*[.!]?",
            "",
        ),
        (r"\b(?:answer|attempt) (?:all|every|the following)(?: the)? questions?\b[^.:]*[.:!]?", ""),
        (r"\b(?:do not use a|you may use a|no|non-) ?calculators?\b[^.:]*[.!]?", ""),
    )
)


def bare_lines(text: str) -> list[str]:
    """Give the lines that matter, stopping at an answer key. Empty lines mark the gaps."""
    lines: list[str] = []
    for line in text.splitlines():
        for pattern, kept in _WITHIN_A_LINE:
            line = pattern.sub(kept, line)
        line = line.strip()
        if _ANSWERS_BEGIN.fullmatch(line) and any(lines):
            break
        lines.append("" if _WHOLE_LINE.fullmatch(line) else line)
    return lines
