"""The problem behind a piece of working: how it is asked, its answer, and when it is finished."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from core.maths import tree
from core.maths.budget import OutOfTime, budget
from core.maths.engine import Worked, guarded, work
from core.maths.equivalence import is_statement
from core.maths.leaks import Secret
from core.maths.marking import mark_worked, marks
from core.maths.notation import formula, plain
from core.maths.requests.understanding import understand
from core.maths.results import Answer, Formula, Mark, Question
from core.maths.task import Task
from core.maths.tree import Node, Relation
from core.maths.working import shapes
from core.maths.working.findings import Flaw, Verdict
from core.maths.working.lines import Line
from core.maths.working.phrases import INSTRUCTIONS, WORD
from core.maths.working.review import CHAINS, EQUATIONS, Review

SOLVING_SECONDS = 1.5


def instruction(lines: list[Line]) -> tuple[Task | None, int]:
    """Read an opening such as "Factorise x² − 9", and say how many lines it takes."""
    if not lines or not WORD.search(lines[0].text) or not (lines[0].is_prose or _orders(lines[0])):
        return None, 0
    is_heading = not lines[0].parts and not any(sign.isdigit() for sign in lines[0].text)
    for count in (1, 2) if is_heading else (1,):
        if (task := _task_in(stated(lines[:count]))) and task.goal != "decide":
            is_whole = len(task.given) >= len(shapes.letters(*task.given)) or task.unknowns
            if task.goal != "solve" or is_whole:
                return task, count
    return None, 0


def poses_question(line: Line) -> bool:
    """Say whether a line is a question with an instruction of its own."""
    return _orders(line) and _task_in(line.text) is not None


def stated(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)


def _orders(line: Line) -> bool:
    return any(word.lower() in INSTRUCTIONS for word in WORD.findall(line.text))


def _task_in(text: str) -> Task | None:
    options = guarded(lambda: understand(text))
    return options[0].task if isinstance(options, tuple) and len(options) == 1 else None


def question_behind(found: Review) -> str:
    """State the problem that working with no instruction starts from; empty if there is none."""
    if not found.read or Verdict.UNREAD in found.verdicts[: found.read[0].line]:
        return ""
    first, context = found.read[0], found.context
    argument = context.solving.argument
    if argument and argument.premises[0].line == first.line:
        if argument.has_freedom or (
            shapes.is_answer(argument.known) and shapes.is_tidy(argument.known)
        ):
            return ""
        return "solve " + ", ".join(plain(premise.node) for premise in argument.premises)
    if not is_statement(first.node):
        return _asking_for(first.node, found)
    lefts = [each.node.sides[0] for each in found.read if isinstance(each.node, Relation)]
    for meaning in map(context.names.resolve, reversed(lefts)):
        if shapes.holds(meaning, shapes.CALCULUS) and not shapes.has_unknown_function(meaning):
            return plain(meaning)
    is_one_chain = lefts and context.chain and context.chain[0].node == lefts[0]
    return _asking_for(lefts[0], found) if is_one_chain else ""


def _asking_for(expression: Node, found: Review) -> str:
    """Guess from where the working ends whether a sum was being factorised."""
    last = _last_side(found.read[-1].node)
    has_brackets = isinstance(last, tree.Mul | tree.Pow) and shapes.holds(last, tree.Add)
    is_factorising = isinstance(expression, tree.Add) and shapes.letters(last) and has_brackets
    return f"factorise {plain(expression)}" if is_factorising else plain(expression)


def _last_side(node: Node) -> Node:
    return node.sides[-1] if isinstance(node, Relation) else node


def solved(question: str) -> Worked | None:
    """Solve a problem if that is quick."""
    with suppress(OutOfTime), budget(SOLVING_SECONDS):
        worked = work(Question(question)) if question else None
        return worked if isinstance(worked, Worked) else None
    return None


def is_in_words(task: Task | None) -> bool:
    """Say whether a question gives working no first line to follow from."""
    return task is not None and task.goal not in CHAINS | EQUATIONS


def leak_test(problem: Worked | str | None) -> Callable[[str], bool]:
    """Make a test of whether words give away the answer to a solved problem, or a key."""
    if problem is None:
        return lambda _: False
    if isinstance(problem, str):
        return Secret(Answer(Formula(problem, ""), ""), "").leaks
    answer = Answer(formula(problem.solution.shown), "", problem.solution.answer_words)
    return Secret(answer, problem.reading.maths.text).leaks


def final_mark(found: Review, worked: Worked) -> Mark | None:
    """Mark the last thing written as the answer."""
    last = found.read[-1].node
    if found.ending and (mark := mark_worked(worked, found.ending)):
        return mark
    return mark_worked(worked, plain(last if worked.task.goal == "solve" else _last_side(last)))


def with_answer_marked(found: Review, worked: Worked | None) -> Review:
    """Judge a lone last value by the answer, where it need not equal any line above: an HCF."""
    if worked is None or worked.task.goal in (*CHAINS, "solve") or not found.read:
        return found
    last = found.read[-1]
    is_judged = found.flaw and found.flaw.after.line < last.line
    if found.ending and not found.flaw and final_mark(found, worked) == marks.WRONG_UNIT:
        is_the_answer = final_mark(replace(found, ending=""), worked)
        return (
            replace(found, flaw=Flaw("unit", last, last))
            if is_the_answer and is_the_answer.credit
            else found
        )
    mark = None if is_judged or is_statement(last.node) else final_mark(found, worked)
    if mark is None or mark.correct is None:
        return found
    if mark.correct or mark.form == "rounded":
        return replace(found, flaw=None, verdicts=(*found.verdicts[: last.line - 1], Verdict.RIGHT))
    is_offered = not isinstance(last.node, tree.Add | tree.Mul | tree.Div)
    return replace(found, flaw=Flaw("answer", last, last)) if is_offered else found


def is_solved(found: Review) -> bool:
    """Say whether the working has found every unknown."""
    argument = found.context.solving.argument
    return argument is not None and argument.is_solved and not found.context.facts


def is_finished(found: Review, worked: Worked | None) -> bool:
    """Say whether right working has reached a final answer."""
    argument, chain = found.context.solving.argument, found.context.chain
    if is_solved(found):
        return True
    if worked:
        mark = final_mark(found, worked)
        return bool(mark and (mark.credit or mark.form == "rounded"))
    return not argument and bool(chain) and shapes.is_tidy(chain[-1].node)
