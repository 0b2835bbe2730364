"""The graph's state."""

import re
from typing import Any, Literal

from pydantic import BaseModel

from core.knowledge.passages import Passage
from core.maths.dialogue.turns import Guidance
from core.maths.results import Hint, Mark
from core.messages import Check, Event, Line, Reply, Status
from core.records.conversation import Conversation
from core.records.problems import Attempt, Problem, Tier, Visit
from core.records.profile import Profile
from core.services.schemas import Difficulty, Draft
from core.values.acts import Act, Pause
from core.values.record import Record
from core.values.rules import Rules

STORY_CHARACTERS = 600
_FORMAL = re.compile(r"[=<>≤≥^²√∫\\]|\b(prove|show that|integers?)\b", re.IGNORECASE)

Update = dict[str, Any]
JobKind = Literal["solve", "explain", "formula", "research", "practice", "reexplain", "dispute"]


class Request(Record):
    """What the student wants from this turn."""

    act: Act
    text: str = ""
    number: int | None = None  # the reading picked, the step named, or the change of level
    mark: Mark | None = None  # the engine's verdict on the text, which made it an attempt
    guidance: Guidance | None = None  # and what it has to say next
    taken_as: str = ""  # the short words that a model put the text into, and the engine judged
    reasons: tuple[Hint, ...] = ()  # its answer to a "why", which made that one about the problem
    earlier: Problem | None = None  # the problem that was in hand when this one began
    worksheet: Problem | None = None  # one that came with this event
    heard: str = ""  # what a file was read as, where that was sure enough not to ask
    answers: Pause | None = None
    private: bool = False  # the reply is for the student's eyes only, wherever they asked
    seen_before: bool = False  # the solution had been shown before this turn
    owed: bool = False  # the reply is to be kept until it is delivered
    event: Event
    rules: Rules = Rules()
    profile: Profile = Profile()
    received: float | None = None

    @property
    def open_problem(self) -> Problem | None:
        """The earlier problem, if its answer is still being kept back."""
        return self.earlier if self.earlier and self.earlier.open else None


class Job(Record):
    """A model's work in progress."""

    kind: JobKind
    question: str  # stands alone, whatever was said before it
    source: str = ""  # the student's own words, where the question is a model's rewriting of them
    note: str = ""  # the student's correction, or the explanation that did not help
    skill: str | None = None
    difficulty: Difficulty = "medium"
    language: str = ""
    expected: str = ""  # the engine's own answer, if it has one
    learner: str = ""  # what is known of the student, for the model to suit its words to
    facts: str = ""  # what was looked up
    passages: tuple[Passage, ...] = ()  # where from
    tier: Tier = "none"
    score: float | None = None
    parts: tuple[str, ...] = ()
    findings: tuple[str, ...] = ()  # one for each part so far
    draft: Draft | None = None
    faults: tuple[str, ...] = ()  # in the last draft
    retries: int = 0
    concepts: tuple[str, ...] = ()  # what to search for
    unsearched: tuple[str, ...] = ()  # the services that were asked and failed
    web_queries: int = 0  # spent so far
    cited: tuple[int, ...] = ()  # the passages that the draft used, from 1
    conflict: str = ""  # how they disagree, if they do

    @property
    def needs_splitting(self) -> bool:
        """Small models call most things hard, so a short story is first tried in one go."""
        hard = self.kind == "solve" and self.difficulty == "hard"
        return hard and (
            len(self.question) > STORY_CHARACTERS or bool(_FORMAL.search(self.question))
        )


class Turn(BaseModel):
    """The graph's input."""

    request: Request
    problem: Problem


class State(Turn):
    job: Job | None = None
    reply: Reply | None = None
    attempt: Attempt | None = None
    conversation: Conversation | None = None  # set if this turn has read it
    tips: tuple[Line, ...] = ()  # from memory, to add to a reply that only the student sees
    recalled: tuple[str, ...] = ()  # the earlier problems that came back for this one
    detailed: bool = False  # memory says that steps with their reasons suit this student
    visits: tuple[Visit, ...] = ()


def next_turn(turn: Turn) -> Update:
    """Clear all that belongs to one turn, and take up the next."""
    scratch = State.model_fields.keys() - Turn.model_fields.keys()
    return {name: State.model_fields[name].default for name in scratch} | dict(turn)


# All that a checkpoint may turn back into an object.
CHECKPOINTED = (
    *(Turn, Request, Problem, Job, Reply, Attempt, Conversation, Line, Visit),
    *(Act, Pause, Status, Check),
)
