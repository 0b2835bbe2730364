"""Fresh questions with tidy answers, each solved by the engine before it is asked."""

from core.maths.dice import Dice
from core.maths.engine import solve
from core.maths.practice.generators import generators
from core.maths.results import Exercise, Question, Refused, Solved

TRIES = 12
DRAWS = 500


def exercise(
    skill: str, level: int, seed: int, avoid: frozenset[str] = frozenset()
) -> Exercise | Refused:
    """Make a question that the engine reads one way only, and solves with steps, verified.

    It is none of those to `avoid`, for as long as the skill has others.
    """
    dice = Dice(seed)
    for _ in range(TRIES):
        drawn = (generators()[skill](dice)[level - 1] for _ in range(DRAWS))
        text = next((text for text in drawn if text not in avoid), None)
        text = text or generators()[skill](dice)[level - 1]
        solved = solve(Question(text))
        if isinstance(solved, Solved) and solved.confirmed_by and solved.steps:
            return Exercise(text, level, solved)
    return Refused("I could not make a question on that.")
