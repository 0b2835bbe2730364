"""What the local models offer: where the writing is, and what a strip of it may say."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[Any]
Outline = NDArray[Any]  # four corners, clockwise from the top left

STRIP_HEIGHT = 48


@dataclass(frozen=True)
class Character:
    text: str
    x: float
    confidence: float


@dataclass(frozen=True)
class Frames:
    """The chance of each character at each step along a strip. The first text is the blank."""

    texts: tuple[str, ...]
    chances: Pixels
    step: float  # pixels

    def characters(self) -> list[Character]:
        """Take the likeliest character at each step, and drop blanks and repeats."""
        shapes = np.array([text.lower().replace("×", "x") for text in self.texts])
        best = self.chances.argmax(axis=1)
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        found = []
        for start, end in zip(starts, [*starts[1:], len(best)], strict=True):
            if text := self.texts[best[start]]:
                # A doubt between x and X is no doubt about the shape.
                alike = self.chances[start:end, shapes == shapes[best[start]]].sum(axis=1)
                found.append(Character(text, (start + end) / 2 * self.step, float(alike.max())))
        return found


class Models(Protocol):
    def find(self, photo: Image.Image) -> list[Outline]:
        """Outline each stretch of writing, at the size at which the picture is given."""

    def recognise(self, strip: Pixels) -> Frames:
        """Read a grey strip that is STRIP_HEIGHT pixels high."""
