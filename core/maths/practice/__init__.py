"""Fresh questions with tidy answers, each solved by the engine before it is asked."""

from core.maths.engine import solve
from core.maths.practice import algebra, calculus, equations, linear_algebra, numbers  # noqa: F401
from core.maths.practice.dice import GENERATORS, Dice
from core.maths.results import Exercise, Question, Refused, Solved

TRIES = 12


def exercise(skill: str, level: int, seed: int) -> Exercise | Refused:
    """Make a question that the engine reads one way only, and solves with steps, verified."""
    dice = Dice(seed)
    for _ in range(TRIES):
        text = GENERATORS[skill](dice)[level - 1]
        solved = solve(Question(text))
        if isinstance(solved, Solved) and solved.confirmed_by and solved.steps:
            return Exercise(text, level, solved)
    return Refused("I could not make a question on that.")
