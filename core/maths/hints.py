"""The ladder of hints for a solution, and the few words that frame it."""

from collections.abc import Iterator
from typing import Literal

from core.maths.leaks import Secret
from core.maths.notation import formula, plain
from core.maths.results import Answer, Hint, Lesson
from core.maths.skills import skills
from core.maths.steps import Solution, Step

MOST_HINTS = 12
START = "What kind of question is this, and what have you learnt that fits it?"


def ladder(solution: Solution, answer: Answer, question: str) -> tuple[Hint, ...]:
    """Climb from a guiding question to the method to the steps, stopping short of the answer."""
    secret = Secret(answer, question)
    skill = skills()[solution.skill]
    rungs = list(_rungs(solution, secret)) or [Hint(START), Hint(skill.approach)]
    if len(rungs) < 3:
        rungs.append(Hint(f"Watch out for this mistake: {skill.mistake}"))
    safe = (hint for hint in rungs if hint.maths or not secret.leaks(hint.say))
    return tuple(dict.fromkeys(safe))[:MOST_HINTS]


def lesson(solution: Solution) -> Lesson:
    """Frame a solution with its skill's approach and usual mistake."""
    skill = skills()[solution.skill]
    return Lesson(skill.approach, skill.mistake, _difficulty(solution))


def _rungs(solution: Solution, secret: Secret) -> Iterator[Hint]:
    # Where the answer is a verdict, such as "it is prime", any step may be the one that gives it.
    steps = solution.steps[:1] if solution.answer_words else solution.steps
    for number, step in enumerate(steps, 1):
        rule, last = step.rule, number == len(steps) or _gives_away(step, secret)
        yield Hint(rule.ask, why=rule.why)
        if number == 1 or last:
            yield Hint(rule.method, why=rule.why)
        if last:
            return
        yield Hint(step.say, formula(step.after), rule.why)


def _gives_away(step: Step, secret: Secret) -> bool:
    return secret.leaks(f"{step.say}: {plain(step.after)}")


def _difficulty(solution: Solution) -> Literal["easy", "medium", "hard"]:
    """Judge by how many different moves it takes."""
    moves = len({step.rule.name for step in solution.steps})
    return "easy" if moves <= 2 else "medium" if moves <= 4 else "hard"
