"""Find the first wrong line of a student's working."""

from dataclasses import replace

from core.agent import prompts
from core.agent.nodes.mark import QUOTED_CHARACTERS, attempt_at, slip_words, what_next
from core.agent.replies import say
from core.agent.state import State, Update
from core.maths.results import Mark, Question, Refused, Slip, Solved, WorkingReport
from core.messages import Line, Reply, Status
from core.providers.models import Role
from core.records.problems import Outcome, Problem, Solution
from core.services.schemas import Suspicion
from core.services.services import Services
from core.text import wording
from core.text.buttons import buttons
from core.values.acts import Act
from core.values.trouble import ModelTrouble


async def check(state: State, services: Services) -> Update:
    working = state.request.text
    services.tools.append("engine")
    report = await services.engine.check(working)
    if isinstance(report, Refused):
        return say(Status.DECLINED, report.reason)

    suspect = None
    if report.correct is None and services.models:
        report, suspect = await _second_opinion(report, working, services)
    problem = await _problem_behind(report, state.problem, services)

    # Working that is right in itself may still not be about the problem that was set.
    earlier, mark = state.request.open_problem, state.request.mark
    if earlier and _is_new_working(earlier, problem, mark):
        earlier = None
    if earlier and mark and (mark.correct or _same_question(earlier, problem)):
        problem = earlier.but(solved=mark.credit and bool(report.correct), pause=None)
    elif earlier and mark and mark.correct is False and report.correct:
        offered = buttons(Act.HINT, Act.SOLUTION)
        off_course = say(
            Status.MARKED, wording.OFF_COURSE, buttons=offered, correct=True, credit=False
        )
        return off_course | {"problem": earlier.but(pause=None)}

    slip = await slip_words(report.slip, state.request, problem, services)
    lines = _findings(report, slip, len(working.splitlines()))
    if suspect:
        lines.append(Line(say=wording.suspected(suspect)))
    acts = (what_next(problem),) if problem.solved else (Act.HINT, Act.SOLUTION)
    reply = Reply(
        status=Status.MARKED,
        lines=tuple(lines),
        buttons=buttons(*acts) if problem.solution else (),
        correct=report.correct,
        first_wrong_line=report.first_wrong_line,
        credit=None if report.correct is None else report.correct and report.finished,
    )
    if report.correct is None:
        return {"reply": reply, "problem": problem}
    outcome: Outcome = (
        "wrong" if not report.correct else "right" if report.finished else "unfinished"
    )
    attempt = attempt_at(problem, outcome, report.slip, report.wrong_line, services)
    return {"reply": reply, "problem": problem.but(tried=True), "attempt": attempt}


async def _second_opinion(
    report: WorkingReport, working: str, services: Services
) -> tuple[WorkingReport, int | None]:
    """Let a model propose the line. It is called wrong only if the engine agrees."""
    lines = [line for line in working.splitlines() if line.strip()]
    try:
        guess = await services.ask(
            Role.SOLVE, Suspicion, prompts.FIND_SLIP, prompts.numbered(lines), 1500, "medium"
        )
    except ModelTrouble:
        return report, None
    if guess.line not in report.unread or guess.line > len(lines):
        return report, None
    line = lines[guess.line - 1]
    if not await services.engine.refutes(guess.claim, line):
        return report, guess.line
    slip = Slip(wording.CALCULATION_IS_OFF)
    return replace(
        report, correct=False, first_wrong_line=guess.line, wrong_line=line, slip=slip
    ), None


async def _problem_behind(report: WorkingReport, problem: Problem, services: Services) -> Problem:
    """Solve the problem that the working starts from, so that hints and attempts can follow."""
    question = Question(report.question, conventions=problem.conventions)
    solved = await services.engine.solve(question) if report.question else None
    if not isinstance(solved, Solved):
        return problem
    return problem.but(
        question=report.question,
        solution=Solution.from_engine(solved),
        solved=bool(report.correct and report.finished),
    )


def _is_new_working(earlier: Problem, problem: Problem, mark: Mark | None) -> bool:
    """Nobody set the problem behind earlier working, so later working need not be about it."""
    return (
        earlier.wants is Act.CHECK and problem.solution is not None and not (mark and mark.correct)
    )


def _same_question(one: Problem, other: Problem) -> bool:
    return bool(
        one.solution and other.solution and one.solution.question == other.solution.question
    )


def _findings(report: WorkingReport, slip: list[str], line_count: int) -> list[Line]:
    if report.first_wrong_line:
        quoted = report.wrong_line[:QUOTED_CHARACTERS]
        earlier = [number for number in report.unread if number < report.first_wrong_line]
        texts = [
            wording.first_slip(report.first_wrong_line),
            quoted,
            *slip,
            *([wording.not_checked(earlier)] if earlier else []),
            wording.TRY_THAT_LINE,
        ]
    elif report.correct:
        texts = [wording.ALL_RIGHT if report.finished else wording.RIGHT_SO_FAR]
    elif 0 < len(report.unread) < line_count:
        texts = [wording.NO_SLIP_FOUND, wording.not_checked(report.unread)]
    else:
        texts = [wording.NOTHING_CONFIRMED]
    return [Line(say=text) for text in texts]
