"""What a conversation stores and hands back: plain data, which needs no SymPy."""

from dataclasses import dataclass, replace
from zlib import crc32

from core.maths.results import Hint, Mark

MOST_REMEMBERED = 60


@dataclass(frozen=True)
class Place:
    """Where a student has got to in a question."""

    step: int = 0  # of the plan, from 0
    rung: int = 0  # how many kinds of help this step has had
    told: bool = False  # this step's move is known, and its line is what is wanted
    guided: bool = False  # the tutor has begun to ask
    # Where the student left the engine's way: at this line, by this move, or by this method.
    line: str = ""
    move: str = ""
    method: str = ""
    # The choice on offer, each option with the misconception that leads to it, if one does.
    options: tuple[tuple[str, str | None], ...] = ()
    said: tuple[int, ...] = ()  # checksums, so that nothing is said twice
    asked: str = ""  # the last ask
    basics: str = ""  # the skill that has been offered as a warm-up
    replies: int = 0
    slips: int = 0
    is_spent: bool = False  # this step has had every kind of help


def noted(place: Place, what: str) -> Place | None:
    """Note that something has been said; None if it had been already."""
    checksum = crc32(what.encode())
    said = (*place.said, checksum)[-MOST_REMEMBERED:]
    return None if checksum in place.said else replace(place, said=said)


@dataclass(frozen=True)
class Guidance:
    """One turn of the tutor's."""

    place: Place
    lines: tuple[Hint, ...] = ()
    mark: Mark | None = None  # of the reply that this answers
    example: str = ""  # another question, which the lines work through
    offers_basics: bool = False  # it suggests the skill that this one needs
    is_spent: bool = False  # no more can be said without giving the answer away


@dataclass(frozen=True)
class FollowUp:
    """A question that is made from the one before."""

    text: str
    task: str  # as JSON
    note: str = ""  # said in its place, if it cannot be made
