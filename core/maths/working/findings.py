"""What can be said of one piece of working."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from core.maths.tree import Node


class Verdict(Enum):
    RIGHT = auto()  # shown to be true, or to follow
    GIVEN = auto()  # it sets the problem up, or claims nothing
    UNREAD = auto()


@dataclass(frozen=True)
class Written:
    """Maths, and the line that it stands on. Line 0 is a question that was set earlier."""

    line: int
    node: Node


@dataclass(frozen=True)
class Flaw:
    """Something that is surely wrong with `after`, given `before`."""

    kind: Literal[
        "unequal", "untrue", "unjustified", "lost", "extra", "misrounded", "prose", "answer", "unit"
    ]
    before: Written
    after: Written
    others: tuple[Written, ...] = ()  # further lines that it may have come from


Finding = Verdict | Flaw


def worst(findings: list[Finding]) -> Finding:
    """Sum up several findings: the first flaw, else any doubt, else whatever was shown."""
    order = (Verdict.UNREAD, Verdict.RIGHT, Verdict.GIVEN)
    return min(findings, key=lambda each: -1 if isinstance(each, Flaw) else order.index(each))
