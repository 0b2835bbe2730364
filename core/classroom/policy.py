"""Whether a problem's solution may be shown, and if not, why."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from core.classroom.assignments.holding import hold
from core.classroom.assignments.records import Place
from core.classroom.rules import Rules
from core.memory.records import Problem

if TYPE_CHECKING:
    from core.dispatch.scene import Scene


class Bar(Enum):
    EXAM = auto()
    NOT_DUE = auto()
    HINTS_ONLY = auto()
    HINT_FIRST = auto()  # the only one that the student can lift


def bar_on(problem: Problem, rules: Rules, now: float) -> Bar | None:
    """Find what keeps a solution back. A solution that was shown before gets no exception."""
    if rules.answers == "locked":
        return Bar.EXAM
    if problem.locked_until is not None and now < problem.locked_until:
        return Bar.NOT_DUE
    if problem.solution and all(s.general for s in (problem.solution, problem.retelling) if s):
        return None
    if problem.assignment and problem.locked_until is not None:
        # A due time lifts the policy of the class that set the work, and of no other.
        setter = Place.parse(problem.assignment)[0]
        return Bar.HINTS_ONLY if set(rules.hints_only) - {setter} else None
    if rules.answers == "hints-only":
        return Bar.HINTS_ONLY
    earned = problem.hints_used or problem.tried or problem.solved or problem.shown
    return Bar.HINT_FIRST if rules.answers == "hints-first" and not earned else None


async def withheld(scene: "Scene", problem: Problem) -> bool:
    """Say whether a command must leave out a stored problem's solution and answer."""
    problem = await hold(problem, scene.event.person, scene.kit, scene.notebook)
    return bar_on(problem, scene.rules, scene.now) is not None
