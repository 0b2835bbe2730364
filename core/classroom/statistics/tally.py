"""Count a class's work one student at a time, so that no more than theirs is ever in memory."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from core.classroom.assignments.records import Assignment
from core.classroom.records import Absence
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

    def add(self, unaided: int, tried: int = 1) -> None:
        self.unaided += unaided
        self.tried += tried


@dataclass
class Slip:
    misconception: str
    question: str  # of the latest example
    example: Try
    students: set[str] = field(default_factory=set)
    times: int = 0


@dataclass
class Uptake:
    """How far a class has got with an assignment."""

    assignment: Assignment
    students: int = 0  # for whom it was set
    all_right: int = 0
    not_started: list[str] = field(default_factory=list)


class Tally:
    def __init__(
        self, since: float, now: float, zone: str, assignments: Sequence[Assignment] = ()
    ) -> None:
        self._since, self._now, self._zone = since, now, ZoneInfo(zone)
        self._slips: dict[str, Slip] = {}
        self._skills: dict[str, Share] = defaultdict(Share)
        self._days: dict[date, Share] = defaultdict(Share)
        self.overall = Share()
        self.students = self.tokens = 0
        self.stuck: list[tuple[str, Work]] = []
        self.idle: list[str] = []
        self.away: list[tuple[str, Absence]] = []
        self.uptakes = [Uptake(assignment) for assignment in assignments]

    def add(self, pupil: Pupil) -> None:
        self.students += 1
        recent = [work for work in pupil.work if work.updated >= self._since]
        for work in recent:
            self._count(work, pupil.handle)
        if not any(work.question or work.tries for work in recent):
            self.idle.append(pupil.name)
        if dead_end := next(pupil.stuck_on(self._now), None):
            self.stuck.append((pupil.name, dead_end))
        self.away += [(pupil.name, a) for a in pupil.seat.away if (a.end or 0) >= self._since]
        for uptake in (each for each in self.uptakes if pupil.as_set(each.assignment)):
            uptake.students += 1
            uptake.all_right += all(work and work.right_at for work in pupil.on(uptake.assignment))
            if not pupil.has_begun(uptake.assignment):
                uptake.not_started.append(pupil.name)

    @property
    def slips(self) -> list[Slip]:
        """The commonest first."""
        return sorted(
            self._slips.values(), key=lambda s: (-len(s.students), -s.times, s.misconception)
        )

    @property
    def skills(self) -> list[tuple[str, Share]]:
        """The weakest first."""
        return sorted(self._skills.items(), key=_weakness)

    @property
    def weekly(self) -> bool:
        return bool(self._days) and (max(self._days) - min(self._days)).days >= MOST_DAILY

    @property
    def trend(self) -> list[tuple[date, Share]]:
        """A share for every day, or every week from its Monday, between the first and the last."""
        step = 7 if self.weekly else 1
        shares: dict[date, Share] = defaultdict(Share)
        for day, share in self._days.items():
            shares[day - timedelta(day.weekday() % step)].add(share.unaided, share.tried)
        if not shares:
            return []
        first, last = min(shares), max(shares)
        days = (first + timedelta(n) for n in range(0, (last - first).days + 1, step))
        return [(day, shares[day]) for day in days]

    def _count(self, work: Work, student: str) -> None:
        self.tokens += work.tokens
        for each in work.tries:
            if (name := each.misconception) and each.at >= self._since:
                slip = self._slips.setdefault(name, Slip(name, work.question, each))
                slip.students.add(student)
                slip.times += 1
                if each.at > slip.example.at:
                    slip.question, slip.example = work.question, each
        if (first := work.first_try) and first.at >= self._since:
            self.overall.add(work.unaided)
            self._days[datetime.fromtimestamp(first.at, self._zone).date()].add(work.unaided)
            if work.skill:
                self._skills[work.skill].add(work.unaided)


def _weakness(entry: tuple[str, Share]) -> tuple[bool, bool, float, int, str]:
    skill, share = entry
    flawless, scant = share.unaided == share.tried, share.tried < FEWEST_FOR_A_SKILL
    return flawless, scant, share.unaided / share.tried, -share.tried, skill
