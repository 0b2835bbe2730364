"""Mark what a student types while a problem is open: an answer, a next line, or several."""

from collections.abc import Iterator
from dataclasses import replace

from core.maths import tree
from core.maths.engine import Worked, work
from core.maths.equivalence import as_statement, is_statement, members
from core.maths.marking import mark_against, mark_worked, marks, read_answer
from core.maths.marking.answers import choices
from core.maths.marking.attempts import CALCULUS
from core.maths.marking.labels import named
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.results import Conventions, Mark, Question
from core.maths.task import Goal
from core.maths.tree import Node, Relation, Var
from core.maths.working import shapes
from core.maths.working.findings import Flaw
from core.maths.working.follower import CONSTANTS
from core.maths.working.lines import Line, nodes_of, read_lines
from core.maths.working.phrases import Cue
from core.maths.working.reports import MOST_LINES, is_finished, leak_test, poses_question
from core.maths.working.review import CHAINS, Review, review
from core.maths.working.slips import slip_for

GOOD_STEP = Mark(True, "unfinished", False, "Yes, that's right so far. What comes next?")
TRUE_SUM = Mark(True, "unfinished", False, "That calculation is right. What comes next?")
WRONG_STEP = Mark(False, None, False, "Not quite. Have another look at that line.")
UNSURE_STEP = Mark(None, None, False, "I can't check that step. Carry on, and send me your answer.")


def attempt(question: Question, text: str) -> Mark | None:
    """Mark an attempt at a question that the engine solves; None if it is plainly not one."""
    worked = work(question)
    if not isinstance(worked, Worked):
        return None
    conventions = question.conventions
    lines = read_lines(text, conventions, worked.task.goal in CALCULUS, MOST_LINES)
    as_answer = mark_worked(worked, text, conventions) if lines else None
    if len(lines) == 1 and as_answer and (as_answer.credit or as_answer.form == "rounded"):
        return as_answer
    nodes = nodes_of(lines)
    if not nodes or any(line.is_prose for line in lines):
        return as_answer
    if poses_question(lines[0]) or not _is_about(worked, lines):
        return None
    found = review(lines, worked.task)
    if len(lines) == 1 and as_answer and _is_final(nodes[-1], worked) and len(nodes) == 1:
        return _as_final_answer(as_answer, found, worked)
    return _as_steps(found, lines, worked, as_answer)


def _is_about(worked: Worked, lines: list[Line]) -> bool:
    """Say whether maths is in the problem's own letters, or introduces its others."""
    own = {p for n in (*worked.task.given, *_solution_lines(worked)) for p in tree.walk(n)}
    own |= CONSTANTS if worked.task.goal is Goal.INTEGRATE else set()
    own |= {Var("y")} if worked.task.goal is Goal.DIFFERENTIATE else set()
    first = nodes_of(lines)[0]
    if Cue.NAMES in lines[0].cues or worked.task.goal in CALCULUS:
        return not shapes.letters(first) or bool(shapes.letters(first) & own)
    has_calculus = any(shapes.holds(given, shapes.CALCULUS) for given in worked.task.given)
    return shapes.letters(first) <= own and (
        has_calculus or not shapes.holds(first, shapes.CALCULUS)
    )


def _solution_lines(worked: Worked) -> Iterator[Node]:
    for step in worked.solution.steps:
        yield from (step.before, step.after)


def _is_final(node: Node, worked: Worked) -> bool:
    """Say whether this is offered as the answer, and not as a step towards it."""
    if not is_statement(node):
        return True
    if worked.task.goal is not Goal.SOLVE:
        return named(node) is not None and worked.task.goal not in CALCULUS
    unknowns = shapes.letters(*worked.task.given)
    is_partial = len(worked.task.given) > 1 and (
        named(node) is None or shapes.letters(node) != unknowns
    )
    is_rearranged = (
        len(worked.task.given) > 1 and len(shapes.letters(node)) > 1 and isinstance(node, Relation)
    )
    return shapes.is_answer(node) and not is_partial and not is_rearranged


def _as_final_answer(mark: Mark, found: Review, worked: Worked) -> Mark:
    if mark.correct is not False:
        return mark
    if found.flaw is None:
        return mark
    slip = slip_for(found.flaw, leak_test(worked), _solution_lines(worked))
    return replace(mark, slip=slip if slip.misconception else replace(slip, say=""))


def _as_steps(found: Review, lines: list[Line], worked: Worked, as_answer: Mark | None) -> Mark:
    if flaw := found.flaw:
        slip = slip_for(flaw, leak_test(worked), _solution_lines(worked))
        return replace(_wrong_at(flaw, lines), slip=slip)
    last = found.read[-1].node
    if worked.task.goal not in (*CHAINS, Goal.SOLVE) or not found.is_confirmed:
        ending = mark_worked(worked, plain(_last_value(last, worked)))
        if ending and (ending.credit or not (is_statement(last) or found.is_confirmed)):
            return ending
    if found.is_confirmed:
        return marks.RIGHT if is_finished(found, worked) else GOOD_STEP
    return as_answer if as_answer and as_answer.correct else UNSURE_STEP


def _last_value(node: Node, worked: Worked) -> Node:
    is_chain = isinstance(node, Relation) and worked.task.goal is not Goal.SOLVE
    return node.sides[-1] if is_chain and isinstance(node, Relation) else node


def _wrong_at(flaw: Flaw, lines: list[Line]) -> Mark:
    if len(lines) == 1:
        return WRONG_STEP
    return replace(WRONG_STEP, say=f"Not quite. Have another look at line {flaw.after.line}.")


def attempt_against(key: str, text: str) -> Mark | None:
    """Mark an attempt where only the final answer is known; None if it is plainly not one."""
    lines = read_lines(text, Conventions(), limit=MOST_LINES)
    if not lines or poses_question(lines[0]):
        return None
    nodes = nodes_of(lines)
    is_working = len(nodes) > 1 or any(_is_step(node) for node in nodes)
    if choices(text) and choices(key):
        return mark_against(text, key)
    if not is_working or any(line.is_prose for line in lines):
        is_answer = read_answer(text) or mark_against(text, key).credit
        return mark_against(text, key) if is_answer else None
    found = review(lines)
    if flaw := found.flaw:
        return replace(_wrong_at(flaw, lines), slip=slip_for(flaw, key_test(key)))
    return _towards_key(found, key)


def _is_step(node: Node) -> bool:
    return is_statement(node) and named(node) is None and not shapes.is_answer(node)


def key_test(key: str):
    from core.maths.leaks import Secret
    from core.maths.results import Answer, Formula

    return Secret(Answer(Formula(key, ""), ""), "").leaks


def _towards_key(found: Review, key: str) -> Mark:
    """Judge working with no slip in it by whether it ends on the key, or is true of it."""
    last = found.read[-1].node
    result = last.sides[-1] if isinstance(last, Relation) and last.signs[-1] in "=~" else last
    ends = not _is_step(last) or not shapes.letters(last) or shapes.is_named_chain(last)
    if ends:
        mark = mark_against(plain(last if named(last) else result), key)
        if mark.credit or mark.form == "rounded":
            return mark
        if not shapes.letters(last) and found.is_confirmed:
            return TRUE_SUM
        return UNSURE_STEP if shapes.letters(last) or is_statement(last) else mark
    return GOOD_STEP if _satisfies(key, last) else UNSURE_STEP


def _satisfies(key: str, statement: Node) -> bool:
    """Say whether the key fits an equation. If not, its letter may stand for something else."""
    unknowns = sorted(shapes.letters(statement), key=lambda letter: letter.name)
    for answer in read_answer(key):
        if not isinstance(answer.meaning, Node):
            continue
        given = named(answer.meaning)
        names = given.names if given and len(given.names) > 1 else unknowns[:1]
        values = members(given.value if given else answer.meaning)
        rows = [v.items if isinstance(v, tree.Group) else (v,) for v in values]
        filled = (tree.substitute(statement, dict(zip(names, row, strict=False))) for row in rows)
        if all(not shapes.letters(each) and holds_at(as_statement(each), {}) for each in filled):
            return True
    return False
