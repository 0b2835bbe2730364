"""An entry of the formula book as a reply. It needs no model."""

from collections.abc import Sequence

from core.agent.citations import source_lines
from core.agent.replies import label_line, step_line
from core.knowledge import book, wording
from core.knowledge.passages import Passage
from core.maths.results import ShownStep
from core.maths.skills import match_skill
from core.messages import Check, Line, Reply, Status
from core.records.problems import Problem, Solution
from core.services.services import Services


def as_solution(entry: book.Entry, notes: Sequence[Passage]) -> Solution:
    """Lay out an entry, with where the student's notes cover it."""
    named = match_skill(entry.name)
    return Solution(
        by="source",
        heading=entry.name,
        steps=(
            ShownStep(entry.says, None),
            *(ShownStep("", book.typeset(formula)) for formula in entry.formulas),
            ShownStep(f"{wording.WHEN}: {entry.when}", None),
            ShownStep(f"{wording.EXAMPLE}: {entry.example[0]}", book.typeset(entry.example[1])),
        ),
        answer=None,
        check=Check.UNCHECKED if entry.unproved else Check.ALGEBRA_CHECKED,
        basis=wording.DEFINED if entry.unproved else wording.PROVED,
        skill=entry.key_for[0] if entry.key_for else named[0].id if named else None,
        sources=(*(passage.citation for passage in notes), entry.citation),
        remarks=(wording.NOTES_TOO,) if notes else (),
        general=True,
    )


async def aside(entry: book.Entry, card: Solution, problem: Problem, services: Services) -> Reply:
    """Show a card while a problem stays open: no example, and no formula that is its answer."""
    says, *formulas, when, _ = card.steps
    leaks = await _leaks(entry, problem, services)
    kept = [step for step, leak in zip(formulas, leaks, strict=True) if not leak]
    lines = [
        Line(role="reading", say=entry.name),
        *map(step_line, [says] * (not any(leaks)) + [*kept, when]),
        *[Line(say=wording.LEFT_OUT)] * any(leaks),
        label_line(card),
        *source_lines(card),
    ]
    return Reply(status=Status.DONE, lines=tuple(lines), sources=card.sources)


async def _leaks(entry: book.Entry, problem: Problem, services: Services) -> list[bool]:
    """Ask as the gate would, except that the 4 of b² − 4ac does not give away x = 4."""
    solution = problem.solution
    if solution is None or solution.answer is None:
        return [False] * len(entry.formulas)
    texts = tuple(book.typeset(formula).text for formula in entry.formulas)
    question = solution.maths.text if solution.maths else problem.question
    found = await services.engine.leaks(texts, solution.answer, question)
    in_letters = "Symbol(" in solution.answer.srepr
    return [
        leak and (in_letters or not book.has_letters(formula))
        for leak, formula in zip(found, entry.formulas, strict=True)
    ]
