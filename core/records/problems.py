"""The records that are stored. A change here that old JSON cannot meet needs a migration."""

import json
from dataclasses import replace
from typing import Literal, Self

from core.maths.diagrams import Diagram
from core.maths.dialogue.turns import Place
from core.maths.results import (
    Answer,
    Conventions,
    Formula,
    Hint,
    Lesson,
    Question,
    ShownStep,
    Solved,
)
from core.media.transcript import Transcript
from core.media.worksheets import Item
from core.messages import Check
from core.values.acts import Act, Pause
from core.values.record import Record

Outcome = Literal["right", "unfinished", "wrong"]
Tier = Literal["engine", "notes", "approved", "book", "web", "arxiv", "none"]


class Solution(Record):
    """A solution or an explanation, by the engine or by a model."""

    by: Literal["engine", "model", "source", "teacher"]  # a source is quoted as it stands
    heading: str  # "Solve for x", or a word problem as it was understood
    maths: Formula | None = None
    reading: str | None = None  # as srepr
    assumed: tuple[str, ...] = ()
    steps: tuple[ShownStep, ...]
    answer: Answer | None  # None for a proof or an explanation
    check: Check
    basis: str  # what was checked, or what could not be
    skill: str | None
    hints: tuple[Hint, ...] = ()
    lesson: Lesson | None = None
    plottable: bool = False
    task: str = ""  # what the engine solved, as JSON
    diagram: Diagram | None = None
    doubted: bool = False  # a check failed, as against one that could not be made
    sources: tuple[str, ...] = ()  # citations
    remarks: tuple[str, ...] = ()  # about the sources: that they disagree, or that none was found
    approved: bool = False  # the student's teacher has vouched for it
    general: bool = False  # it explains an idea and solves no problem, so no policy holds it back

    @property
    def question(self) -> str:
        """The question as it was read, in plain text."""
        return f"{self.heading}: {self.maths.text}" if self.maths else self.heading

    @property
    def can_talk(self) -> bool:
        """Whether the engine can ask about its steps. If not, its stored hints are climbed."""
        return bool(self.by == "engine" and self.task and self.steps)

    @property
    def has_hints(self) -> bool:
        return bool(self.hints) or self.can_talk

    @classmethod
    def from_engine(cls, solved: Solved) -> Self:
        return cls(
            by="engine",
            heading=solved.reading.say,
            maths=solved.reading.maths,
            reading=solved.reading.srepr,
            assumed=solved.reading.assumed,
            steps=solved.steps,
            answer=solved.answer,
            check=Check.VERIFIED if solved.confirmed_by else Check.UNCHECKED,
            basis=solved.confirmed_by or "",
            skill=solved.skill,
            hints=solved.hints,
            lesson=solved.lesson,
            plottable=solved.plottable,
            task=solved.task,
            diagram=solved.diagram,
        )


class Visit(Record):
    """One run of one node of the graph."""

    node: str
    milliseconds: int
    models: tuple[str, ...] = ()  # one for each request
    prompt_tokens: int = 0
    reply_tokens: int = 0
    tools: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()


class Reasoning(Record):
    """One question or sub-question that a model worked on."""

    sub_question: str
    problem_type: str
    retrieval_tier: Tier
    retrieval_score: float | None
    context_characters: int
    prompt_tokens: int
    reply_tokens: int


class Source(Record):
    """What a file was read as. The file itself is not kept."""

    transcript: Transcript
    caption: str = ""
    items: tuple[Item, ...] = ()  # if it is a worksheet
    left_out: tuple[str, ...] = ()  # what could not be read of it
    picture: str | None = None  # the name of the figure that was cut out with the question
    follows: str | None = None  # the problem that was in hand, since the file may be an attempt
    asked_at: int | None = None  # the turn that asked whether the reading is right

    @property
    def readings(self) -> tuple[str, ...]:
        return self.transcript.text, *self.transcript.alternatives


class Problem(Record):
    """One question and where the student has got to with it. It outlives its checkpoints."""

    id: str
    question: str = ""
    task: str = ""  # as JSON, if it did not come from the words of the question
    choice: int | None = None  # among the question's readings
    conventions: Conventions = Conventions()
    shown_to: tuple[str, ...] = ()  # the classes whose teachers may see it
    assignment: str | None = None  # which question of which assignment it is
    locked_until: float | None = None  # whatever the policy, its solution waits until then
    wants: Act = Act.ASK  # what to do once it is read: solve, hint, plot or typeset
    source: Source | None = None
    solution: Solution | None = None
    retelling: Solution | None = None  # a model's other way through the engine's solution
    level: int | None = None  # of a practice question
    turn: int = 0
    pause: Pause | None = None
    updated: float = 0.0
    hints_used: int = 0
    place: Place | None = None  # in the conversation about it
    run: int = 0  # practice questions just before this one that were right first time
    steps_walked: int = 0
    shown: bool = False  # the student has seen the solution
    solved: bool = False  # the student reached the answer
    tried: bool = False  # the student has sent an attempt or working
    last_attempt: str = ""
    feedback: tuple[Act, ...] = ()
    trace: tuple[Visit, ...] = ()
    reasoning: tuple[Reasoning, ...] = ()

    @property
    def asked(self) -> Question:
        return Question(self.question, self.choice, self.conventions, task=self.task)

    @property
    def can_talk(self) -> bool:
        return bool(self.solution and self.solution.can_talk)

    @property
    def as_solved(self) -> Question:
        """The question, with the method of the solution that the student has."""
        task = self.solution.task if self.solution else ""
        return replace(self.asked, method=json.loads(task or "{}").get("method"))

    @property
    def unconfirmed(self) -> bool:
        """Whether this is only a file's reading, which waits for a yes."""
        return self.wants is Act.READ and self.pause is Pause.READING

    @property
    def open(self) -> bool:
        """Whether the student is still working on it, with the answer kept back."""
        return self.solution is not None and not (self.shown or self.solved)


class Attempt(Record):
    """One try by the student, and never by a model."""

    problem: str
    skill: str | None
    outcome: Outcome
    hints_used: int
    misconception: str | None
    at: float
    line: str = ""  # as the student wrote it, where it shows the misconception
    after_solution: bool = False
    shown_to: tuple[str, ...] = ()
    assignment: str | None = None
