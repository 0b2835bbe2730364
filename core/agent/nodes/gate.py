"""Finish the reply, hold it to the class's rules, and pass it through the gate."""

from core.agent.state import Request, State, Update
from core.agent.tailoring import tailored
from core.agent.translation import translated
from core.agent.withholding import Held, withhold
from core.messages import Button, Check, Line, LineKind, Reply, Status
from core.records.problems import Problem
from core.records.student import namespace_of
from core.safety.gate import Secret
from core.services.services import Services
from core.text import class_wording, wording
from core.text.buttons import buttons
from core.values.acts import Act, Pause
from core.values.buttons import Token, owner_tag

QUESTION_WORDS = 8


async def gate(state: State, services: Services) -> Update:
    request = state.request
    assert state.reply is not None
    held = await withhold(state.problem, state.reply, request, services)
    problem, reply = held.problem.but(turn=held.problem.turn + 1), held.reply
    state = state.model_copy(update={"problem": problem})

    if _may_need_a_teacher(reply, problem, request):
        reply = reply.but(buttons=(*reply.buttons, *buttons(Act.TEACHER)))
    if request.heard and not reply.private:
        heard = Line(say=wording.AS_HEARD), Line(say=request.heard)
        reply = reply.but(lines=(*heard, *reply.lines))
    secret = _secret(held, request.text) if held.reply.lines else None
    reply = _reworded(await services.gate.admit(tailored(reply, state), secret), held, request)
    if foreign := await translated(reply, state, services):
        reply = _reworded(await services.gate.admit(foreign, secret), held, request)

    # These name a time or a class, whose numbers are not to be taken for the answer.
    notes = filter(None, [held.why, class_wording.WELCOME if request.rules.newcomer else ""])
    owner = owner_tag(namespace_of(request.event.person))

    def with_token(button: Button) -> Button:
        return button.but(token=str(Token(owner, problem.id, problem.turn, button.action)))

    in_a_group = not request.event.chat.direct
    reply = reply.but(
        lines=(*reply.lines, *(Line(say=note) for note in notes)),
        buttons=tuple(map(with_token, reply.buttons)),
        private=reply.private or request.private or request.rules.replies == "private",
        in_thread=in_a_group and request.rules.replies == "thread",
        model_calls=sum(len(visit.models) for visit in state.visits) + len(services.usage),
    )
    return {"problem": problem, "reply": reply}


def _secret(held: Held, typed: str) -> Secret | None:
    problem, solution = held.problem, held.problem.solution
    if not (solution and solution.answer and (problem.open or (held.bar and not problem.solved))):
        return None
    # A model's wording of the question is not the student's, and could hold the answer.
    question = solution.maths.text if solution.maths else problem.question
    return Secret(solution.answer, question, typed)


def _may_need_a_teacher(reply: Reply, problem: Problem, request: Request) -> bool:
    if not request.rules.may_ask or problem.pause in (Pause.REVIEW, Pause.READING):
        return False
    if reply.status is Status.DECLINED:
        # A button makes a problem of a message, and an aside must not displace the open one.
        is_aside = problem.wants is Act.PLOT or len(problem.question.split()) < QUESTION_WORDS
        displaces = request.open_problem and problem.solution is None and is_aside
        return bool(problem.question) and not reply.has(LineKind.TURNED_AWAY) and not displaces
    if reply.status is Status.ANSWERED:
        return reply.check is not Check.VERIFIED or request.act is Act.CONFUSED
    is_struggling = reply.status in (Status.HINT, Status.MARKED) and not problem.solved
    return bool(problem.question) and (is_struggling or request.act is Act.CORRECT)


def _reworded(reply: Reply, held: Held, request: Request) -> Reply:
    """Promise no solution that is barred, and blame no missing model for a budget that is spent."""
    swaps = dict(class_wording.WITH_NO_SOLUTION) if held.bar else {}
    if not request.rules.models:
        swaps[LineKind.NO_MODEL] = class_wording.BUDGET_SPENT
    lines = (Line(say=swaps[x.kind]) if x.kind and x.kind in swaps else x for x in reply.lines)
    return reply.but(lines=tuple(lines))
