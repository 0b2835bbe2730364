"""Find the first wrong line of a piece of working."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from core.maths import tree
from core.maths.budget import OutOfTime, budget
from core.maths.engine import Worked, guarded, work
from core.maths.equivalence import is_statement
from core.maths.leaks import Secret
from core.maths.marking import mark_worked
from core.maths.notation import formula, plain
from core.maths.requests import understand
from core.maths.results import Answer, Conventions, Question, WorkingReport
from core.maths.task import Goal, Task
from core.maths.tree import Node
from core.maths.working import shapes
from core.maths.working.findings import Verdict
from core.maths.working.lines import Line, nodes_of, read_lines
from core.maths.working.phrases import WORD, Cue
from core.maths.working.review import Review, review
from core.maths.working.slips import slip_for

MOST_LINES = 60
SOLVING_SECONDS = 1.5
USUAL = Conventions()
INSTRUCTIONS = frozenset(
    "solve simplify expand factor factorise factorize differentiate integrate rationalise complete rearrange convert".split()
)


@dataclass(frozen=True)
class _Checked:
    lines: list[Line]
    task: Task | None
    stated_in: int  # how many lines the instruction takes
    review: Review


def check(text: str) -> WorkingReport:
    """Find the first wrong line. A line that may be right is never called wrong."""
    return _report(_checked(read_lines(text, USUAL, limit=MOST_LINES)))


def check_if_working(text: str) -> WorkingReport | None:
    """Check a plain message if its lines follow from one another, slips included."""
    lines = read_lines(text, USUAL, limit=MOST_LINES)
    if len(lines) < 2 or any(line.is_prose for line in lines[1:]) or _is_list(lines):
        return None
    if lines[0].is_prose and _instruction(lines)[0] is None:
        return None
    checked = _checked(lines)
    found = checked.review
    if not found.flaw and Verdict.RIGHT not in found.verdicts:
        return None
    report = _report(checked)
    return report if _hangs_together(checked, report) else None


def _checked(lines: list[Line]) -> _Checked:
    task, stated_in = _instruction(lines)
    return _Checked(lines, task, stated_in, review(lines, task, stated_in))


def _instruction(lines: list[Line]) -> tuple[Task | None, int]:
    """Read an opening such as "Factorise x² − 9", which may run on to the second line."""
    if not lines or not WORD.search(lines[0].text):
        return None, 0
    is_heading = not lines[0].parts and not any(sign.isdigit() for sign in lines[0].text)
    for count in (1, 2)[: 1 + is_heading]:
        options = guarded(lambda: understand(_text(lines[:count])))  # noqa: B023
        if isinstance(options, tuple) and len(options) == 1:
            task = options[0].task
            is_whole = len(task.given) >= len(shapes.letters(*task.given)) or task.unknowns
            if task.goal is not Goal.SOLVE or is_whole:
                return (None, 0) if task.goal is Goal.DECIDE else (task, count)
    return None, 0


def _text(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)


def _is_list(lines: list[Line]) -> bool:
    """Spot the options of a multiple-choice question, or the parts of an exercise."""
    return sum(line.text.lower().lstrip("(")[:2] in ("a)", "b)", "a.", "b.") for line in lines) > 1


def _hangs_together(checked: _Checked, report: WorkingReport) -> bool:
    """Tell working with a slip in it from separate questions."""
    found, lines = checked.review, checked.lines[checked.stated_in :]
    if not found.flaw or Verdict.RIGHT in found.verdicts:
        return True
    if any(Cue.FOLLOWS in line.cues or any(p.continues for p in line.parts) for line in lines):
        return True
    nodes = nodes_of(lines)
    if found.flaw.before.line == found.flaw.after.line:
        return True
    if is_statement(nodes[-1]) and shapes.has_equation(nodes[-1]) and shapes.is_answer(nodes[-1]):
        return len(shapes.letters(*nodes)) == 1 or bool(report.slip and report.slip.misconception)
    if report.slip and report.slip.misconception:
        return True
    rest = lines[found.flaw.after.line - checked.stated_in - 1 :]
    return len(rest) > 1 and Verdict.RIGHT in review(rest).verdicts


def _report(checked: _Checked) -> WorkingReport:
    lines, found = checked.lines, checked.review
    question = _text(lines[: checked.stated_in]) or _question(found)
    worked = _worked(question)
    unread = tuple(n for n, verdict in enumerate(found.verdicts, 1) if verdict is Verdict.UNREAD)
    if flaw := found.flaw:
        line = flaw.after.line
        slip = slip_for(flaw, leak_test(worked))
        earlier = tuple(number for number in unread if number < line)
        return WorkingReport(False, line, lines[line - 1].text, slip, earlier, question=question)
    if not found.is_confirmed:
        unread = unread or tuple(line.number for line in lines)
        return WorkingReport(None, unread=unread, question=question)
    return WorkingReport(True, finished=is_finished(found, worked), question=question)


def _question(found: Review) -> str:
    """State the problem that the working starts from."""
    if not found.read or found.read[0].line > 2 or Verdict.UNREAD in found.verdicts[:1]:
        return ""
    first, follower = found.read[0].node, found.follower
    argument = follower.solving.argument
    if argument and argument.premises[0].line == found.read[0].line:
        if argument.has_freedom or shapes.is_answer(argument.known):
            return ""
        return "solve " + ", ".join(plain(premise.node) for premise in argument.premises)
    if not isinstance(first, tree.Relation):
        return "" if is_statement(first) else _asking_for(first, found)
    for written in found.read:
        left = written.node.sides[0] if isinstance(written.node, tree.Relation) else None
        meaning = follower.names.resolve(left) if left else None
        if meaning and (meaning is not None and shapes.holds(meaning, shapes.CALCULUS)):
            return plain(meaning)
    is_one_chain = follower.chain and follower.chain[0].node == first.sides[0]
    return _asking_for(first.sides[0], found) if is_one_chain else ""


def _asking_for(expression: Node, found: Review) -> str:
    """Guess from where the working ends whether a sum was being factorised."""
    last = found.read[-1].node
    last = last.sides[-1] if isinstance(last, tree.Relation) else last
    has_brackets = isinstance(last, tree.Mul | tree.Pow) and shapes.holds(last, tree.Add)
    is_factorising = isinstance(expression, tree.Add) and shapes.letters(last) and has_brackets
    return f"factorise {plain(expression)}" if is_factorising else plain(expression)


def _worked(question: str) -> Worked | None:
    with suppress(OutOfTime), budget(SOLVING_SECONDS):
        worked = work(Question(question)) if question else None
        return worked if isinstance(worked, Worked) else None
    return None


def leak_test(worked: Worked | None) -> Callable[[str], bool]:
    """Make a test of whether words give away the answer to a problem."""
    if worked is None:
        return lambda _: False
    answer = Answer(formula(worked.solution.shown), "", worked.solution.answer_words)
    return Secret(answer, worked.reading.maths.text).leaks


def is_finished(found: Review, worked: Worked | None) -> bool:
    """Say whether right working has reached a final answer."""
    argument = found.follower.solving.argument
    if argument and argument.answers:
        values = [side for a in argument.answers[-1:] for side in tree.children(a.node)]
        solved = shapes.letters(*(answer.node for answer in argument.answers))
        if argument.is_system and solved != argument.unknowns:
            return False
        return all(map(shapes.is_tidy, values)) or bool(worked and _earns_credit(found, worked))
    if worked:
        return _earns_credit(found, worked)
    return not argument and shapes.is_tidy(found.follower.chain[-1].node)


def _earns_credit(found: Review, worked: Worked) -> bool:
    last = found.read[-1].node
    if isinstance(last, tree.Relation) and worked.task.goal is not Goal.SOLVE:
        last = last.sides[-1]
    mark = mark_worked(worked, plain(last))
    return bool(mark and (mark.credit or mark.form == "rounded"))


def poses_question(line: Line) -> bool:
    """Say whether a line is a question with an instruction of its own."""
    words = {word.lower() for word in WORD.findall(line.text)}
    return bool(words & INSTRUCTIONS) and _instruction([line])[0] is not None
