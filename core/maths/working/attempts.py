"""Mark what a student types while a problem is open: an answer, a next line, or several."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sympy.logic.boolalg import BooleanAtom

from core.maths import tree
from core.maths.engine import Worked, work
from core.maths.equivalence import as_statement, is_statement, members
from core.maths.errors import MathsError
from core.maths.goals import goal_of
from core.maths.marking import mark_against, mark_worked, marks, read_answer
from core.maths.marking.answers import choices
from core.maths.marking.attempts import CALCULUS
from core.maths.marking.keys import expected_of
from core.maths.marking.labels import named
from core.maths.marking.phrases import NO, YES
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.results import Conventions, Key, Mark, Question, Slip
from core.maths.tree import Node, Relation, Var
from core.maths.working import problems, shapes
from core.maths.working.facts import facts_of
from core.maths.working.findings import Flaw
from core.maths.working.lines import Line, nodes_of, read_lines
from core.maths.working.phrases import Cue
from core.maths.working.review import Review, review
from core.maths.working.shapes import letters
from core.maths.working.slips import slip_for

GOOD_STEP = Mark(True, "unfinished", False, "Yes, that's right so far. What comes next?")
TRUE_SUM = Mark(True, "unfinished", False, "That calculation is right. What comes next?")
UNSURE_STEP = Mark(None, None, False, "I can't check that step. Carry on, and send me your answer.")


def attempt(question: Question, text: str) -> Mark | None:
    """Mark an attempt at a question that the engine solves; None if it is plainly not one."""
    worked = work(question)
    try:
        return _attempt(worked, question, text) if isinstance(worked, Worked) else None
    except MathsError:  # a mixture of statements and values, which means nothing
        return marks.CANNOT_TELL


def _attempt(worked: Worked, question: Question, text: str) -> Mark | None:
    lines = read_lines(text, question.conventions, worked.task.goal in CALCULUS)
    facts = facts_of(worked) if problems.is_in_words(worked.task) else None
    is_sentence = len(lines) == 1 and lines[0].is_prose
    lines = facts.with_letters(lines, question.conventions) if facts else lines
    nodes = nodes_of(lines)
    kind = goal_of(worked.task).answer
    is_verdict = kind == "word" or isinstance(worked.solution.answer, bool | BooleanAtom)
    if _is_yes_or_no(text) and not is_verdict:
        return None
    as_answer = mark_worked(worked, text, question.conventions, question.text)
    if not nodes or any(line.is_prose for line in lines) or (worked.option and choices(text)):
        return as_answer
    is_whole = len(lines) == 1 or kind == "list"
    if is_whole and as_answer and (as_answer.credit or _is_about_the_answer(as_answer, kind)):
        return as_answer
    if problems.poses_question(lines[0]) or not _is_about(worked, lines):
        return None
    found = problems.with_answer_marked(review(lines, worked.task, 0, facts), worked)
    leaks = problems.leak_test(worked)
    slip = slip_for(found.flaw, leaks, _solution_lines(worked)) if found.flaw else None
    if as_answer and len(nodes) == 1 and _is_final(nodes[0], worked):
        return _with_slip(as_answer, slip)
    if found.flaw:
        return _wrong_at(found.flaw, slip, lines)
    if found.is_confirmed:
        return marks.RIGHT if problems.is_finished(found, worked) else GOOD_STEP
    ending = problems.final_mark(found, worked) if found.read else None
    if ending and ending.credit:
        return ending
    return as_answer if as_answer and is_sentence else UNSURE_STEP


def _is_about_the_answer(mark: Mark, kind: str) -> bool:
    """Say whether a mark could only be for a final answer, so that no step need be looked for."""
    is_text = kind in ("time", "ratio") and mark.correct is False
    return is_text or mark.form == "rounded" or mark in marks.OF_FINAL_ANSWERS


def attempt_against(key: Key | str, text: str, steps: Sequence[str] = ()) -> Mark | None:
    """Mark an attempt by a key, and the steps that led to it; None if it is plainly not one."""
    key = Key(key) if isinstance(key, str) else key
    lines = read_lines(text, key.conventions)
    if not lines or problems.poses_question(lines[0]):
        return None
    whole = mark_against(text, key)
    if _is_yes_or_no(text) and not (whole.credit or _is_yes_or_no(expected_of(key)[0].text)):
        return None
    if len(lines) == 1 and "=" not in text and (whole.credit or whole in marks.OF_FINAL_ANSWERS):
        return whole
    nodes = nodes_of(lines)
    is_working = len(nodes) > 1 or any(map(_is_step, nodes))
    if not is_working or any(line.is_prose for line in lines):
        return _value_against(key, whole, text, steps, nodes)
    found = review(lines)
    if found.flaw:
        return _wrong_at(found.flaw, slip_for(found.flaw, problems.leak_test(key.text)), lines)
    if whole.credit or (whole.correct and whole in marks.OF_FINAL_ANSWERS):
        return whole
    return _towards_key(found, key, lines[-1]) if found.read else UNSURE_STEP


def _is_yes_or_no(text: str) -> bool:
    """Spot a word that more likely answers a hint than the problem."""
    return any(answer.meaning in (YES, NO) for answer in read_answer(text))


def _value_against(
    key: Key, mark: Mark, text: str, steps: Sequence[str], nodes: list[Node]
) -> Mark | None:
    if mark.correct is None and not (read_answer(text) or choices(text)):
        return None
    if mark != marks.WRONG:
        return mark
    if any(mark_against(text, reached).correct for reached in _results_of(steps)):
        return GOOD_STEP
    return UNSURE_STEP if nodes and _is_part_way(nodes[0], key.text) else mark


def _results_of(steps: Sequence[str]) -> Iterator[str]:
    """Yield the number that each step arrives at: the 24 of 48/2 = 24."""
    for node in nodes_of(read_lines("\n".join(steps), Conventions())):
        match node:
            case Relation((*_, before, result), (*_, "=")) if not letters(result):
                if not letters(before) or isinstance(before, Var):
                    yield plain(result)


def _is_about(worked: Worked, lines: list[Line]) -> bool:
    """Say whether maths is in the problem's own letters, or says what its others stand for."""
    first, goal = nodes_of(lines)[0], worked.task.goal
    known = (*worked.task.given, worked.solution.shown, *_solution_lines(worked))
    own = {part for node in known for part in tree.walk(node)}
    if Cue.NAMES in lines[0].cues or goal in CALCULUS:
        return not letters(first) or bool(letters(first) & (own | {Var("y")}))
    if shapes.holds(first, shapes.CALCULUS) and goal != "sum":
        return False
    if problems.is_in_words(worked.task) and len(lines) > 1:
        given = shapes.numbers(tree.Group("list", worked.task.given))
        own |= letters(first) if any(given & shapes.numbers(n) for n in nodes_of(lines)) else set()
    is_formula = worked.solution.skill == "quadratic_equations"
    return letters(first) <= own | (
        {*map(Var, ("a", "b", "c", "D", "Delta"))} if is_formula else set()
    )


def _solution_lines(worked: Worked) -> Iterator[Node]:
    for step in worked.solution.steps:
        yield from (step.before, step.after)


def _is_final(node: Node, worked: Worked) -> bool:
    """Say whether this is offered as the answer, and not as a step towards it."""
    task = worked.task
    if not is_statement(node):
        return task.goal != "solve" or not letters(node) or bool(task.unknowns)
    if task.goal != "solve":
        kind, shown = goal_of(task).answer, worked.solution.shown
        is_alike = is_statement(shown) and letters(node) == letters(shown) != set()
        is_answer = is_alike and (kind == "equation" or shapes.is_answer(node))
        return task.goal == "inverse_function" or kind == "interval" or is_answer
    if shapes.is_inequality(as_statement(node)) != shapes.is_inequality(task.given[0]):
        return False
    if len(letters(*task.given)) > 1 and len(task.given) > 1:
        values = named(node)
        return values is not None and set(values.names) == letters(*task.given)
    return shapes.is_answer(node) and letters(node) <= letters(*task.given)


def _with_slip(mark: Mark, slip: Slip | None) -> Mark:
    """Add a diagnosis. The mark already says that the answer is wrong, so plain words are left."""
    if mark in (marks.TOO_FEW, marks.OTHER_UNKNOWN):
        return replace(mark, form="unfinished")
    if mark.correct is not False or slip is None:
        return mark
    return replace(mark, slip=slip if slip.misconception else replace(slip, say=""))


def _wrong_at(flaw: Flaw, slip: Slip | None, lines: list[Line]) -> Mark:
    place = "that line" if len(lines) == 1 else f"line {flaw.after.line}"
    return Mark(False, None, False, f"Not quite. Have another look at {place}.", slip)


def _is_step(node: Node) -> bool:
    """Tell 2x = 48 and x = 48/2 = 24 from x = 24."""
    if not isinstance(node, Relation):
        return False
    return not shapes.is_answer(node) or node.signs.count("=") > 1


def _is_part_way(node: Node, key: str) -> bool:
    """Spot 12 × 4 or x + 5 against a key that is a number: a start, and not an answer."""
    keys = [answer.meaning for answer in read_answer(key) if isinstance(answer.meaning, Node)]
    is_number = bool(keys) and not letters(keys[0]) and not choices(key) and ":" not in key
    values = named(node)
    value = values.value if values else node
    is_open = bool(letters(value)) or not shapes.is_tidy(value)
    return is_number and is_open and not is_statement(value)


def _towards_key(found: Review, key: Key, line: Line) -> Mark:
    """Judge working with no slip in it by whether it ends on the key, or is true of it."""
    last = found.read[-1].node
    is_sum = isinstance(last, Relation) and not letters(*last.sides[1:])
    if isinstance(last, Relation) and is_sum and (not letters(last) or shapes.is_answer(last)):
        last = last.sides[-1]
    elif _is_step(last):
        return GOOD_STEP if _satisfies(key.text, last) else UNSURE_STEP
    has_unit = any(part.has_unit for part in line.parts[-1:])
    mark = mark_against(line.text.rpartition("=")[2] if has_unit else plain(last), key)
    if mark.credit or mark.form == "rounded":
        return mark
    is_arithmetic = not letters(*(each.node for each in found.read))
    return (
        TRUE_SUM
        if is_arithmetic and found.is_confirmed and mark != marks.WRONG_UNIT
        else UNSURE_STEP
    )


def _satisfies(key: str, statement: Node) -> bool:
    """Say whether the key fits an equation. If not, its letter may stand for something else."""
    for answer in read_answer(key):
        if not isinstance(answer.meaning, Node):
            continue
        given = named(answer.meaning)
        names = given.names if given and len(given.names) > 1 else tree.variables(statement)[:1]
        values = members(given.value if given else answer.meaning)
        rows = [value.items if isinstance(value, tree.Group) else (value,) for value in values]
        filled = [tree.substitute(statement, dict(zip(names, row, strict=False))) for row in rows]
        if all(not letters(each) and holds_at(as_statement(each), {}) for each in filled):
            return True
    return False
