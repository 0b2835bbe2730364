"""Mark an attempt at the problem in hand, or an answer against a key."""

from core.agent.answer_policy import holds_a_barred_question
from core.agent.guiding import buttons_for, lines_of, without_homework
from core.agent.state import Request, State, Update
from core.maths.dialogue.turns import Place
from core.maths.dialogue.wording import taken_as
from core.maths.results import Mark, Slip
from core.messages import Check, Line, Reply, Status
from core.records.problems import Attempt, Outcome, Problem
from core.services.services import Services
from core.text import wording
from core.text.buttons import buttons
from core.values.acts import Act

QUOTED_CHARACTERS = 300


async def mark(state: State, services: Services) -> Update:
    request, problem = state.request, state.problem
    services.tools.append("engine")
    verdict = request.mark or await services.engine.mark(request.text, request.event.key or "")
    texts: list[str | Line] = [
        verdict.say,
        *await slip_words(verdict.slip, request, problem, services),
    ]
    if request.taken_as:
        texts.insert(0, taken_as(request.taken_as))
    solution = problem.solution
    if solution is None:
        return {"reply": _marked(verdict, texts)}

    if solution.doubted:
        reply = Reply.saying(Status.MARKED, wording.CANNOT_MARK, buttons=buttons(Act.SOLUTION))
        return {"reply": reply, "problem": problem.but(tried=True)}

    update: Update = {}
    if solution.check is Check.UNCHECKED and not (solution.approved or solution.by == "teacher"):
        texts.append(wording.AGAINST_UNCHECKED)
    elif (outcome := _outcome(verdict)) and not (request.event.press and problem.assignment):
        update["attempt"] = attempt_at(problem, outcome, verdict.slip, request.text, services)
    given = request.guidance
    if verdict.credit:
        offered = buttons(what_next(problem), Act.SOLUTION)
    elif given and (given.lines or given.is_spent):
        given = await without_homework(given, problem, request, services)
        texts += lines_of(given, problem.place or Place())
        offered = buttons_for(given)
        problem = problem.but(hints_used=problem.hints_used or int(not verdict.correct))
    else:
        offered = buttons(Act.HINT, Act.SOLUTION)
    if not (verdict.credit or verdict.correct or request.event.press) and _has_maths(request.text):
        offered += buttons(Act.NEW)
    return update | {
        "reply": _marked(verdict, texts).but(buttons=offered),
        "problem": problem.but(
            solved=verdict.credit,
            tried=True,
            pause=None,
            last_attempt=request.text,
            place=given.place if given else problem.place,
        ),
    }


def _has_maths(text: str) -> bool:
    return not all(word.isalpha() for word in text.split())


def what_next(problem: Problem) -> Act:
    return Act.HOMEWORK if problem.assignment else Act.ANOTHER


async def slip_words(
    slip: Slip | None, request: Request, own: Problem, services: Services
) -> list[str]:
    """A counter-example solves the student's line, which may be any question that they like."""
    if slip is None:
        return []
    is_worked = any(map(str.isdigit, slip.counter_example))
    is_barred = is_worked and await holds_a_barred_question(request, own, services)
    return [text for text in (slip.say, "" if is_barred else slip.counter_example) if text]


def attempt_at(
    problem: Problem, outcome: Outcome, slip: Slip | None, line: str, services: Services
) -> Attempt:
    return Attempt(
        problem=problem.id,
        skill=problem.solution.skill if problem.solution else None,
        outcome=outcome,
        hints_used=problem.hints_used,
        misconception=slip.misconception if slip else None,
        at=services.clock(),
        line=services.policy.mask(line)[:QUOTED_CHARACTERS] if slip and slip.misconception else "",
        after_solution=problem.shown,
        assignment=problem.assignment,
    )


def _outcome(verdict: Mark) -> Outcome | None:
    if verdict.credit:
        return "right"
    if verdict.correct or verdict.form in ("rounded", "unfinished"):
        return "unfinished"
    return None if verdict.correct is None else "wrong"


def _marked(verdict: Mark, texts: list[str | Line]) -> Reply:
    credit = None if verdict.correct is None else verdict.credit
    marked = Reply.saying(Status.MARKED, *texts, correct=verdict.correct, form=verdict.form)
    return marked.but(credit=credit)
