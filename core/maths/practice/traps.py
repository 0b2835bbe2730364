"""Questions in which a known wrong rule could be applied."""

from contextlib import suppress

from core.maths.budget import OutOfTime, budget
from core.maths.dialogue.shapes import rewritten
from core.maths.dice import REMEDIES, Dice
from core.maths.engine import Worked, solve, work
from core.maths.equivalence import is_statement
from core.maths.practice.generators import generators
from core.maths.results import Exercise, Question, Solved
from core.maths.working.misconceptions import Misconception, misconceptions
from core.maths.working.patterns import term_by_term, uniform

TRIES = 2  # at each skill and level, since a sign that is drawn at random may decide it
MATCH_SECONDS = 1.5  # a warning is not worth a long wait
SEARCH_SECONDS = 3.0


def invited(question: Question, names: tuple[str, ...]) -> tuple[str, ...]:
    """Say which wrong rules fit a line of the question or of its solution."""
    with suppress(OutOfTime), budget(MATCH_SECONDS):
        return _invited(question, names)
    return ()


def _invited(question: Question, names: tuple[str, ...]) -> tuple[str, ...]:
    worked = work(question)
    if not isinstance(worked, Worked):
        return ()
    rules = (misconceptions()[name] for name in names if name in misconceptions())
    return tuple(rule.id for rule in rules if _is_invited(rule, worked))


def _is_invited(rule: Misconception, worked: Worked) -> bool:
    """A rule must fit the question, or what a step works on: not a bracket that is never opened."""
    lines = list(worked.task.given)
    for step in worked.solution.steps:
        pieces = [old for old, _ in rewritten(step.before, step.after)]
        is_for_the_whole = any(is_statement(pattern) for pattern, _ in rule.rules)
        is_whole = is_for_the_whole or not (pieces or is_statement(step.before))
        lines += [*pieces, *[step.before] * is_whole]
    starts = (term_by_term(uniform(line)) for line in dict.fromkeys(lines))
    return any(result != line for line in starts for result in rule.results(line))


def exercise_on(
    name: str, places: tuple[tuple[str, int], ...], seed: int
) -> tuple[str, Exercise] | None:
    """Make a question that invites a wrong rule, at the first skill and level that can."""
    dice, usual = Dice(seed), generators()
    remedied_first = sorted(places, key=lambda place: (name, place[0]) not in REMEDIES)
    with suppress(OutOfTime), budget(SEARCH_SECONDS):
        for skill, level in remedied_first:
            generator = REMEDIES.get((name, skill), usual[skill])
            for _ in range(TRIES):
                question = Question(generator(dice)[level - 1])
                solved = solve(question) if _invited(question, (name,)) else None
                if isinstance(solved, Solved) and solved.confirmed_by and solved.steps:
                    return skill, Exercise(question.text, level, solved)
    return None
