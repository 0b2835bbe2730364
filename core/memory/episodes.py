"""Episodic memory: each problem, how it went, and how far it has faded."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, log
from typing import Literal

from core.memory.evidence import digest
from core.memory.notebook import Notebook
from core.record import Record
from core.storage.shelf import DAY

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


async def read_episodes(notebook: Notebook) -> dict[str, Episode]:
    """Read the episodes by problem, latest first."""
    episodes = await notebook.read_all(EPISODES, Episode)
    return dict(sorted(episodes.items(), key=lambda pair: pair[1].at, reverse=True))


async def read_past(notebook: Notebook, now: float) -> Past:
    recalls = tuple((await notebook.read_all(RECALLS, Recall)).values())
    times = Counter(problem for recall in recalls for problem in recall.episodes)
    return Past(await read_episodes(notebook), recalls, times, now)


def put_recall(
    notebook: Notebook, event_id: str, episodes: Iterable[str], problem: str | None, now: float
) -> None:
    recall = Recall(episodes=tuple(episodes), problem=problem, at=now)
    notebook.put(RECALLS + digest(event_id), recall, notebook.work_days)
