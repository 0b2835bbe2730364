"""Finish the reply, and pass it through the gate."""

from core import wording
from core.agent.kit import Kit
from core.agent.state import State, Update
from core.buttons import Token, owner_tag
from core.memory.notebook import namespace_of
from core.memory.records import Problem
from core.messages import Button, Line, Status
from core.safety.gate import Secret


async def gate(state: State, kit: Kit) -> Update:
    reply, problem = state.reply, state.problem.but(turn=state.problem.turn + 1)
    assert reply is not None
    owner = owner_tag(namespace_of(state.request.event.person))

    def with_token(button: Button) -> Button:
        return button.but(token=str(Token(owner, problem.id, problem.turn, button.action)))

    reply = reply.but(buttons=tuple(map(with_token, reply.buttons)))
    if state.request.heard and not reply.private:
        heard = Line(say=wording.AS_HEARD), Line(say=state.request.heard)
        reply = reply.but(lines=(*heard, *reply.lines))
    if state.request.event.chat.direct and reply.status in (Status.ANSWERED, Status.HINT):
        reply = reply.but(lines=(*reply.lines, *state.tips))
    reply = await kit.gate.admit(reply, _secret(problem, state.request.text))
    calls = sum(len(visit.models) for visit in state.visits)
    return {"problem": problem, "reply": reply.but(model_calls=calls)}


def _secret(problem: Problem, typed: str) -> Secret | None:
    solution = problem.solution
    if not (solution and solution.answer and problem.open):
        return None
    # A model's wording of the question is not the student's, and could hold the answer.
    question = solution.maths.text if solution.maths else problem.question
    return Secret(solution.answer, question, typed)
