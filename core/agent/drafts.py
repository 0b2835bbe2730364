"""From a model's draft and the engine's audit of it, to a solution with an honest label."""

import re
from dataclasses import replace
from itertools import takewhile

from core.agent.state import Job
from core.engine.client import Engine
from core.maths.results import (
    Answer,
    Audit,
    Formula,
    Hint,
    Lesson,
    Proposal,
    ProposedStep,
    ShownStep,
)
from core.messages import Check
from core.records.problems import Solution
from core.services.schemas import Draft
from core.text import wording

MOST_HINTS = 2
EXPLANATIONS = ("explain", "formula", "research")
_CURRENCIES = ("$", "£", "€", "₹", "¥")
_UNIT = re.compile(r"(?:[^\d=]|(?<=\^)[23]){1,30}")  # a number in it would be an unchecked claim


def as_proposal(job: Job, draft: Draft) -> Proposal:
    """Pick out what the engine is to check."""
    return Proposal(
        question=job.question,
        steps=tuple(ProposedStep(step.say, step.maths, step.given) for step in draft.steps),
        answer="" if job.kind in EXPLANATIONS else draft.answer.strip(),
        options=tuple(draft.options),
        remarks=(draft.approach, *draft.hints[:MOST_HINTS]),
    )


async def as_solution(job: Job, draft: Draft, audit: Audit, engine: Engine) -> Solution:
    """Build all that the student could be shown. It is unchecked until it has been judged."""
    steps = tuple(
        ShownStep(step.say if formula else f"{step.say} {step.maths}".strip(), formula)
        for step, formula in zip(draft.steps, audit.formulas, strict=True)
    )
    answer = None if job.kind in EXPLANATIONS else _answer(draft, audit)
    mistake = (
        "" if "=" in draft.mistake else draft.mistake
    )  # a slip cannot be told from its example
    return Solution(
        by="model",
        heading=job.question,
        steps=steps,
        answer=answer,
        check=Check.UNCHECKED,
        basis="",
        skill=job.skill,
        hints=await _ladder(job, draft, steps, answer, audit, engine),
        lesson=Lesson(draft.approach, mistake, job.difficulty),
    )


def all_text(solution: Solution) -> str:
    """Write out every word of a solution that a model wrote, for the critic."""
    lesson, answer = solution.lesson, solution.answer
    lines = [f"Approach: {lesson.approach}"] if lesson else []
    for number, step in enumerate(solution.steps, 1):
        lines.append(f"{number}. {step.say} {step.maths.text if step.maths else ''}".strip())
    lines += [f"Answer: {answer.words or answer.maths.text}"] if answer else []
    said = {step.say for step in solution.steps}
    lines += [f"Hint: {hint.say}" for hint in solution.hints if hint.say not in said]
    lines += [f"Usual mistake: {lesson.mistake}"] if lesson and lesson.mistake else []
    return "\n".join(lines)


def judge(job: Job, draft: Draft, audit: Audit, sound: bool) -> tuple[Check, str]:
    """Choose the label, and say what stands in the way of a better one."""
    explains = job.kind in EXPLANATIONS
    # With no problem to set up, a line that is taken as given is a line that is not checked.
    unchecked = sorted({*audit.unread, *(audit.assumed if explains else ())})
    if audit.faults:
        doubt = wording.failed_check(audit.faults[0].step, audit.faults[0].reason)
    elif not sound:
        doubt = wording.CRITIC_OBJECTS
    elif unchecked:
        doubt = wording.could_not_check(unchecked)
    elif not audit.confirmed:
        doubt = wording.NOTHING_TO_CHECK
    elif not explains and not (draft.answer.strip() or draft.options):
        doubt = wording.NO_LOGIC_CHECK
    elif not explains and not audit.answer_confirmed:
        doubt = wording.ANSWER_UNCONFIRMED
    else:
        return Check.ALGEBRA_CHECKED, wording.SUMS_NOT_WORDS if explains else ""
    return Check.UNCHECKED, doubt


def _answer(draft: Draft, audit: Audit) -> Answer | None:
    letters = tuple(option.strip("() ") for option in draft.options)
    options = ", ".join(f"({letter})" for letter in letters)
    unit = draft.unit.strip() if _UNIT.fullmatch(draft.unit.strip()) else ""
    if audit.answer is None:
        words = f"{options} {draft.answer}".strip()
        return Answer(Formula(options or words, ""), "", words, letters) if words else None
    value = audit.answer.maths.text
    unit = "" if value.endswith(unit) else unit
    with_unit = f"{unit}{value}" if unit in _CURRENCIES else f"{value} {unit}"
    words = f"{options} {with_unit}".strip() if options or unit else ""
    return replace(audit.answer, words=words, options=letters)


async def _ladder(
    job: Job,
    draft: Draft,
    steps: tuple[ShownStep, ...],
    answer: Answer | None,
    audit: Audit,
    engine: Engine,
) -> tuple[Hint, ...]:
    """Take the model's hints and then its steps, less any that give the answer away or failed."""
    nudges = [Hint(text) for text in draft.hints[:MOST_HINTS] if text.strip()]
    doubted = [*audit.unread, *(fault.step for fault in audit.faults if fault.step)]
    last = min([len(steps) if answer else len(steps) // 2 + 1, *doubted])
    moves = [Hint(step.say, step.maths) for step in steps[: last - 1]]
    if answer is None:
        return (*nudges, *moves)
    texts = tuple(f"{h.say}: {h.maths.text if h.maths else ''}" for h in (*nudges, *moves))
    leaks = await engine.leaks(texts, answer, job.question)
    leaking = {hint for hint, leak in zip((*nudges, *moves), leaks, strict=True) if leak}
    safe = [hint for hint in nudges if hint not in leaking] or [Hint(wording.FIRST_HINT)]
    return (*safe, *takewhile(lambda hint: hint not in leaking, moves))
