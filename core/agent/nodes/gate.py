"""Finish the reply, and pass it through the gate."""

from core.agent.kit import Kit
from core.agent.state import State, Update
from core.buttons import Token, owner_tag
from core.memory.notebook import namespace_of
from core.safety.gate import Secret


async def gate(state: State, kit: Kit) -> Update:
    reply, problem = state.reply, state.problem.but(turn=state.problem.turn + 1)
    assert reply is not None
    owner = owner_tag(namespace_of(state.request.event.person))
    buttons = tuple(
        button.model_copy(
            update={"token": str(Token(owner, problem.id, problem.turn, button.action))}
        )
        for button in reply.buttons
    )
    answer = problem.solution.answer if problem.solution and problem.open else None
    secret = Secret(answer, problem.question, state.request.text) if answer else None
    reply = await kit.gate.admit(reply.model_copy(update={"buttons": buttons}), secret)
    calls = sum(len(visit.models) for visit in state.visits)
    return {"problem": problem, "reply": reply.model_copy(update={"model_calls": calls})}
