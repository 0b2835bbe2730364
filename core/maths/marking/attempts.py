"""Mark an attempt at a question that the engine can solve."""

import re
from dataclasses import replace

import sympy as sp

from core.maths import tree
from core.maths.engine import Worked, work
from core.maths.marking import marks
from core.maths.marking.against import mark_against
from core.maths.marking.answers import DEFAULTS, Answer, bare, read_answer
from core.maths.marking.expected import Expected
from core.maths.marking.options import picked
from core.maths.marking.solved import expected_from
from core.maths.marking.typed import mark_typed
from core.maths.notation import plain
from core.maths.results import Conventions, Mark, Question
from core.maths.tree import Node

CALCULUS = ("differentiate", "implicit", "integrate", "limit")
ALSO_LETTERS = {tree.Const("e"): tree.Var("e"), tree.Const("i"): tree.Var("i")}
_WITH_REMAINDER = re.compile(
    r"(?P<quotient>.+?),?(?: (?:remainder|rem|r)\.? |(?<=\d) ?(?:rem|r)\.? ?(?=\d))(?P<left>.+)",
    re.I,
)


def mark_answer(question: Question, text: str) -> Mark | None:
    """Mark an attempt; None if the text is not an answer at all."""
    worked = work(question)
    if isinstance(worked, Worked):
        return mark_worked(worked, text, question.conventions, question.text)
    return marks.NO_KEY if read_answer(text, question.conventions) else None


def mark_worked(
    worked: Worked, text: str, conventions: Conventions = DEFAULTS, wording: str = ""
) -> Mark | None:
    """Do the same for a question that is already solved, and was asked in these words."""
    task = worked.task
    expected = replace(expected_from(task, worked.solution, wording), conventions=conventions)
    is_own = text == plain(worked.solution.shown)
    if is_own and (expected.parts or expected.demands.type in ("word", "time", "ratio")):
        return marks.RIGHT
    if choice := _mark_choice(worked, text):
        return choice
    if (divisor := _divisor(worked, expected)) and (parts := _WITH_REMAINDER.fullmatch(bare(text))):
        text = f"{parts['quotient']} + ({parts['left']})/({plain(divisor)})"
        if parts["quotient"].isdigit() and parts["left"].isdigit():
            text = f"{parts['quotient']} {parts['left']}/{plain(divisor)}"
            expected = replace(expected, demands=replace(expected.demands, form="any"))

    def read(typed: str) -> list[Answer]:
        readings = read_answer(typed, conventions, calculus=task.goal in CALCULUS)
        return [_in_context(answer, worked, expected) for answer in readings]

    mark = mark_typed(text, expected, read)
    if mark and mark.correct is False and not mark.credit and _has_other_forms(worked, expected):
        return marks.CANNOT_TELL
    return mark


def _mark_choice(worked: Worked, text: str) -> Mark | None:
    """Mark an option that is picked by its letter, or the right one by its value."""
    if not (worked.options and worked.option):
        return None
    options = {each.letter.upper(): each.text for each in worked.options.each}
    found = picked(text, options, lambda value, option: mark_against(value, option).credit)
    if found is None:
        return marks.WHICH_LETTER
    return marks.of(found == {worked.option.letter.upper()}) if len(found) == 1 else None


def _divisor(worked: Worked, expected: Expected) -> Node | None:
    """Give what was divided by, where a quotient and a remainder is an answer."""
    match worked.task.given:
        case (_, divisor) if expected.demands.form == "divided":
            return divisor
        case (tree.Div(tree.Num(), tree.Num() as divisor, "÷"),):
            return None if expected.demands.written_as or expected.demands.rounding else divisor
    return None


def _has_other_forms(worked: Worked, expected: Expected) -> bool:
    """Spot an eigenvector, of which any multiple will do, and a domain beside a range."""
    is_range = [part.demands.type == "interval" for part in expected.parts]
    return worked.task.goal == "eigenvectors" or any(is_range)


def _in_context(answer: Answer, worked: Worked, expected: Expected) -> Answer:
    """Give words, and the letters e and i, the meaning that they have in this question."""
    if not isinstance(answer.meaning, str):
        letters = tree.variables(tree.Group("list", worked.task.given))
        unknowns: dict[Node, Node] = {c: v for c, v in ALSO_LETTERS.items() if v in letters}
        if expected.demands.type == "interval":  # a range may be written with f(x) for y
            outputs = (part for part in tree.walk(answer.meaning) if isinstance(part, tree.Apply))
            for letter in tree.variables(worked.solution.shown)[:1]:
                unknowns |= dict.fromkeys(outputs, letter)
        return replace(answer, meaning=tree.substitute(answer.meaning, unknowns))
    key = worked.solution.answer
    facts = {
        "infinitely many": isinstance(key, sp.Set) and (key.free_symbols or not key.is_finite_set),
        "diverges": key in (sp.oo, -sp.oo, sp.nan),
    }
    is_meant = facts.get(answer.meaning) and _is_described_by_words(worked)
    return expected.keys[0] if is_meant else answer


def _is_described_by_words(worked: Worked) -> bool:
    """Rule out inequalities and general solutions, where "infinitely many" is no answer."""
    key = worked.solution.answer
    return not isinstance(key, sp.Set) or key == sp.S.Reals or len(worked.task.given) > 1
