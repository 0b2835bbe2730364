"""A diagram as plain data, in the question's own measurements. drawing.py helps to make one."""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    style: Literal["solid", "dashed", "thin", "arrow", "none"] = "solid"
    filled: bool = False


@dataclass(frozen=True)
class Label:
    at: Point
    text: str
    towards: Point = (0, 0)  # the side of `at` that it stands on; centred there by default
    wanted: bool = False  # it names what is to be found


@dataclass(frozen=True)
class Dot:
    at: Point
    hollow: bool = False


@dataclass(frozen=True)
class Diagram:
    """Drawn with one scale on both axes, and y upwards."""

    description: str  # for a reader who gets no picture
    strokes: tuple[Stroke, ...]
    labels: tuple[Label, ...] = ()
    dots: tuple[Dot, ...] = ()
    shows_answer: bool = True  # False if it holds only what is given, and so may go with a hint
