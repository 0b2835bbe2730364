"""Mark an attempt at a question that the engine can solve."""

import re
from dataclasses import replace

import sympy as sp

from core.maths import tree
from core.maths.engine import Worked, work
from core.maths.goals import solution_of
from core.maths.marking import marks, phrases
from core.maths.marking.answers import DEFAULTS, Answer, bare, read_answer
from core.maths.marking.judging import judge
from core.maths.marking.labels import named
from core.maths.notation import plain
from core.maths.results import Conventions, Mark, Question
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.tree import Node

CALCULUS = ("differentiate", "implicit", "integrate", "limit")
ALSO_LETTERS = {tree.Const("e"): tree.Var("e"), tree.Const("i"): tree.Var("i")}
_WITH_REMAINDER = re.compile(r"(?P<quotient>.+?),? (?:remainder|rem|r) (?P<remainder>.+)", re.I)

# A goal -> what an answer in words says to it.
REPLIES: dict[str, dict[str, Node]] = {
    "is_prime": {"prime": phrases.YES, "not prime": phrases.NO, "composite": phrases.NO},
    "is_composite": {"prime": phrases.NO, "composite": phrases.YES},
}

# Answers that a solver may show in words, or as a last line such as 0 = 5.
PLAIN_KEYS: dict[sp.Basic, Node] = {
    sp.S.EmptySet: phrases.NO_SOLUTION,
    sp.S.Reals: phrases.ALL_REALS,
    sp.true: phrases.YES,
    sp.false: phrases.NO,
    sp.nan: tree.Const("undefined"),
}


def mark_answer(question: Question, text: str) -> Mark | None:
    """Mark an attempt; None if the text is not an answer at all."""
    worked = work(question)
    if isinstance(worked, Worked):
        return mark_worked(worked, text, question.conventions)
    return marks.NO_KEY if read_answer(text, question.conventions) else None


def mark_worked(worked: Worked, text: str, conventions: Conventions = DEFAULTS) -> Mark | None:
    """Do the same for a question that is already solved."""
    task = worked.task
    if task.goal == "divide" and (parts := _WITH_REMAINDER.fullmatch(bare(text))):
        text = f"{parts['quotient']} + ({parts['remainder']})/({plain(task.given[1])})"
    readings = read_answer(text, conventions, calculus=task.goal in CALCULUS)
    answers = [_in_context(answer, worked) for answer in readings]
    if not answers:
        return None
    mark = judge(answers, _keys(task, worked.solution), task)
    if task.goal == "eigenvectors" and mark.correct is False:
        return marks.CANNOT_TELL  # any multiple of an eigenvector is one too
    if mark.correct is False and "domain" in (part.goal for part in task.parts):
        return marks.CANNOT_TELL  # a domain and a range can be paired in many ways
    if task.rounding or task.written_as in ("decimal", "percent"):
        return _against_exact_value(answers, worked, mark)
    return mark


def _in_context(answer: Answer, worked: Worked) -> Answer:
    """Give words, and the letters e and i, the meaning that they have in this question."""
    if not isinstance(answer.meaning, str):
        letters = tree.variables(tree.Group("list", worked.task.given))
        unknowns: dict[Node, Node] = {c: v for c, v in ALSO_LETTERS.items() if v in letters}
        if worked.task.goal == "function_range":
            outputs = (part for part in tree.walk(answer.meaning) if isinstance(part, tree.Apply))
            unknowns |= dict.fromkeys(outputs, tree.variables(worked.solution.shown)[0])
        return replace(answer, meaning=tree.substitute(answer.meaning, unknowns))
    key = worked.solution.answer
    facts = {
        "infinitely many": isinstance(key, sp.Set) and (key.free_symbols or not key.is_finite_set),
        "diverges": key in (sp.oo, -sp.oo, sp.nan),
    }
    replies = REPLIES.get(worked.task.goal, {})
    if facts.get(answer.meaning) and _is_described_by_words(worked):
        return _keys(worked.task, worked.solution)[0]
    return replace(answer, meaning=replies.get(answer.meaning, answer.meaning))


def _is_described_by_words(worked: Worked) -> bool:
    """Rule out inequalities and general solutions, where "infinitely many" is no answer."""
    key = worked.solution.answer
    return not isinstance(key, sp.Set) or key == sp.S.Reals or len(worked.task.given) > 1


def _keys(task: Task, solution: Solution) -> list[Answer]:
    """List what counts as the answer, the usual form first."""
    if isinstance(solution.answer, sp.Basic) and solution.answer in PLAIN_KEYS:
        return [Answer(PLAIN_KEYS[solution.answer])]
    if task.goal == "prime_factors":
        product = solution.shown
        product = product.sides[-1] if isinstance(product, tree.Relation) else product
        return [Answer(product), Answer(from_sympy(solution.answer))]
    given = None if task.goal == "solve" else named(solution.shown)
    return [Answer(given.value if given and len(given.names) == 1 else solution.shown)]


def _against_exact_value(answers: list[Answer], worked: Worked, mark: Mark) -> Mark:
    """Mark where the answer shown may itself be rounded."""
    task = worked.task
    unrounded = replace(task, rounding=None, written_as=None)
    keys = _keys(task, solution_of(unrounded))
    if judge(_keys(task, worked.solution), keys, unrounded).correct:
        return mark
    if mark.correct:
        return marks.ROUNDED_AS_ASKED if mark.credit else mark
    exact = judge(answers, keys, replace(task, rounding=None))
    if exact.correct:
        return marks.NOT_ROUNDED if exact.credit or task.goal == "evaluate" else exact
    if exact.form == "rounded":
        return marks.ROUNDED_OTHERWISE if task.rounding else marks.ROUNDED_SENSIBLY
    return exact
