"""Asks the engine, for tests that are tables of a question and its answer."""

import pytest

from core.maths.engine import solve
from core.maths.results import Question, Solved


def verified(question):
    """Give the answer as a student reads it. It must have steps and a second method."""
    solved = solve(Question(question))
    assert isinstance(solved, Solved), solved
    assert solved.confirmed_by
    assert solved.steps
    return solved.answer.words or solved.answer.maths.text


def is_declined(question):
    return not isinstance(solve(Question(question)), Solved)


def mostly_slow(rows, every=4):
    """Keep one row in a few for the default run."""
    return [
        pytest.param(*row, marks=pytest.mark.slow if n % every else ())
        for n, row in enumerate(rows)
    ]
