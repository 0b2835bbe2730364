"""The answer that is wanted, with its type, whether it came from the engine or from a teacher."""

from dataclasses import dataclass

from core.maths.marking.answers import DEFAULTS, Answer
from core.maths.marking.demands import Demands
from core.maths.results import Conventions


@dataclass(frozen=True)
class Expected:
    demands: Demands
    keys: tuple[Answer, ...]  # its readings, the usual one first; none if it is only words
    text: str = ""  # as it is written, which is all there is of a word, a time or a ratio
    exact: tuple[Answer, ...] = ()  # what the keys are roundings of, where that is known
    parts: tuple["Expected", ...] = ()  # its several values, each with its own unit
    label: str = ""  # what it is called among several: "area"
    tolerance: float | None = None
    conventions: Conventions = DEFAULTS
