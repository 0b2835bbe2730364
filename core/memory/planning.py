"""What to study next: a slip that recurs, a review that is due, a weak skill, or a new one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from core.maths.skills import skills
from core.memory.mastery import Mastery
from core.memory.slips import Habit

STARTER_SKILLS = ("fractions", "percentages", "expanding", "linear_equations", "factorising")
SHAKY = 0.5  # a prerequisite known less well than this comes first
STUCK_AFTER = 3  # failures in a row, after which a prerequisite that was never tried is tried

Reason = Literal["slip", "review", "weak", "foundation", "asked", "next", "start"]


@dataclass(frozen=True)
class Suggestion:
    skill: str
    reason: Reason
    because: str = ""  # the misconception, or the skill that this one leads to or follows


def suggestions(
    mastery: Mapping[str, Mastery], habits: Sequence[Habit], now: float
) -> list[Suggestion]:
    """Rank what is worth practising, each skill once. There is always something."""
    ranked: dict[str, Suggestion] = {}
    for suggestion in _candidates(mastery, habits, now):
        ranked.setdefault(suggestion.skill, suggestion)
    return list(ranked.values())


def places_for(habit: Habit, level: int) -> tuple[tuple[str, int], ...]:
    """List where to look for a question that invites a slip: its own skills, then those below."""
    own = [skill for skill in habit.skills if skill in skills()]
    below = [need for skill in own for need in foundations(skill)]
    levels = sorted((1, 2, 3), key=lambda each: abs(each - level))
    return tuple((skill, n) for skill in dict.fromkeys([*own, *below]) for n in levels)


@cache
def foundations(skill: str) -> tuple[str, ...]:
    """List all that a skill rests on, the nearest first."""
    needs = skills()[skill].needs
    return tuple(dict.fromkeys([*needs, *(each for need in needs for each in foundations(need))]))


def _candidates(
    mastery: Mapping[str, Mastery], habits: Sequence[Habit], now: float
) -> Iterator[Suggestion]:
    for habit in habits:
        if own := [skill for skill in habit.skills if skill in skills()]:
            yield Suggestion(own[0], "slip", habit.id)
    tried = [each for each in mastery.values() if each.tried]
    for each in sorted(tried, key=lambda each: each.due or 0):
        if (each.due or 0) <= now:
            yield from (*_foundation(each, mastery), Suggestion(each.skill, "review"))
    for each in sorted(tried, key=lambda each: each.known):
        if not each.mastered:
            yield from (*_foundation(each, mastery), Suggestion(each.skill, "weak"))
    for each in sorted(mastery.values(), key=lambda each: each.last, reverse=True):
        if not each.tried:
            yield from (*_foundation(each, mastery), Suggestion(each.skill, "asked"))
    yield from _new(sorted(tried, key=lambda each: each.last, reverse=True))
    if tried:
        yield Suggestion(min(tried, key=lambda each: each.due or 0).skill, "review")


def _foundation(target: Mastery, mastery: Mapping[str, Mastery]) -> list[Suggestion]:
    """Find a prerequisite that is holding a skill back."""
    if target.known >= SHAKY:
        return []
    tried = {skill: each for skill, each in mastery.items() if each.tried}
    shaky = [n for n in foundations(target.skill) if n in tried and tried[n].known < SHAKY]
    latest = [credit for _, credit in target.credits[-STUCK_AFTER:]]
    is_stuck = len(latest) == STUCK_AFTER and not any(latest)
    untried = [need for need in skills()[target.skill].needs if is_stuck and need not in tried]
    lowest_first = sorted(shaky, key=lambda need: len(foundations(need)))
    return [Suggestion(need, "foundation", target.skill) for need in (lowest_first + untried)[:1]]


def _new(tried: Sequence[Mastery]) -> Iterator[Suggestion]:
    """Go on from what is mastered. What a mastered skill rests on is taken as known."""
    mastered = [each.skill for each in tried if each.mastered]
    known = {*mastered, *(need for skill in mastered for need in foundations(skill))}
    fresh = [s for s in skills().values() if s.id not in known | {each.skill for each in tried}]
    ready = [skill for skill in fresh if known.issuperset(skill.needs)]
    for done in mastered:
        yield from (Suggestion(skill.id, "next", done) for skill in ready if done in skill.needs)
    for goal in (skill for done in mastered for skill in fresh if done in skill.needs):
        missing = (skill for skill in ready if skill.id in foundations(goal.id))
        yield from (Suggestion(skill.id, "foundation", goal.id) for skill in missing)
    starters = [skills()[skill] for skill in STARTER_SKILLS if skills()[skill] in fresh]
    hardest_first = sorted(ready, key=lambda skill: -len(foundations(skill.id)))
    yield from (Suggestion(skill.id, "start") for skill in (hardest_first if known else starters))
