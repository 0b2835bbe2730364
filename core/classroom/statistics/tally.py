"""Count a class's work, in one pass over it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from core.classroom.statistics.pupils import Pupil
from core.classroom.statistics.work import Try, Work

FEWEST_FOR_A_SKILL = 3  # questions, below which a skill ranks after those with enough
MOST_DAILY = 14  # days in a trend; a longer one goes by weeks


@dataclass
class Share:
    """Of the questions that were tried, those that were right at once with no hint."""

    unaided: int = 0
    tried: int = 0

    @property
    def percent(self) -> float | None:
        return 100 * self.unaided / self.tried if self.tried else None

    def add(self, work: Work) -> None:
        self.unaided += work.unaided
        self.tried += 1


@dataclass
class Slip:
    misconception: str
    work: Work  # the latest example
    example: Try
    students: set[str] = field(default_factory=set)
    times: int = 0


@dataclass(frozen=True)
class Tally:
    slips: list[Slip]  # the commonest first
    skills: list[tuple[str, Share]]  # the weakest first
    overall: Share
    trend: list[tuple[date, Share]]
    weekly: bool
    tokens: int


def tally(pupils: Sequence[Pupil], since: float, zone: str) -> Tally:
    slips: dict[str, Slip] = {}
    skills: dict[str, Share] = defaultdict(Share)
    dated, overall, tokens, clock = [], Share(), 0, ZoneInfo(zone)
    for pupil in pupils:
        for work in (work for work in pupil.work if work.updated >= since):
            tokens += work.tokens
            _count_slips(slips, pupil, work, since)
            if (first := work.first_try) and first.at >= since:
                overall.add(work)
                dated.append((datetime.fromtimestamp(first.at, clock).date(), work))
                if work.skill:
                    skills[work.skill].add(work)
    days = {day for day, _ in dated}
    weekly = bool(days) and (max(days) - min(days)).days >= MOST_DAILY
    return Tally(
        slips=sorted(slips.values(), key=lambda s: (-len(s.students), -s.times, s.misconception)),
        skills=sorted(skills.items(), key=_weakness),
        overall=overall,
        trend=_trend(dated, 7 if weekly else 1),
        weekly=weekly,
        tokens=tokens,
    )


def _count_slips(slips: dict[str, Slip], pupil: Pupil, work: Work, since: float) -> None:
    for each in work.tries:
        if each.misconception and each.at >= since:
            slip = slips.setdefault(each.misconception, Slip(each.misconception, work, each))
            slip.students.add(pupil.handle)
            slip.times += 1
            if each.at > slip.example.at:
                slip.work, slip.example = work, each


def _weakness(entry: tuple[str, Share]) -> tuple[bool, bool, float, int, str]:
    skill, share = entry
    flawless, scant = share.unaided == share.tried, share.tried < FEWEST_FOR_A_SKILL
    return flawless, scant, share.unaided / share.tried, -share.tried, skill


def _trend(dated: Iterable[tuple[date, Work]], step: int) -> list[tuple[date, Share]]:
    """Give a share for every day, or every week from its Monday, between the first and last."""
    shares: dict[date, Share] = defaultdict(Share)
    for day, work in dated:
        shares[day - timedelta(day.weekday() % step)].add(work)
    if not shares:
        return []
    first, last = min(shares), max(shares)
    days = (first + timedelta(n) for n in range(0, (last - first).days + 1, step))
    return [(day, shares[day]) for day in days]
