"""Store all that the turn changed, with the event's id, in one transaction: so it counts once."""

from core.agent.learning import learn
from core.agent.noting import note_turn
from core.agent.state import State, Update
from core.records.conversation import Conversation
from core.records.problems import Problem
from core.records.replies import keep_reply
from core.services.services import Services

_SOLVERS = {"solve", "verify", "practise", "check"}


async def remember(state: State, services: Services) -> Update:
    event, reply = state.request.event, state.reply
    assert reply is not None
    problem = state.problem.but(updated=services.clock())
    records = services.records_of(event.person)
    records.put_seen(event.id)
    if event.press:
        records.put_button(event.press, "spent")
    if state.attempt:
        attempt = state.attempt.but(shown_to=state.request.rules.shown_to)
        records.put_attempt(attempt, problem.turn)

    # Small talk, refusals and worrying messages leave no record of their words.
    if problem.solution or problem.pause or reply.reading or reply.buttons:
        conversation = state.conversation or await records.conversation(event.chat)
        if sheet := state.request.worksheet:
            records.put_problem(sheet)
            conversation = conversation.but(worksheet=sheet.id)
        is_earlier = state.request.earlier and state.request.earlier.id == problem.id
        if problem.solution and not is_earlier and any(v.node in _SOLVERS for v in state.visits):
            problem = problem.but(trace=state.visits)
            conversation = _with_exchange(conversation, problem)
        records.put_problem(problem)
        if not reply.notice:
            records.put_conversation(event.chat, conversation.but(latest=problem.id))
        for button in reply.buttons:
            records.put_button(button.token, "live")
        reply = reply.but(problem=problem.id)
    noted = state.model_copy(update={"problem": problem})
    await learn(noted, services, records)
    await note_turn(noted, services, records)
    if state.request.owed:
        keep_reply(records, event.id, reply)
    await records.save()
    return {"problem": problem, "reply": reply, "job": None, "conversation": None}


def _with_exchange(conversation: Conversation, problem: Problem) -> Conversation:
    solution = problem.solution
    assert solution is not None
    answer = solution.answer if problem.shown else None  # one kept back never reaches a model
    said = (answer.words or answer.maths.text)[:80] if answer else "…"
    return conversation.add(solution.question, said)
