"""Store all that the turn changed, with the event's id, in one transaction: so it counts once."""

from core.agent.kit import Kit
from core.agent.state import State, Update
from core.classroom.noting import note_turn
from core.inbox.replies import keep_reply
from core.memory.conversation import Conversation
from core.memory.learning import learn
from core.memory.records import Problem

_SOLVERS = {"solve", "verify", "practise", "check"}


async def remember(state: State, kit: Kit) -> Update:
    event, reply = state.request.event, state.reply
    assert reply is not None
    problem = state.problem.but(updated=kit.clock())
    notebook = kit.notebook(event.person)
    notebook.put_seen(event.id)
    if event.press:
        notebook.put_button(event.press, "spent")
    if state.attempt:
        attempt = state.attempt.but(shown_to=state.request.rules.shown_to)
        notebook.put_attempt(attempt, problem.turn)

    # Small talk, refusals and worrying messages leave no record of their words.
    if problem.solution or problem.pause or reply.reading or reply.buttons:
        conversation = state.conversation or await notebook.conversation(event.chat)
        if sheet := state.request.worksheet:
            notebook.put_problem(sheet)
            conversation = conversation.but(worksheet=sheet.id)
        is_earlier = state.request.earlier and state.request.earlier.id == problem.id
        if problem.solution and not is_earlier and any(v.node in _SOLVERS for v in state.visits):
            problem = problem.but(trace=state.visits)
            conversation = _with_exchange(conversation, problem)
        notebook.put_problem(problem)
        if not reply.notice:
            notebook.put_conversation(event.chat, conversation.but(latest=problem.id))
        for button in reply.buttons:
            notebook.put_button(button.token, "live")
        reply = reply.but(problem=problem.id)
    noted = state.model_copy(update={"problem": problem})
    await learn(noted, kit, notebook)
    await note_turn(noted, kit, notebook)
    if state.request.owed:
        keep_reply(notebook, event.id, reply)
    await notebook.save()
    return {"problem": problem, "reply": reply, "job": None, "conversation": None}


def _with_exchange(conversation: Conversation, problem: Problem) -> Conversation:
    solution = problem.solution
    assert solution is not None
    answer = solution.answer if problem.shown else None  # one kept back never reaches a model
    said = (answer.words or answer.maths.text)[:80] if answer else "…"
    return conversation.add(solution.question, said)
