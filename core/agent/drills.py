"""Make the practice question that suits one student."""

import random
from dataclasses import dataclass

from core.agent.state import Request
from core.agent.tailoring import in_private
from core.maths.results import Exercise
from core.memory.evidence import evidence_on
from core.memory.mastery import Mastery, read_mastery
from core.memory.misconceptions import has_pattern
from core.memory.planning import Suggestion, places_for, suggestions
from core.memory.slips import recurring
from core.services.services import Services

SLIPS_TRIED = 2


@dataclass(frozen=True)
class Choice:
    suggestion: Suggestion
    level: int
    exercise: Exercise | None = None  # made already, if it had to invite a slip


async def level_for(skill: str | None, request: Request, services: Services) -> int:
    """Take the student's setting, else their mastery, else their class's level."""
    if not in_private(request):
        return request.rules.level or 1
    records = services.records_of(request.event.person)
    rows = await evidence_on(records, skill)
    mastery = Mastery(skill or "", rows, records.work_days)
    earned = mastery.level if mastery.tried else None
    return request.profile.level or earned or request.rules.level or 1


async def choose(request: Request, level: int | None, services: Services) -> Choice:
    """Pick the skill, and the level unless the student named one."""
    records = services.records_of(request.event.person)
    mastery, habits = await read_mastery(records), await recurring(records)
    for habit in [each for each in habits if has_pattern(each.id)][:SLIPS_TRIED]:
        usual = level or await level_for(next(iter(habit.skills), None), request, services)
        places = tuple(place for place in places_for(habit, usual) if level in (None, place[1]))
        if places and (
            made := await services.engine.exercise_on(habit.id, places, random.getrandbits(48))
        ):
            skill, exercise = made
            return Choice(Suggestion(skill, "slip", habit.id), exercise.level, exercise)
    by_skill = [habit for habit in habits if not has_pattern(habit.id)]
    ranked = suggestions(mastery, by_skill, services.clock())
    first = ranked[0] if mastery else random.choice(ranked)
    return Choice(first, level or await level_for(first.skill, request, services))
