"""Work the same step on other numbers."""

from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from core.maths.budget import OutOfTime, budget
from core.maths.dialogue import wording
from core.maths.dialogue.plan import Plan
from core.maths.dice import Dice
from core.maths.engine import Worked, work
from core.maths.notation import formula
from core.maths.practice.generators import generators
from core.maths.results import Hint, Question

SEARCH_SECONDS = 2.0
DRAWS = 6
MOST_STEPS = 4

Example = tuple[str, tuple[Hint, ...]]  # the question, and the lines that work it


def example_for(plan: Plan, index: int) -> Example | None:
    """Find a practice question that uses a step's rule: with the same goal, if there is one."""
    found = None
    with suppress(OutOfTime), budget(SEARCH_SECONDS):
        for text, other in _others(plan):
            if lines := _worked_through(plan, plan.steps[index].rule.name, text, other):
                if (other.task.goal, other.task.find) == (
                    plan.worked.task.goal,
                    plan.worked.task.find,
                ):
                    return text, lines
                found = found or (text, lines)
    return found


def _others(plan: Plan) -> Iterator[tuple[str, Worked]]:
    own = plan.worked
    generator = generators().get(own.solution.skill)
    dice = Dice(crc32(own.reading.maths.text.encode()))
    drawn = [generator(dice) for _ in range(DRAWS)] if generator else []
    for level in zip(*drawn, strict=True):
        for text in dict.fromkeys(level):
            other = work(Question(text, method=own.task.method))
            if isinstance(other, Worked) and other.solution.confirmed_by:
                yield text, other


def _worked_through(plan: Plan, rule: str, text: str, other: Worked) -> tuple[Hint, ...]:
    steps = other.solution.steps
    last = next((n for n, step in enumerate(steps, 1) if step.rule.name == rule), None)
    if last is None or other.task.given == plan.worked.task.given:
        return ()
    end = max(last, min(len(steps), MOST_STEPS))
    shown = steps[max(end - MOST_STEPS, 0) : end]
    heading = f"{wording.EXAMPLE}. {other.reading.say}"
    lines = (
        Hint(heading, other.reading.maths),
        *([Hint(wording.SO_FAR, formula(shown[0].before))] if end > MOST_STEPS else []),
        *(Hint(step.say, formula(step.after)) for step in shown),
    )
    texts = (f"{line.say}: {line.maths.text}" for line in lines if line.maths)
    is_same_end = shown[-1].after == plan.steps[-1].after
    return lines if all(map(plan.is_safe, texts)) and not is_same_end else ()
