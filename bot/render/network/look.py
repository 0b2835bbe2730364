"""The shapes and colours that the picture and the page share."""

from typing import NamedTuple

from core.messages import Node


class Look(NamedTuple):
    title: str
    marker: str  # matplotlib's
    symbol: str
    depth: int  # its distance from the student
    at_first: bool = False  # the page opens with it


class Tone(NamedTuple):
    title: str
    ink: str
    wash: str


LOOKS = {
    "student": Look("You", "*", "★", 0, True),
    "skill": Look("Skills", "s", "■", 1, True),
    "misconception": Look("Slips", "^", "▲", 2, True),
    "problem": Look("Problems", "o", "●", 2),
    "method": Look("What helped", "D", "◆", 2),
    "node": Look("Tutor's steps", "H", "⬢", 3),
    "tool": Look("Tools", "v", "▼", 4),
}

# Labels say the same in figures and words, for readers who cannot tell the hues apart.
TONES = {
    "strong": Tone("Going well", "#0b7a55", "#d9f2e5"),
    "growing": Tone("Getting there", "#d99a12", "#fdf0cd"),
    "weak": Tone("Needs work", "#c22f2f", "#fde0de"),
    "plain": Tone("Not rated", "#7b8796", "#f1f3f6"),
}


def colour(node: Node) -> str:
    return TONES[node.tone].ink
