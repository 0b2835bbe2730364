"""The things that a page is made of. Coordinates are pixels, and y grows downwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.media.photos.recognition import Pixels

MARGIN = 2  # of soft edge kept around a glyph's ink


@dataclass(eq=False)
class Box:
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def gap_x(self, other: "Box") -> int:
        """Measure the space from side to side, which is negative for an overlap."""
        return max(self.left, other.left) - min(self.right, other.right)

    def gap_y(self, other: "Box") -> int:
        """Measure the space up or down, which is negative for an overlap."""
        return max(self.top, other.top) - min(self.bottom, other.bottom)

    def holds(self, other: "Box") -> bool:
        return self.left < other.x < self.right and self.top < other.y < self.bottom


def bounds(boxes: Sequence[Box]) -> tuple[int, int, int, int]:
    return (
        min(box.left for box in boxes),
        min(box.top for box in boxes),
        max(box.right for box in boxes),
        max(box.bottom for box in boxes),
    )


@dataclass(eq=False)
class Glyph(Box):
    """One character, or a few that touch."""

    ink: Pixels  # with MARGIN on each side
    sign: str = ""  # set where the shape alone says what it is


@dataclass(frozen=True)
class Baseline:
    y: float  # at x = 0
    slope: float
    cap: float  # the height of a capital or a digit
    misfit: float  # how badly the pieces of the line sit on it, from 0

    def rise(self, x: float, y: float) -> float:
        """Say how many capitals' heights a point is above the line."""
        return (self.y + self.slope * x - y) / self.cap


@dataclass(eq=False)
class Run(Box):
    """Glyphs side by side on one baseline, which is all that a recogniser can read."""

    glyphs: list[Glyph]
    baseline: Baseline


@dataclass(eq=False)
class Row(Box):
    parts: list["Part"]
    baseline: Baseline
    pieces: list["Piece"]  # as they stood before any was taken for a script


@dataclass(eq=False)
class Script(Box):
    mark: str  # ^ or _
    row: Row


@dataclass(eq=False)
class Fraction(Box):
    bar: Glyph
    over: Row
    under: Row


@dataclass(eq=False)
class Root(Box):
    inside: Row
    index: Row | None


@dataclass(eq=False)
class Matrix(Box):
    cells: list[list[Row]]
    is_determinant: bool


Piece = Glyph | Fraction | Root | Matrix
Part = Run | Script | Fraction | Root | Matrix
