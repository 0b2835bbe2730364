"""Nest a sheet's labelled texts as sections, questions and parts."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from core.media.worksheets import wording
from core.media.worksheets.labels import Label

_LONGEST_QUESTION = 60  # lines


@dataclass
class Entry:
    """A question or a part. A section is an entry with no label, whose text is its preamble."""

    label: Label | None = None
    lines: list[str] = field(default_factory=list)
    parts: list["Entry"] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Join wrapped sentences, but keep each equation on a line of its own."""
        text = previous = ""
        for line in filter(None, self.lines):
            is_apart = wording.is_bare(line) and "=" in previous and previous[-1] not in "+-−=,"
            text += ("\n" if is_apart else " ") + " ".join(line.split())
            previous = line
        return text.strip()


def outline(found: Sequence[Label | str]) -> list[Entry]:
    """Give the sections. A style of label that is already open closes all that lies within it."""
    sections = [Entry()]
    path = [sections[0]]
    for place, piece in enumerate(found):
        if isinstance(piece, str):
            path[-1].lines.append(piece)
            continue
        styles = [entry.label and entry.label.style for entry in path]
        depth = styles.index(piece.style) if piece.style in styles else len(path)
        if depth < len(path) and path[depth].label == piece and _opens_a_part(found, place):
            del path[depth + 1 :]  # the 4 of "4b", after "4a"
            continue
        if depth == 1 < len(path):
            preamble = _take_preamble(path[-1], str(found[place + 1]), restarts=piece.place == 1)
            if preamble or piece.place == 1:
                sections.append(Entry(lines=preamble))
                path[0] = sections[-1]
        entry = Entry(piece)
        path[depth - 1].parts.append(entry)
        path[depth:] = [entry]
    return sections


def _opens_a_part(found: Sequence[Label | str], place: int) -> bool:
    following = found[place + 1 : place + 3]
    if len(following) < 2 or following[0] != "":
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
                or (is_title and (restarts or wording.instruction_in([line]).isalpha()))
            )
        ):
            preamble, last.lines[place:] = last.lines[place:], []
            return preamble
    return []
