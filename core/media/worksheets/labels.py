"""Find the labels in a sheet's lines: 1. 1) Q1 (a) a) (i), also several to a line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from core.media.worksheets.furniture import Line
from core.media.worksheets.wording import after_heading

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
        (Style.DECIMAL, r"([1-9]\d?\.[1-9]\d?)\.?(?= +[A-Z][a-z]| {3,}[^\W_])"),
        (Style.NUMBER, r"(\d{1,3})(?:\.?\)|\.(?![\d.]))"),
        (Style.NUMBER, rf"(\d{{1,3}})(?= ?{_PART}(?: |$)|[a-h]\. )"),
        (Style.BRACKETED_NUMBER, rf"\((\d\d?)\)(?=\s){_NO_SIGN_NEXT}"),
        (Style.ROMAN, rf"\(?({_ROMAN})(?:\)|\.(?=\s|$)){_NO_SIGN_NEXT}"),
        (Style.LETTER, rf"\(?([a-z])(?:\)|\.(?=\s|$)){_NO_SIGN_NEXT}"),
        (Style.CAPITAL, rf"\(?([A-H])(?:\)|\.(?=\s)){_NO_SIGN_NEXT}"),
    )
)
# Labels with no dot or bracket. A sign after one makes it maths, and so does "1 1/2" or "1 2 3".
_BARE_FORMS = (
    (
        Style.NUMBER,
        re.compile(r"(\d\d?)(?= {2,}[\w(]| [A-Z(]| (?!\d+/\d|x \d|[a-z]{2})\w.*[^\d\s.,])"),
    ),
    (Style.LETTER, re.compile(r"([a-l])(?= +(?:[\d(√A-Z]|[-−]\S|[a-z](?![a-z]{2})|sin|cos|tan))")),
    (Style.CAPITAL, re.compile(r"([A-E])(?= +(?![=<>+×÷]|[-−] )\S)")),
)
_CRAMPED = (Style.NUMBER, re.compile(r"(\d\d?)\.(?=\d)"))  # "2.3x", on a sheet that has "1.x"
_ANSWER_NUMBER = (Style.NUMBER, re.compile(r"(\d{1,3})(?::| ?[-–=](?= )|(?= +(?!\d+/\d+$)\S))"))
_EXTRA = re.compile(
    r"(?:bonus|challenge|extension|extra credit)(?: question)?:(?= )", re.IGNORECASE
)
_WORD_START = re.compile(r"(?<=\s)\S")
_UNFINISHED = re.compile(
    r"(?:[-+−×÷*/^=<>£$]|\b(?:[fgh]|parts?|questions?|equations?|in|from|to|of|by|and|or|is))\s*$"
)
_LINES_AHEAD = 8
_LONGEST_ROW = 400  # characters; a longer line is a paragraph, with a label only at its start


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

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(map(int, self.name.split("."))) if "." in self.name else (self.place,)


def read_labels(lines: Sequence[Line], *, are_answers: bool = False) -> list[Label | Line]:
    """Cut lines into labels and the text between them. A label is always followed by its text."""
    reader = _Reader([line.text for line in lines], are_answers)
    found: list[Label | Line] = []
    for number, line in enumerate(lines):
        *pieces, last = reader.cut(number)
        found += [Line(piece) if isinstance(piece, str) else piece for piece in pieces]
        found.append(replace(line, text=str(last)))
    return found


class _Reader:
    """Remembers the latest label of each style, since a doubtful label counts if it is the next."""

    def __init__(self, lines: Sequence[str], are_answers: bool) -> None:
        self._lines, self._are_answers = lines, are_answers
        self._latest: dict[Style, int] = {}
        is_cramped = any(re.match(r"\d+\.[a-z(]", line) for line in lines)
        self._doubtful = [*_BARE_FORMS, _CRAMPED] if is_cramped else [*_BARE_FORMS]
        if are_answers:
            self._doubtful = [_ANSWER_NUMBER, _BARE_FORMS[1]]
        self._above = self._below = ""
        self._is_under_a_heading = False

    def cut(self, number: int) -> Iterator[Label | str]:
        line = self._lines[number]
        self._above = self._lines[number - 1][-20:] if number else ""
        self._below = "\n".join(self._lines[number + 1 : number + 1 + _LINES_AHEAD])
        recent = self._lines[max(number - 3, 0) : number]
        self._is_under_a_heading = any(after_heading(each) is not None for each in recent)
        start = at = 0
        while at < len(line) and (at == start < _LONGEST_ROW or len(line) < _LONGEST_ROW):
            found = self._label(line, start, at) or self._doubtful_label(line, start, at)
            found = found or self._extra(line, at)
            if found is None:
                following = _WORD_START.search(line, at + 1)
                at = following.start() if following else len(line)
                continue
            label, end = found
            if at:
                yield line[start:at].strip().rstrip(",;")
            yield label
            self._latest[label.style] = label.place
            if label.style is Style.NUMBER:
                self._latest.pop(Style.LETTER, None)
                if self._latest.get(Style.CAPITAL, 0) > 2:
                    self._latest.pop(Style.CAPITAL)
            start = at = len(line) - len(line[end:].lstrip())
        yield line[start:]

    def _is_next(self, label: Label) -> bool:
        return label.place == self._latest.get(label.style, 0) + 1

    def _may_come(self, label: Label) -> bool:
        return self._is_next(label) or (label.name == "1" and self._is_under_a_heading)

    def _extra(self, line: str, at: int) -> tuple[Label, int] | None:
        """Give the next number to a last question that is headed "Challenge:" in place of one."""
        is_last = Style.NUMBER in self._latest and not re.search(
            r"(?m)^\D{0,9}\d+[.)]", self._below
        )
        match = _EXTRA.match(line) if is_last and not at else None
        return match and (Label(Style.NUMBER, str(self._latest[Style.NUMBER] + 1)), match.end())

    def _label(self, line: str, start: int, at: int) -> tuple[Label, int] | None:
        for style, form in _FORMS:
            if match := form.match(line, at):
                label, after = Label(style, match[1]), f"{line[match.end() :]}\n{self._below}"
                if style is Style.ROMAN and self._is_a_letter(label.name, after):
                    continue
                if style is Style.DECIMAL and not self._is_a_decimal_label(label, at):
                    continue
                fits = self._belongs(label, line[start:at], after) if at else self._opens(label)
                return (label, match.end()) if fits else None
        return None

    def _doubtful_label(self, line: str, start: int, at: int) -> tuple[Label, int] | None:
        """Read a label that was only bold in print, as in "a 2x + 1   b 3x"."""
        if at > start and not line[:at].endswith("  "):
            return None
        for style, form in self._doubtful:
            if (match := form.match(line, at)) and self._may_come(label := Label(style, match[1])):
                second = {Style.NUMBER: "2", Style.LETTER: "b", Style.CAPITAL: "B"}[style]
                onwards = f"{line[at:]}\n{self._below}"
                if style is Style.CAPITAL and label.place == 1 and not _are_three(onwards):
                    continue
                has_a_second = re.search(rf"(?:\n|  ){second}:? +(?![+=×÷*/<>]|[-−] )", onwards)
                is_a_sentence = style is Style.NUMBER and line[match.end() :].lstrip()[:1].isupper()
                is_within = at > 0 and at == start and style is Style.NUMBER
                if not is_within and (label.place > 1 or has_a_second or is_a_sentence):
                    return label, match.end()
        return None

    def _is_a_decimal_label(self, label: Label, at: int) -> bool:
        """Tell "2.1 Solve" from the "2.5 Litres" or "(a) 1.1   1.09" that only look like it."""
        is_in_turn = label.place == 1 or self._is_next(label)
        return is_in_turn and (at == 0 or (Style.DECIMAL in self._latest and label.place > 1))

    def _is_a_letter(self, name: str, after: str) -> bool:
        """Tell the (i) that follows (h) from the (i) that comes before (ii)."""
        is_next = len(name) == 1 and self._is_next(Label(Style.LETTER, name))
        return is_next and not re.search(r"\bii[.)]", after)

    def _opens(self, label: Label) -> bool:
        """Rule out the end of a sentence that has wrapped: "The pens cost £" and "12. Find"."""
        is_a_jump = label.style is Style.NUMBER and label.style in self._latest
        is_cut = _UNFINISHED.search(self._above) and not self._above.endswith("=")
        return not (is_a_jump and is_cut and not self._is_next(label))

    def _belongs(self, label: Label, before: str, after: str) -> bool:
        """Say whether a label within a line is one, unlike the "b)" of "(a + b)"."""
        if not before:
            return label.style is not Style.NUMBER  # "1. (a)", but not the sum in "1. 12."
        if before.count("(") > before.count(")") or not after.partition("\n")[0].strip():
            return False
        if before.endswith("  "):
            return True
        if label.place == 1:
            return _has_a_second(label, after) and not re.search(
                r"(?:[-+−×÷*/^]|\b[fgh]) $", before
            )
        is_prose = label.style is Style.NUMBER and not self._are_answers
        follows_a_word = is_prose and re.search(r"(?:[a-z]{2}|,) $", before)
        return self._is_next(label) and not follows_a_word and not _UNFINISHED.search(before)


def _has_a_second(first: Label, after: str) -> bool:
    second = {"1": "2", "a": "b", "A": "B", "i": "ii"}.get(first.name)
    if second is None or re.match(r"\s*(?:and|or)\b", after):
        return False
    closers = r"\)" if second == "2" else "[.)]"
    return re.search(rf"(?<![-+−×*/] )(?<!\S)\(?{second}{closers}\s", after) is not None


def _are_three(text: str) -> bool:
    """Say whether a bare A opens a row or a column of options, and not "A bag holds"."""
    return re.match(r"A [^\n]{1,40}?(?:\n| {2,})B [^\n]{1,40}?(?:\n| {2,})C \S", text) is not None
