"""What a class keeps of a turn."""

from core.agent.state import State
from core.classroom.budget import charge
from core.classroom.classes import live_classes
from core.classroom.review.cases import Kind, file_case
from core.classroom.safeguarding import raise_concern
from core.classroom.statistics.work import ANSWER_CHARACTERS, Try, Work, add_work
from core.messages import Check, LineKind
from core.records.problems import Problem
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.acts import Act
from core.values.buttons import Token


async def note_turn(state: State, services: Services, records: StudentRecords) -> None:
    """Note a turn for its classes, before the student's records are saved."""
    request = state.request
    tokens = sum(visit.prompt_tokens + visit.reply_tokens for visit in state.visits)
    await charge(records, request.rules.budgeted, tokens)
    if state.reply and state.reply.has(LineKind.CARE):
        await raise_concern(services, request.event, request.text or state.problem.question)
        return  # no teacher sees any of it
    await _note_work(state, services, records)
    if kind := _for_review(state):
        note = request.text if request.act is Act.CORRECT else ""
        for room in await live_classes(services, request.rules.shown_to):
            await file_case(services, room, request.event.person, state.problem, kind, note)


def _for_review(state: State) -> Kind | None:
    solution = state.problem.solution
    if solution is None:
        return None
    if state.request.act in (Act.DISPUTE, Act.CORRECT):
        return "disputed"
    is_ours = solution.by in ("engine", "model") and not (solution.general or solution.approved)
    return "unchecked" if is_ours and solution.check is Check.UNCHECKED else None


async def _note_work(state: State, services: Services, records: StudentRecords) -> None:
    """Note a turn for each class that may see it. A set question is for its own class alone."""
    problem, attempt = state.problem, state.attempt
    tokens = sum(visit.prompt_tokens + visit.reply_tokens for visit in state.visits)
    await _retract(state, records)
    if not (problem.solution or attempt or tokens):
        return
    tries: tuple[Try, ...] = ()
    if attempt and not attempt.after_solution:
        answer = (attempt.line or state.request.text)[:ANSWER_CHARACTERS]
        slip = attempt.misconception
        tries = (Try(at=attempt.at, outcome=attempt.outcome, answer=answer, misconception=slip),)
    for key in _keys(problem, state):
        await add_work(key, problem, services, records, tries, tokens)


def _keys(problem: Problem, state: State) -> list[str]:
    if problem.assignment:
        return [problem.assignment]
    return [f"{class_id}/{problem.id}" for class_id in state.request.rules.shown_to]


async def _retract(state: State, records: StudentRecords) -> None:
    """Take back a wrong try that was a new question. A bare guess at homework was not one."""
    token, asked = Token.parse(state.request.event.press or ""), state.problem
    marked = await records.problem(token.problem) if token and token.action == Act.NEW else None
    if marked is None or (marked.assignment and not (asked.solution and asked.solution.steps)):
        return
    for key in _keys(marked, state):
        work = await records.read(f"work/{key}", Work)
        if work and work.tries and work.tries[-1].outcome == "wrong":
            records.put(f"work/{key}", work.but(tries=work.tries[:-1]), records.work_days)
