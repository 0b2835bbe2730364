"""The ladder of hints for a solution, and the few words that frame it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from core.maths.leaks import Secret
from core.maths.notation import formula, parse, plain
from core.maths.results import Answer, Formula, Hint, Lesson
from core.maths.skills import skills
from core.maths.steps import Solution, Step

MOST_HINTS = 12
START = "What kind of question is this, and what have you learnt that fits it?"


def ladder(solution: Solution, answer: Answer, question: str) -> tuple[Hint, ...]:
    """Climb from a guiding question to the method to the steps, stopping short of the answer."""
    secret, framing = Secret(answer, question), _framing(solution)
    rungs = list(_rungs(solution, secret)) or [Hint(START), Hint(framing["approach"])]
    if len(rungs) < 3 and framing["mistake"]:
        rungs.append(Hint(f"Watch out for this mistake: {framing['mistake']}"))
    safe = (hint for hint in rungs if hint.maths or (hint.say and not secret.leaks(hint.say)))
    return tuple(dict.fromkeys(safe))[:MOST_HINTS]


def lesson(solution: Solution) -> Lesson:
    """Frame a solution with the approach, formula and usual mistake of the rules that it used."""
    framing = _framing(solution)
    key = formula(solution.formula) if solution.formula else _typeset(framing["formula"])
    return Lesson(framing["approach"], framing["mistake"], _difficulty(solution), key)


def _framing(solution: Solution) -> dict[str, str]:
    skill, used = skills()[solution.skill], set(_rules_in(solution.steps))
    general = {"approach": skill.approach, "mistake": skill.mistake, "formula": skill.formula}
    return general | next((case for case in skill.when if used.intersection(case["uses"])), {})


def _rules_in(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        yield step.rule.name
        yield from _rules_in(step.detail)


@cache
def _typeset(maths: str) -> Formula | None:
    return (
        formula(parse(maths, complex_numbers=True, functions=frozenset("fgF"))) if maths else None
    )


def _rungs(solution: Solution, secret: Secret) -> Iterator[Hint]:
    # Where the answer is a verdict, such as "it is prime", any step may be the one that gives it.
    steps = solution.steps[:1] if solution.answer_words and not solution.units else solution.steps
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
    """Judge by how many formulas it puts numbers into, or else by its different moves."""
    if formulas := sum(step.rule.name == "put_in_measurements" for step in solution.steps):
        return "easy" if formulas == 1 else "medium" if formulas == 2 else "hard"
    moves = len({step.rule.name for step in solution.steps})
    return "easy" if moves <= 2 else "medium" if moves <= 4 else "hard"
