"""What the engine hands back: plain data, so that a caller needs no SymPy to read or store it."""

from dataclasses import dataclass
from typing import Literal

from core.maths.diagrams import Diagram, Point


@dataclass(frozen=True)
class Conventions:
    """Defaults for what notation leaves open. "auto" is the rule that docs/maths.md states."""

    angles: Literal["auto", "degrees", "radians"] = "auto"
    log: Literal["auto", "ten", "natural"] = "auto"
    decimal: Literal["auto", "point", "comma"] = "auto"


@dataclass(frozen=True)
class Question:
    """A question as typed, with the choice made among its readings if it had several."""

    text: str
    choice: int | None = None
    conventions: Conventions = Conventions()
    method: str | None = None  # to solve an equation by, unless the question names one
    task: str = ""  # as JSON; if it is given, this is what is solved, and the text is not read


@dataclass(frozen=True)
class Formula:
    text: str  # plain Unicode, which the grammar reads back
    latex: str


@dataclass(frozen=True)
class Reading:
    """How a question was understood."""

    say: str  # "Solve for x"; empty for /tex
    maths: Formula
    srepr: str
    assumed: tuple[str, ...] = ()


@dataclass(frozen=True)
class ShownStep:
    say: str
    maths: Formula | None
    rule: str = ""
    why: str = ""
    detail: tuple["ShownStep", ...] = ()


@dataclass(frozen=True)
class Hint:
    say: str
    maths: Formula | None = None
    why: str = ""  # the reason behind it, for a student who asks


@dataclass(frozen=True)
class Answer:
    maths: Formula
    srepr: str
    words: str = ""  # shown in place of the maths where given
    options: tuple[str, ...] = ()  # its letters, if the question had options


@dataclass(frozen=True)
class Lesson:
    """The few words around a full solution. Each is empty where none fits."""

    approach: str
    mistake: str
    difficulty: Literal["easy", "medium", "hard"]
    formula: Formula | None = None


@dataclass(frozen=True)
class Solved:
    reading: Reading
    steps: tuple[ShownStep, ...]  # empty if there is an answer but no method to show
    answer: Answer
    skill: str
    confirmed_by: str | None  # set only if a second method agreed and no step failed its check
    # The ladder, bottom rung first. With verified steps it is left to `engine.hints_for`.
    hints: tuple[Hint, ...] = ()
    lesson: Lesson | None = None
    plottable: bool = False
    task: str = ""  # as JSON
    diagram: Diagram | None = None

    @property
    def options(self) -> tuple[str, ...]:
        return self.answer.options


@dataclass(frozen=True)
class Ambiguous:
    """Several readings are likely. Ask again with an index as `Question.choice`."""

    readings: tuple[Reading, ...]
    several: bool = False  # they are different questions, and not readings of one


@dataclass(frozen=True)
class Broken:
    """Notation that needs mending."""

    problem: str  # "This bracket is never closed."
    excerpt: str  # the student's own text around the place, with a mark at it


@dataclass(frozen=True)
class Declined:
    """Not for the engine: `words` it cannot account for, or maths it cannot do (`unsolved`)."""

    kind: Literal["words", "unsolved"]
    reason: str = ""
    reading: Reading | None = None
    offers: tuple[Reading, ...] = ()  # tasks for the maths among the words: pick as for Ambiguous


@dataclass(frozen=True)
class Refused:
    """Past a limit on size, time or memory."""

    reason: str


Unread = Ambiguous | Broken | Declined | Refused


@dataclass(frozen=True)
class Slip:
    """What is wrong with a line, in words that keep the answer back."""

    say: str
    misconception: str | None = None  # the id of the wrong rule that reproduces the line
    counter_example: str = ""


@dataclass(frozen=True)
class Key:
    """An answer as a teacher wrote it, with what else shows how to mark against it."""

    text: str
    question: str = ""  # its wording, with any options: "A) 21 B) 27", or one to a line
    also_right: tuple[str, ...] = ()
    tolerance: float | None = None  # how far from the key a number may be
    conventions: Conventions = Conventions()


@dataclass(frozen=True)
class Mark:
    """The verdict on one attempt."""

    correct: bool | None  # exactly equivalent to the key; None if it could not tell
    form: Literal["finished", "unfinished", "rounded"] | None
    credit: bool  # finished, or a rounding that the question permits
    say: str
    slip: Slip | None = None


@dataclass(frozen=True)
class WorkingReport:
    """The verdict on several lines of working. Lines count from 1."""

    correct: bool | None  # True only if every line was read and is right
    first_wrong_line: int | None = None
    wrong_line: str = ""  # that line as the student wrote it
    slip: Slip | None = None
    unread: tuple[int, ...] = ()  # lines that could not be checked, wholly or in part
    finished: bool = False  # the last line is a final answer
    question: str = ""  # the problem that the working starts from, if the engine can state it


@dataclass(frozen=True)
class ProposedStep:
    say: str
    maths: str  # may be empty
    given: bool  # it states the problem or a known formula; otherwise it must follow from above


@dataclass(frozen=True)
class Proposal:
    """A model's solution or explanation, to be checked."""

    question: str
    steps: tuple[ProposedStep, ...]
    answer: str = ""  # as maths; empty for a proof or an explanation
    options: tuple[str, ...] = ()  # the letters chosen, if the question is multiple-choice
    remarks: tuple[str, ...] = ()  # any other prose that the student will see


@dataclass(frozen=True)
class Fault:
    step: int | None  # counting from 1; None for the answer or a remark
    reason: str  # "12 × 4 is 48, not 46"


@dataclass(frozen=True)
class Audit:
    """What the engine made of a Proposal."""

    formulas: tuple[Formula | None, ...]  # each step's maths as read; None if empty or unreadable
    faults: tuple[Fault, ...]
    confirmed: tuple[int, ...]  # steps whose maths was shown to be true, or to follow
    assumed: tuple[int, ...]  # `given` steps, which only a critic can judge
    unread: tuple[int, ...]  # steps with maths that could not be read or decided
    answer: Answer | None
    answer_confirmed: bool  # the steps lead to it, it fits the set-up, and it is the option chosen


@dataclass(frozen=True)
class Exercise:
    """A practice question, which the engine has solved."""

    text: str  # as a student would type it, so that it is a Question like any other
    level: int
    solved: Solved


@dataclass(frozen=True)
class Curve:
    label: Formula
    pieces: tuple[tuple[Point, ...], ...]  # split at asymptotes and gaps
    dashed: bool = False  # the edge of a strict inequality


@dataclass(frozen=True)
class Marker:
    point: Point
    label: str = ""
    hollow: bool = False  # a hole, or an end that is left out


@dataclass(frozen=True)
class Plot:
    """A graph, sampled and ready to draw."""

    x_range: tuple[float, float]
    y_range: tuple[float, float]
    curves: tuple[Curve, ...]
    description: str  # what it shows, for a reader who gets no picture
    markers: tuple[Marker, ...] = ()
    regions: tuple[tuple[Point, ...], ...] = ()  # polygons to shade
    asymptotes: tuple[float, ...] = ()  # vertical ones
    x_label: str = "x"
    y_label: str = "y"
    angles: Literal["radians", "degrees"] | None = None  # set if the x-axis measures an angle
    horizontal_asymptotes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Graph:
    """A plot, and how the request for it was understood."""

    reading: Reading
    plot: Plot
