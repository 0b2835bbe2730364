"""Wrong options for a choice: what the known wrong rules lead to, and then near misses."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from core.maths import tree
from core.maths.amounts import as_amount
from core.maths.budget import OutOfTime, budget
from core.maths.engine import Worked, guarded, work
from core.maths.goals import presented, solution_of
from core.maths.marking import mark_against, mark_worked
from core.maths.notation import plain
from core.maths.results import Mark, Question
from core.maths.steps import Claim, Solution, Step
from core.maths.task import Task
from core.maths.tree import Node
from core.maths.working.misconceptions import Misconception, misconceptions
from core.maths.working.patterns import term_by_term, uniform

RULE_SECONDS = 2.0
MISS_SECONDS = 2.0
MOST_LINES = 4  # of a solution, in which a slip is looked for
_NARROW = (tree.Derivative, tree.Integral, tree.Call, tree.Relation, tree.Div)
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")
_SIGN = re.compile(r" [+−<>≤≥] ")
_OPPOSITE = str.maketrans("+−<>≤≥", "−+><≥≤")

# An option as it is shown, and the id of the misconception that leads to it, if one does.
WrongOption = tuple[str, str | None]
Choice = tuple[str, tuple[WrongOption, ...]]  # the right option, and the wrong ones


def for_answer(question: Question, count: int) -> Choice:
    """Give the answer, and up to `count` others, no two equal, that the marker calls wrong."""
    worked = work(question)
    if not isinstance(worked, Worked):
        return "", ()
    right, found = _written(worked.task, worked.solution), list[WrongOption]()

    def take(options: Iterable[WrongOption]) -> None:
        for text, cause in options:
            if _is_new(text, found) and _is_wrong(mark_worked, worked, text, question.conventions):
                found.append((text, cause))
            if len(found) >= count:
                return

    with suppress(OutOfTime), budget(RULE_SECONDS):
        take(each for each in _slipped_answers(worked) if _is_alike(each[0], right))
    if len(found) < count:
        with suppress(OutOfTime), budget(MISS_SECONDS):
            take((text, None) for text in _near_misses(right))
    return right, tuple(found)


def for_line(step: Step, is_wrong: Callable[[str], bool], count: int) -> tuple[WrongOption, ...]:
    """Give up to `count` wrong lines that a step might be taken to arrive at."""
    found = list[WrongOption]()

    def take(options: Iterable[WrongOption]) -> None:
        for text, cause in options:
            if is_wrong(text) and _is_new(text, found):
                found.append((text, cause))
            if len(found) >= count:
                return

    with suppress(OutOfTime), budget(RULE_SECONDS):
        take((plain(line), cause) for _, line, cause in _slips([step.before]))
    if len(found) < count:
        with suppress(OutOfTime), budget(MISS_SECONDS):
            take((text, None) for text in _near_misses(plain(step.after)))
    return tuple(found)


def _slips(lines: Iterable[Node]) -> Iterator[tuple[Node, Node, str]]:
    """Yield a line, what a wrong rule makes of it, and the rule: each rule once before any again.

    A rule that fits few questions comes first, since it is the one that this question is about.
    """
    starts = {line: term_by_term(uniform(line)) for line in lines}
    later = []
    for rule in sorted(misconceptions().values(), key=_breadth):
        results = ((line, each) for line in starts for each in rule.results(starts[line]))
        slips = [(line, each, rule.id) for line, each in results if each != starts[line]]
        yield from slips[:1]
        later += slips[1:3]
    yield from later


def _breadth(rule: Misconception) -> int:
    kinds = {type(part) for pattern, _ in rule.rules for part in tree.walk(pattern)}
    return next((rank for rank, kind in enumerate(_NARROW) if kind in kinds), len(_NARROW))


def _slipped_answers(worked: Worked) -> Iterator[WrongOption]:
    """Make one slip, and then finish the question without another."""
    task, aside = worked.task, (Claim.FACT, Claim.ASIDE)
    if len(task.given) != 1:
        return
    starts = (*task.given, *(s.before for s in worked.solution.steps if s.claim not in aside))
    for line, slipped, cause in _slips(list(dict.fromkeys(starts))[:MOST_LINES]):
        is_calculus = any(isinstance(p, tree.Derivative | tree.Integral) for p in tree.walk(line))
        if text := _finished(None if is_calculus else task, slipped):
            yield text, cause


def _finished(task: Task | None, line: Node) -> str | None:
    """Carry a task out on another line. With no task, the line itself says what to do."""
    if task is None:
        worked = work(Question(plain(line)))
        return _written(worked.task, worked.solution) if isinstance(worked, Worked) else None
    other = replace(task, given=(line,))
    text = guarded(lambda: _written(other, presented(other, solution_of(other))))
    return text if isinstance(text, str) else None


def _written(task: Task, solution: Solution) -> str:
    text = as_amount(task, solution) or solution.answer_words or plain(solution.shown)
    exact = text.partition(" ≈ ")[0]  # of 14π cm ≈ 43.98 cm
    return exact if any(map(str.isdigit, exact)) else text


def _near_misses(right: str) -> Iterator[str]:
    """Change a sign or a number, and also two at once, or the right one would be the middle."""
    edits = [(sign.span(), sign[0].translate(_OPPOSITE)) for sign in _SIGN.finditer(right)][:2]
    numbers = list(_NUMBER.finditer(right))[:4]
    size = sum(map(ord, right))
    shifts = [(1, -1, 2, -2, 3, -3)[(size + n) % 6] for n in range(6)]
    for shift in shifts:
        for number in numbers:
            value = Decimal(number[0])
            unit = Decimal(1).scaleb(int(value.as_tuple().exponent))
            step = max(unit, Decimal(10) ** (value.adjusted() - 1))
            if (other := value + shift * step) > 1 or (other > 0 and unit < 1):
                edits.append((number.span(), f"{other:f}"))
    first = edits[0] if edits else None
    for edit in edits:
        yield _edited(right, [edit])
        if first and edit[0] != first[0]:
            yield _edited(right, [edit, first])


def _edited(text: str, edits: list[tuple[tuple[int, int], str]]) -> str:
    for (start, end), new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _is_alike(text: str, right: str) -> bool:
    """Leave out what could be told from the answer by its look alone."""

    def look(of: str) -> tuple[object, ...]:
        return of.count(":"), "C" in of, bool(re.search("[a-z]", of)), bool(re.search(r"\d", of))

    is_tidy = len(text) <= 2 * len(right) + 6 and text.count("(") <= right.count("(")
    return is_tidy and look(text) == look(right)


def _is_wrong(marker: Callable[..., Mark | None], *arguments: object) -> bool:
    mark = guarded(lambda: marker(*arguments))
    return isinstance(mark, Mark) and mark.correct is False and not (mark.form or mark.credit)


def _is_new(text: str, found: list[WrongOption]) -> bool:
    return not any(text == other or mark_against(text, other).correct for other, _ in found)
