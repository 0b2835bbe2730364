"""What reading a file gives."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

Progress = Callable[[str], Awaitable[None]]
UNREAD = "[?]"  # stands for writing that could not be read


class MediaError(Exception):
    """A file cannot be read. The message names the cause, and is fit to show a student."""


@dataclass(frozen=True)
class Transcript:
    """A file's words and maths as a student would type them, with any slips left in."""

    text: str
    reader: str  # who read it, for "How I got this"
    sure: bool = False  # there is good evidence for it, such as two readers agreeing
    alternatives: tuple[str, ...] = ()  # other likely readings of the whole text
    diagram: str = ""  # a model's description of a figure
    unseen_diagram: bool = False  # there is a figure that no reader could look at
    spoken: bool = False
    second_best: bool = False  # the vision model was out of action, and a weaker reader stood in


def rows_of(text: str) -> list[str]:
    """Split a reading into the lines that a student is shown, and may correct by number."""
    return [row.strip() for row in text.splitlines() if row.strip()]


def joined(parts: Sequence[Transcript]) -> Transcript:
    """Put pages or files one after another. The whole is only as sure as each of them."""
    if len(parts) == 1:
        return parts[0]
    text = "\n".join(part.text for part in parts if part.text)
    other = "\n".join((*part.alternatives, part.text)[0] for part in parts if part.text)
    return Transcript(
        text,
        ", ".join(dict.fromkeys(part.reader for part in parts)),
        all(part.sure for part in parts),
        (other,) if other != text else (),
        " ".join(part.diagram for part in parts if part.diagram),
        any(part.unseen_diagram for part in parts),
        all(part.spoken for part in parts),
        any(part.second_best for part in parts),
    )
