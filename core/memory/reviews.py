"""When a skill is next due for review, by the FSRS scheduler."""

from collections.abc import Sequence
from datetime import UTC, datetime
from statistics import fmean

from core.storage.records import DAY

GOOD, HARD = 0.75, 0.4  # the least mean credit for each rating
SESSION_SECONDS = DAY / 2


def next_review(credits: Sequence[tuple[float, float]], longest_days: int) -> float:
    """Replay a skill's times and credits, of which there is at least one, a session to a review."""
    from fsrs import Card, Rating, Scheduler

    sessions: list[tuple[float, list[float]]] = []
    for at, credit in credits:
        if not sessions or at - sessions[-1][0] > SESSION_SECONDS:
            sessions.append((at, []))
        sessions[-1][1].append(credit)

    scheduler = Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=longest_days, enable_fuzzing=False
    )
    card = Card(card_id=0)
    for at, scores in sessions:
        mean = fmean(scores)
        rating = Rating.Good if mean >= GOOD else Rating.Hard if mean >= HARD else Rating.Again
        card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(at, UTC))
    return card.due.timestamp()
