"""The maths, as the rest of the core calls it: each method is one job in the worker pool."""

from typing import Any

from core.engine.pool import OverLimit, Pool, default_workers
from core.engine.solutions import RecentSolutions
from core.maths.dialogue.turns import FollowUp, Guidance, Place
from core.maths.results import (
    Answer,
    Audit,
    Exercise,
    Graph,
    Hint,
    Key,
    Mark,
    Proposal,
    Question,
    Reading,
    Refused,
    Solved,
    Unread,
    WorkingReport,
)
from core.maths.topics.stories.data import SetUp, Tried
from core.text import wording

_MODULES = "engine marking working leaks practice plotting audit dialogue.judging dialogue.reasons"
_PRELOAD = (*(f"core.maths.{module}" for module in _MODULES.split()), "core.engine.warm")
_TOO_HARD = Refused(wording.TOO_HARD)

# The right option, and wrong ones, each with the misconception that leads to it, if one does.
Choice = tuple[str, tuple[tuple[str, str | None], ...]]


def idle_pool() -> Pool:
    """Give a pool whose workers start only if there is a job."""
    return Pool(default_workers(), _PRELOAD)


def start_pool() -> Pool:
    """Start workers that have the maths loaded."""
    pool = idle_pool()
    pool.start()
    return pool


class Engine:
    """A job that passes its limits gives the result that claims the least."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._solutions = RecentSolutions(self._solve_afresh)

    async def solve(self, question: Question) -> Solved | Unread:
        """Read a question and solve it."""
        return await self._solutions.solve(question)

    async def _solve_afresh(self, question: Question) -> Solved | Unread:
        return await self._run("engine:solve", question, over_limit=_TOO_HARD)

    async def try_story(self, story: str, set_up: SetUp) -> Tried:
        """Check a model's equations against a story, and solve them."""
        return await self._run(
            "topics.stories.trying:try_story", story, set_up, over_limit=Tried(None)
        )

    async def try_wording(self, question: Question, command: str) -> Tried:
        """Check a model's restatement against a question, and solve it."""
        return await self._run(
            "topics.stories.trying:try_wording", question, command, over_limit=Tried(None)
        )

    async def typeset(self, question: Question) -> Reading | Unread:
        """Read a question, and no more."""
        return await self._run("engine:typeset", question, over_limit=_TOO_HARD)

    async def plot(self, question: Question) -> Graph | Unread:
        """Sample the graph of some maths, or of a question's solution."""
        return await self._run("plotting:plot", question, over_limit=_TOO_HARD)

    async def mark(self, text: str, key: Key | str) -> Mark:
        """Mark an answer against a key."""
        unsure = Mark(None, None, False, wording.TOO_HARD)
        return await self._run("marking:mark_against", text, key, over_limit=unsure)

    async def why_unmarkable(self, key: Key) -> str:
        """Tell a teacher why tries could not be marked against a key; empty if they can."""
        return await self._run("marking:why_unmarkable", key, over_limit=wording.TOO_HARD)

    async def attempt(self, question: Question, text: str) -> Mark | None:
        """Mark an answer or a next line; None if the text is neither."""
        return await self._run("working:attempt", question, text, over_limit=None)

    async def hint(
        self, question: Question, place: Place, shows_step: bool = False
    ) -> Guidance | None:
        """Give the next help from where a student has got to; None if there is none to give."""
        return await self._run(
            "dialogue.helping:hint", question, place, shows_step, over_limit=None
        )

    async def ladder(self, task: str) -> tuple[Hint, ...]:
        """Give the fixed hints for a task, which is JSON."""
        return await self._run("engine:hints_for", Question("", task=task), over_limit=())

    async def respond(
        self, question: Question, place: Place, text: str, last: str
    ) -> Guidance | None:
        """Judge a reply to the tutor's ask; None if the text is not one."""
        return await self._run(
            "dialogue.judging:respond", question, place, text, last, over_limit=None
        )

    async def why(
        self, question: Question, place: Place, text: str, is_open: bool, tried: str
    ) -> tuple[Hint, ...]:
        """Give the reason for what a message points at in a solution, if it points at anything."""
        return await self._run(
            "dialogue.reasons:why", question, place, text, is_open, tried, over_limit=()
        )

    async def follow_up(self, question: Question, text: str, is_answered: bool) -> FollowUp | None:
        """Edit a question as a message asks; None if the message is about something else."""
        return await self._run(
            "dialogue.follow_ups:follow_up", question, text, is_answered, over_limit=None
        )

    async def attempt_against(
        self, key: Key | str, text: str, steps: tuple[str, ...]
    ) -> Mark | None:
        """Do the same for a problem that only a model could set up."""
        return await self._run("working:attempt_against", key, text, steps, over_limit=None)

    async def check(self, working: str) -> WorkingReport | Refused:
        """Find the first wrong line."""
        return await self._run("working:check", working, over_limit=_TOO_HARD)

    async def check_if_working(self, text: str) -> WorkingReport | None:
        """Check lines that follow from one another; None for any other message."""
        return await self._run("working:check_if_working", text, over_limit=None)

    async def refutes(self, claim: str, line: str) -> bool:
        """Say whether a line really makes this claim, and the claim is false."""
        return await self._run("audit:refutes", claim, line, over_limit=False)

    async def audit(self, proposal: Proposal) -> Audit:
        """Check the maths in what a model wrote."""
        count = len(proposal.steps)
        unread = Audit((None,) * count, (), (), (), tuple(range(1, count + 1)), None, False)
        return await self._run("audit:audit", proposal, over_limit=unread)

    async def leaks(self, texts: tuple[str, ...], answer: Answer, question: str) -> list[bool]:
        """Say of each text whether it gives the answer away."""
        return await self._run(
            "leaks:leaks", texts, answer, question, over_limit=[True] * len(texts)
        )

    async def exercise(self, skill: str, level: int, seed: int) -> Exercise | Refused:
        """Make a practice question."""
        return await self._run("practice:exercise", skill, level, seed, over_limit=_TOO_HARD)

    async def invited(self, question: Question, misconceptions: tuple[str, ...]) -> tuple[str, ...]:
        """Say which of these wrong rules could be applied somewhere in a question's solution."""
        return await self._run("practice.traps:invited", question, misconceptions, over_limit=())

    async def wrong_options(self, question: Question, count: int) -> Choice:
        """Give the answer, and some wrong ones to offer beside it."""
        return await self._run(
            "practice.wrong_options:for_answer", question, count, over_limit=("", ())
        )

    async def exercise_on(
        self, misconception: str, places: tuple[tuple[str, int], ...], seed: int
    ) -> tuple[str, Exercise] | None:
        """Make a question that invites a wrong rule, from the first skill and level that can."""
        return await self._run(
            "practice.traps:exercise_on", misconception, places, seed, over_limit=None
        )

    async def _run(self, function: str, *args: object, over_limit: object) -> Any:
        try:
            return await self._pool.run(f"core.maths.{function}", *args)
        except OverLimit:
            return over_limit
