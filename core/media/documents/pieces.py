"""Things on a page and where they are, in points, with y running upwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

AXIS = 0.27  # how far above the baseline a minus sign or a fraction bar sits, in ems


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.bottom + self.top) / 2

    @classmethod
    def around(cls, boxes: Sequence["Box"]) -> Self:
        return cls(
            min(box.left for box in boxes),
            min(box.bottom for box in boxes),
            max(box.right for box in boxes),
            max(box.top for box in boxes),
        )

    def gap_across(self, other: "Box") -> float:
        """Measure the horizontal space between two boxes; negative if they overlap."""
        return max(self.left - other.right, other.left - self.right)

    def gap_up(self, other: "Box") -> float:
        """Measure the vertical space between two boxes; negative if they overlap."""
        return max(self.bottom - other.top, other.bottom - self.top)

    def gap(self, other: "Box") -> float:
        return max(self.gap_across(other), self.gap_up(other))

    def holds(self, other: "Box") -> bool:
        """Say whether the middle of another box is in this one."""
        return self.left < other.x < self.right and self.bottom < other.y < self.top

    def covers(self, other: "Box") -> bool:
        return Box.around([self, other]) == self

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """A character, or a fraction or root that has been put together from several."""

    text: str
    box: Box
    axis: float
    size: float
    after_space: bool = False
    is_fraction: bool = False
    is_apart: bool = False  # it takes a line of its own


def extent(pieces: Sequence[Piece]) -> Box:
    return Box.around([piece.box for piece in pieces])
