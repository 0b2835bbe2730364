"""What reading a file gives."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

Progress = Callable[[str], Awaitable[None]]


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
