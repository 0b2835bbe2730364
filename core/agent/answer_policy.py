"""Whether a problem's solution may be shown, and if not, why."""

import re
from enum import Enum, auto

from core.agent.state import Request
from core.classroom.assignments.holding import holders_of
from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.records import Place
from core.classroom.assignments.terms import still_open
from core.classroom.roster import studied_by
from core.maths.results import Question, Solved
from core.records.problems import Problem, Solution
from core.services.services import Services
from core.values.rules import Rules

MOST_LINES = 8  # that are compared with the homework; longer working counts as holding some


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


async def holds_a_barred_question(request: Request, own: Problem, services: Services) -> bool:
    """Say whether solving some line of a student's working could get past a rule."""
    if request.rules.answers in ("hints-only", "locked"):
        return True
    records = services.records_of(request.event.person)
    rooms = await studied_by(services, records)
    if not any([await still_open(services, records, room.id) for room in rooms]):
        return False
    lines = [line for line in re.split(r"[\n;]", request.text) if line.strip()]
    for line in lines[:MOST_LINES]:
        solved = await services.engine.solve(Question(line))
        solution = Solution.from_engine(solved) if isinstance(solved, Solved) else None
        if solution and own.solution and solution.answer == own.solution.answer:
            continue  # the gate keeps that answer back
        if await holders_of(Likeness.of(line, solution), services, records):
            return True
    return len(lines) > MOST_LINES
