"""Mark an attempt at the problem in hand, or an answer against a key."""

from core import wording
from core.acts import Act
from core.agent.kit import Kit
from core.agent.replies import buttons
from core.agent.state import Request, State, Update
from core.classroom.policy import holds_a_barred_question
from core.maths.results import Mark, Slip
from core.memory.records import Attempt, Outcome, Problem
from core.messages import Check, Reply, Status

QUOTED_CHARACTERS = 300


async def mark(state: State, kit: Kit) -> Update:
    request, problem = state.request, state.problem
    kit.tools.append("engine")
    verdict = request.mark or await kit.engine.mark(request.text, request.event.key or "")
    texts = [verdict.say, *await slip_words(verdict.slip, request, problem, kit)]
    solution = problem.solution
    if solution is None:
        return {"reply": _marked(verdict, texts)}

    if solution.doubted:
        reply = Reply.saying(Status.MARKED, wording.CANNOT_MARK, buttons=buttons(Act.SOLUTION))
        return {"reply": reply, "problem": problem.but(tried=True)}

    update: Update = {}
    if solution.check is Check.UNCHECKED and not (solution.approved or solution.by == "teacher"):
        texts.append(wording.AGAINST_UNCHECKED)
    elif outcome := _outcome(verdict):
        update["attempt"] = attempt_at(problem, outcome, verdict.slip, request.text, kit)
    offered: tuple[Act, ...]
    if verdict.credit:
        offered = (what_next(problem), Act.SOLUTION)
    else:
        offered = (Act.HINT, Act.SOLUTION, *(() if verdict.correct else (Act.NEW,)))
    return update | {
        "reply": _marked(verdict, texts).but(buttons=buttons(*offered)),
        "problem": problem.but(
            solved=verdict.credit, tried=True, pause=None, last_attempt=request.text
        ),
    }


def what_next(problem: Problem) -> Act:
    return Act.HOMEWORK if problem.assignment else Act.ANOTHER


async def slip_words(slip: Slip | None, request: Request, own: Problem, kit: Kit) -> list[str]:
    """A counter-example solves the student's line, which may be any question that they like."""
    if slip is None:
        return []
    is_worked = any(map(str.isdigit, slip.counter_example))
    is_barred = is_worked and await holds_a_barred_question(request, own, kit)
    return [text for text in (slip.say, "" if is_barred else slip.counter_example) if text]


def attempt_at(
    problem: Problem, outcome: Outcome, slip: Slip | None, line: str, kit: Kit
) -> Attempt:
    return Attempt(
        problem=problem.id,
        skill=problem.solution.skill if problem.solution else None,
        outcome=outcome,
        hints_used=problem.hints_used,
        misconception=slip.misconception if slip else None,
        at=kit.clock(),
        line=kit.policy.mask(line)[:QUOTED_CHARACTERS] if slip and slip.misconception else "",
        after_solution=problem.shown,
        assignment=problem.assignment,
    )


def _outcome(verdict: Mark) -> Outcome | None:
    if verdict.credit:
        return "right"
    if verdict.correct or verdict.form in ("rounded", "unfinished"):
        return "unfinished"
    return None if verdict.correct is None else "wrong"


def _marked(verdict: Mark, texts: list[str]) -> Reply:
    return Reply.saying(Status.MARKED, *texts, correct=verdict.correct, form=verdict.form)
