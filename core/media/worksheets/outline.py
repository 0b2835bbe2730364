"""Nest a sheet's labelled texts as sections, questions and parts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from core.media.worksheets import wording
from core.media.worksheets.furniture import Line
from core.media.worksheets.instructions import instruction_in
from core.media.worksheets.labels import Label, Style

_LONGEST_QUESTION = 60  # lines


@dataclass(eq=False)
class Entry:
    """A question or a part. A section is an entry with no label, whose text is its preamble."""

    label: Label | None = None
    lines: list[str] = field(default_factory=list)
    parts: list["Entry"] = field(default_factory=list)
    marks: list[float] = field(default_factory=list)
    key: str = ""
    above: list[str] = field(default_factory=list)  # what comes before a first section's heading

    def note(self, line: Line) -> None:
        """Take what was written beside a line."""
        self.marks += [line.marks] if line.marks else []
        self.key = line.key or self.key

    @property
    def text(self) -> str:
        """Join wrapped sentences, but keep each equation on a line of its own."""
        text = previous = ""
        for line in filter(None, self.lines):
            starts_anew = wording.is_bare(line) or (line[0].isupper() and wording.is_bare(previous))
            is_apart = starts_anew and "=" in previous and previous[-1] not in "+-−=,"
            text += ("\n" if is_apart else " ") + " ".join(line.split())
            previous = line
        return text.strip()


def outline(found: Sequence[Label | Line]) -> list[Entry]:
    """Give the sections. A style of label that is already open closes all that lies within it."""
    sections = [Entry()]
    path = [sections[0]]
    for place, piece in enumerate(found):
        if isinstance(piece, Line):
            path[-1].lines.append(piece.text)
            path[-1].note(piece)
            if piece.total and len(path) > 1:
                path[1].marks = [piece.total]
            continue
        styles = [entry.label and entry.label.style for entry in path]
        depth = styles.index(piece.style) if piece.style in styles else len(path)
        if depth < len(path) and path[depth].label == piece and _opens_a_part(found, place):
            del path[depth + 1 :]  # the 4 of "4b", after "4a"
            continue
        is_a_number = piece.style in (Style.NUMBER, Style.DECIMAL)
        if is_a_number and len(path) > 1 and _is_a_heading(path[-2], piece):
            heading = path.pop()
            path[-1].parts.pop()
            above = [] if path[0].parts else sections.pop().lines
            sections.append(Entry(lines=[*above, "", *heading.lines], above=above))
            path, depth = [sections[-1]], 1
        elif depth == 1 < len(path):
            following = found[place + 1]
            assert isinstance(following, Line)
            preamble = _take_preamble(path[-1], following.text, restarts=piece.place == 1)
            if preamble or (piece.place == 1 and piece.style is not Style.DECIMAL):
                sections.append(Entry(lines=preamble))
                path[0] = sections[-1]
        entry = Entry(piece)
        path[depth - 1].parts.append(entry)
        path[depth:] = [entry]
    return sections


def _is_a_heading(parent: Entry, following: Label) -> bool:
    """Spot "B. Adding fractions" or "2 Equations", above a question with a number."""
    last = parent.parts[-1]
    if last.label is None or not last.lines or last.key or wording.has_maths(last.lines[0]):
        return False
    if last.label.style in (Style.CAPITAL, Style.NUMBER) and not last.lines[0][:1].isupper():
        return False
    if last.label.style is Style.CAPITAL:
        labels = [part.label for part in parent.parts[:-1] if part.label]
        is_an_option = any(label.place == last.label.place - 1 for label in labels)
        return parent.label is None or not is_an_option
    is_a_title = not wording.asks(last.lines[0]) and not re.search(r"\d|[.?]$", last.lines[0])
    is_restart = following.style is Style.NUMBER and following.place <= last.label.place
    return last.label.style is Style.NUMBER and is_a_title and is_restart


def _opens_a_part(found: Sequence[Label | Line], place: int) -> bool:
    following = found[place + 1 : place + 3]
    if len(following) < 2 or following[0] != Line(""):
        return False
    return isinstance(following[1], Label) and following[1].place > 1


def _take_preamble(last: Entry, next_text: str, *, restarts: bool) -> list[str]:
    """Take from the end of a question the lines that introduce the next ones."""
    for place in range(1, min(len(last.lines), _LONGEST_QUESTION)):
        line, earlier = last.lines[place], " ".join(last.lines[:place]).strip()
        if not line or not earlier:
            continue
        is_whole = wording.is_bare(earlier) or wording.asks(earlier)
        stands_apart = not last.lines[place - 1] or wording.is_bare(earlier)
        commands = wording.asks(line) and line[0].isupper() and not wording.has_maths(line)
        leads_on = wording.speaks_of_several(line) or line.endswith(":")
        needed = bool(next_text) and wording.is_bare(next_text)
        is_title = stands_apart and not wording.is_bare(line) and not wording.asks(line)
        if wording.after_heading(line) is not None or (
            is_whole
            and (
                (
                    commands
                    and ((leads_on and (needed or stands_apart)) or (needed and stands_apart))
                )
                or (is_title and (restarts or instruction_in([line]).isalpha()))
            )
        ):
            preamble, last.lines[place:] = last.lines[place:], []
            return preamble
    return []
