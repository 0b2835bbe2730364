"""Find the first wrong line of a piece of working."""

from contextlib import suppress
from functools import cache

from core.maths.budget import OutOfTime, budget
from core.maths.equivalence import is_statement
from core.maths.results import Conventions, WorkingReport
from core.maths.task import Task
from core.maths.tree import Node
from core.maths.working import problems, shapes
from core.maths.working.facts import Facts, facts_of
from core.maths.working.findings import Verdict
from core.maths.working.lines import Line, nodes_of, read_lines
from core.maths.working.phrases import OPTION, Cue
from core.maths.working.review import Review, review
from core.maths.working.slips import slip_for

SECOND_LOOK_SECONDS = 0.5
USUAL = Conventions()


def check(text: str) -> WorkingReport:
    """Find the first wrong line. A line that may be right is never called wrong."""
    lines = read_lines(text, USUAL)
    task, stated_in = problems.instruction(lines)
    lines, facts = _with_facts(lines, task, stated_in)
    return _report(review(lines, task, stated_in, facts), lines, stated_in)


def _with_facts(
    lines: list[Line], task: Task | None, stated_in: int
) -> tuple[list[Line], Facts | None]:
    """Solve a question that is put in words, since its working can be held to nothing else."""
    worked = (
        problems.solved(problems.stated(lines[:stated_in])) if problems.is_in_words(task) else None
    )
    if worked is None:
        return lines, None
    facts = facts_of(worked)
    return [*lines[:stated_in], *facts.with_letters(lines[stated_in:], USUAL)], facts


def check_if_working(text: str) -> WorkingReport | None:
    """Check a plain message if its lines follow from one another, slips included."""
    lines = read_lines(text, USUAL)
    if len(lines) < 2 or sum(bool(OPTION.match(line.text)) for line in lines) > 1:
        return None
    if any(map(problems.poses_question, lines[1:])):
        return None
    task, stated_in = problems.instruction(lines)
    lines, facts = _with_facts(lines, task, stated_in)
    if any(line.is_prose for line in lines[1:]) or (lines[0].is_prose and task is None):
        return None
    found = review(lines, task, stated_in, facts)
    if not found.flaw and Verdict.RIGHT not in found.verdicts:
        return None
    report = _report(found, lines, stated_in)
    return report if _hangs_together(found, lines, report) else None


def _report(found: Review, lines: list[Line], stated_in: int) -> WorkingReport:
    question = problems.stated(lines[:stated_in]) or problems.question_behind(found)
    # Solving costs more than checking, and most right working never needs it.
    worked = cache(lambda: problems.solved(question))
    if stated_in:
        found = problems.with_answer_marked(found, worked())
    unread = tuple(n for n, verdict in enumerate(found.verdicts, 1) if verdict is Verdict.UNREAD)
    if flaw := found.flaw:
        line = flaw.after.line
        slip = slip_for(flaw, problems.leak_test(worked()))
        earlier = tuple(number for number in unread if number < line)
        return WorkingReport(False, line, lines[line - 1].text, slip, earlier, question=question)
    if not found.is_confirmed:
        unread = unread or tuple(line.number for line in lines)
        return WorkingReport(None, unread=unread, question=question)
    finished = problems.is_solved(found) or problems.is_finished(found, worked())
    return WorkingReport(True, finished=finished, question=question)


def _hangs_together(found: Review, lines: list[Line], report: WorkingReport) -> bool:
    """Tell working, perhaps with a slip in it, from a system or from separate questions."""
    nodes = nodes_of(lines)
    is_named = bool(report.slip and report.slip.misconception)
    if any(Cue.FOLLOWS in line.cues for line in lines):
        return True
    if _could_be_system(found, lines):
        return shapes.is_answer(nodes[-1]) and (is_named or not found.flaw)
    flaw = found.flaw
    if not flaw or is_named or Verdict.RIGHT in found.verdicts:
        return True
    rest = lines[flaw.after.line - 1 :]
    if any(part.continues for part in rest[0].parts):
        return len(nodes) > 2 or not _is_split_equation(flaw.before.node, flaw.after.node)
    is_answered = shapes.has_equation(nodes[-1]) and shapes.is_answer(nodes[-1])
    return is_answered or flaw.before.line == flaw.after.line or _goes_on(rest)


def _is_split_equation(first: Node, second: Node) -> bool:
    """Spot "3x + 2" and then "= 11"."""
    is_algebra = bool(shapes.letters(first)) and not shapes.holds(first, shapes.CALCULUS)
    return is_algebra and not shapes.letters(second)


def _could_be_system(found: Review, lines: list[Line]) -> bool:
    """Say whether these are statements, and no more of them than there are letters."""
    nodes = nodes_of(lines)
    if found.context.variable or any(part.continues for line in lines for part in line.parts):
        return False
    return all(map(is_statement, nodes)) and 1 < len(nodes) <= len(shapes.letters(*nodes))


def _goes_on(lines: list[Line]) -> bool:
    """Say whether the line after a wrong one follows from it."""
    with suppress(OutOfTime), budget(SECOND_LOOK_SECONDS):
        renumbered = read_lines("\n".join(line.text for line in lines[:2]), USUAL)
        return review(renumbered).is_confirmed
    return False
