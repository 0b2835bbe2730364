"""What one student has lately said in one chat, within a budget of tokens."""

from typing import Self

from core.providers.tokens import estimate_tokens
from core.values.record import Record

RECENT_TOKENS = 170  # kept word for word; the latest exchange always is
OLDER_TOKENS = 90  # waiting for a model to roll them into the summary
SUMMARY_CHARACTERS = 200
EXCHANGE_CHARACTERS = 800
GIST_CHARACTERS = 60


class Exchange(Record):
    student: str
    tutor: str

    def __str__(self) -> str:
        return f"Student: {self.student}\nTutor: {self.tutor}"


class Conversation(Record):
    latest: str | None = None  # the problem that a typed follow-up goes to
    worksheet: str | None = None  # the problem that holds the list that "4b" picks from
    summary: str = ""
    older: tuple[Exchange, ...] = ()
    recent: tuple[Exchange, ...] = ()

    def add(self, student: str, tutor: str) -> Self:
        """Add an exchange. What no model has summarised in time is cut down to its first words."""
        recent = [*self.recent, Exchange(student=student[:EXCHANGE_CHARACTERS], tutor=tutor)]
        older, summary = list(self.older), self.summary
        while len(recent) > 1 and _tokens(recent) > RECENT_TOKENS:
            older.append(recent.pop(0))
        while _tokens(older) > OLDER_TOKENS:
            gist = older.pop(0).student[:GIST_CHARACTERS]
            summary = f"{summary} {gist}…".strip()[-SUMMARY_CHARACTERS:]
        return self.but(summary=summary, older=tuple(older), recent=tuple(recent))

    def summarised(self, summary: str) -> Self:
        """Let a model's summary stand for the old one and the older exchanges."""
        return self.but(summary=summary[:SUMMARY_CHARACTERS], older=())


def _tokens(exchanges: list[Exchange]) -> int:
    return sum(estimate_tokens(str(exchange)) for exchange in exchanges)
