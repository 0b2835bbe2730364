"""Bayesian knowledge tracing: the chance that a skill is known, given how each question went."""

from collections.abc import Iterable

KNOWN_AT_FIRST = 0.25
LEARN = 0.15  # that one question teaches it
SLIP = 0.1  # that one who knows it goes wrong
GUESS = 0.2  # that one who does not is right
MASTERED = 0.95
_MOST = 0.99  # so that after a long run of right answers, a few wrong ones still tell


def trace(credits: Iterable[float]) -> float:
    """Follow a student's credits in order: 1 for right unaided, 0 for wrong, between for helped."""
    known = KNOWN_AT_FIRST
    for credit in credits:
        if_right = known * (1 - SLIP) / (known * (1 - SLIP) + (1 - known) * GUESS)
        if_wrong = known * SLIP / (known * SLIP + (1 - known) * (1 - GUESS))
        known = credit * if_right + (1 - credit) * if_wrong
        known = min(known + (1 - known) * LEARN, _MOST)
    return known
