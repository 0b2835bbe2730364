"""Episodic memory: each problem, how it went, and how far it has faded."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, log
from typing import Literal

from core.memory.evidence import digest
from core.records.student import StudentRecords
from core.storage.records import DAY
from core.values.record import Record

EPISODES = "episode/"
RECALLS = "recall/"
FADING_DAYS = 30
QUESTION_CHARACTERS = 400

Ending = Literal["open", "tried", "solved", "helped", "shown", "explained"]


class Episode(Record):
    """It is kept under its problem's id."""

    question: str  # never with its answer
    skill: str | None
    outcome: Ending
    at: float  # when it was last worked on


class Recall(Record):
    """One time that some episodes came back. Their counts come from these, so none is lost."""

    episodes: tuple[str, ...]
    problem: str | None  # what they came back for; None if the student reopened one
    at: float


@dataclass(frozen=True)
class Past:
    """All of a student's episodes, at one moment."""

    episodes: dict[str, Episode]  # latest first
    recalls: tuple[Recall, ...]
    times_recalled: Counter[str]
    now: float

    def strength(self, problem: str) -> float:
        return strength(self.now - self.episodes[problem].at, self.times_recalled[problem])


def strength(seconds: float, times_recalled: int = 0) -> float:
    """Fade with age, and more slowly for what has come back."""
    return exp(-max(seconds, 0) / DAY / FADING_DAYS) * log(2 + times_recalled)


async def read_episodes(records: StudentRecords) -> dict[str, Episode]:
    """Read the episodes by problem, latest first."""
    episodes = await records.read_all(EPISODES, Episode)
    return dict(sorted(episodes.items(), key=lambda pair: pair[1].at, reverse=True))


async def read_past(records: StudentRecords, now: float) -> Past:
    recalls = tuple((await records.read_all(RECALLS, Recall)).values())
    times = Counter(problem for recall in recalls for problem in recall.episodes)
    return Past(await read_episodes(records), recalls, times, now)


def put_recall(
    records: StudentRecords, event_id: str, episodes: Iterable[str], problem: str | None, now: float
) -> None:
    recall = Recall(episodes=tuple(episodes), problem=problem, at=now)
    records.put(RECALLS + digest(event_id), recall, records.work_days)
