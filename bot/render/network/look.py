"""The shapes and colours that the picture and the page share."""

from typing import NamedTuple

from matplotlib.colors import LinearSegmentedColormap, to_hex


class Look(NamedTuple):
    title: str
    marker: str  # matplotlib's
    shape: str  # vis-network's
    symbol: str
    depth: int  # its distance from the student


LOOKS = {
    "student": Look("You", "*", "star", "★", 0),
    "skill": Look("Skills", "s", "square", "■", 1),
    "problem": Look("Problems", "o", "dot", "●", 2),
    "misconception": Look("Slips", "^", "triangle", "▲", 2),
    "method": Look("Methods", "D", "diamond", "◆", 2),
    "node": Look("Tutor's steps", "H", "hexagon", "⬢", 3),
    "tool": Look("Tools", "v", "triangleDown", "▼", 4),
}

# It grows darker as well as greener, for readers who cannot tell the hues apart.
_SCALE = LinearSegmentedColormap.from_list("decay", ["#d5d9df", "#e0a93b", "#0b7a55"])


def colour(strength: float) -> str:
    return to_hex(_SCALE(min(max(float(strength), 0.0), 1.0)))
