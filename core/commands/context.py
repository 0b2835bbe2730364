"""One event, and the turns that can be made of it."""

import secrets
from dataclasses import dataclass
from typing import Any

from core.agent.answer_policy import bar_on
from core.agent.state import Request, Turn
from core.classroom.assignments.holding import hold
from core.classroom.standing import Standing
from core.maths.results import Conventions
from core.messages import Event, Reply, Status
from core.records.problems import Problem
from core.records.profile import Profile
from core.records.student import StudentRecords
from core.services.services import Services
from core.text import wording
from core.values.acts import ANSWERS, Act
from core.values.rules import Rules

ATTENTION_SECONDS = 3 * 3600
_NEED_NO_SOLUTION = (Act.CHOOSE, Act.EDIT, Act.RETAKE, Act.TEACHER, Act.RESUME)

# A turn for the graph, or a reply if there is nothing to run.
Decision = Turn | Reply


@dataclass(frozen=True)
class EventContext:
    event: Event
    services: Services
    records: StudentRecords
    now: float
    in_hand: Problem | None  # the student's own that was replied to, else their latest in this chat
    worksheet: Problem | None  # the last one that they sent in this chat
    rules: Rules
    profile: Profile
    standing: Standing

    @property
    def conventions(self) -> Conventions:
        """The student's own choices, and their class's where they have made none."""
        own, theirs = self.profile.conventions, self.rules.conventions
        return Conventions(
            angles=theirs.angles if own.angles == "auto" else own.angles,
            log=theirs.log if own.log == "auto" else own.log,
            decimal=theirs.decimal if own.decimal == "auto" else own.decimal,
        )

    @property
    def attended(self) -> Problem | None:
        """The problem in hand, if it was replied to or is recent enough to claim a message."""
        problem = self.in_hand
        fresh = problem and self.now - problem.updated <= ATTENTION_SECONDS
        return problem if fresh or self.event.reply_to else None

    async def withholds(self, problem: Problem) -> bool:
        """Say whether a command must leave out a stored problem's solution and answer."""
        problem = await hold(problem, self.event.person, self.services, self.records)
        return bar_on(problem, self.rules, self.now) is not None

    def start(self, act: Act, text: str = "", **request: Any) -> Turn:
        """Begin a new problem."""
        problem = new_problem(wants=act, question=text)
        return self.turn(problem, act, text, earlier=self.attended, **request)

    def follow(self, problem: Problem, act: Act, number: int | None = None) -> Decision:
        """Go on from a problem, if it has got far enough for that."""
        if act is Act.NEW:
            text = problem.last_attempt
            return self.turn(new_problem(question=text), Act.ASK, text)
        if problem.solution is None and act not in _NEED_NO_SOLUTION:
            return self._unsolved(problem, act)
        if act in (Act.ANOTHER, Act.EASIER, Act.BASICS):
            return self.turn(new_problem(wants=Act.PRACTICE), act, earlier=problem, number=number)
        return self.turn(problem, act, number=number)

    def turn(self, problem: Problem, act: Act, text: str = "", **request: Any) -> Turn:
        rules = self.rules
        if problem.turn:  # going back to a problem shows it to no class that could not see it
            rules = rules.but(shown_to=tuple(c for c in rules.shown_to if c in problem.shown_to))
        asked = Request(
            act=act,
            text=text,
            event=self.event.but(attachments=()),  # files never reach a checkpoint
            rules=rules,
            profile=self.profile,
            received=self.now,
            seen_before=problem.shown,
            answers=ANSWERS.get(act),
            **request,
        )
        if not problem.turn:
            problem = problem.but(conventions=self.conventions, shown_to=self.rules.shown_to)
        return Turn(request=asked, problem=problem)

    def _unsolved(self, problem: Problem, act: Act) -> Decision:
        wants = {Act.HINT: Act.HINT, Act.SOLUTION: Act.ASK, Act.PLOT: Act.PLOT}.get(act)
        if wants and problem.wants in (Act.TEX, Act.PLOT):
            return self.turn(problem.but(wants=wants), wants)
        return Reply.saying(
            Status.ASKS, wording.ANSWER_ME_FIRST if problem.pause else wording.NO_PROBLEM
        )


def new_problem(**fields: Any) -> Problem:
    return Problem(id=secrets.token_hex(5), **fields)
