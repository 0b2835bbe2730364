"""Typeset maths as it was read, or plot it."""

from core import wording
from core.acts import Act
from core.agent.kit import Kit
from core.agent.replies import explain_unread, say, show_reading
from core.agent.state import State, Update
from core.maths.results import Graph, Reading
from core.messages import Status


async def draw(state: State, kit: Kit) -> Update:
    request, problem, act = state.request, state.problem, state.request.act
    if act is Act.CHOOSE:
        problem, act = problem.but(choice=request.number, pause=None), problem.wants
    if problem.open:
        return say(Status.DECLINED, wording.KEPT_BACK)
    kit.tools.append("engine")
    job = kit.engine.typeset if act is Act.TEX else kit.engine.plot
    outcome = await job(problem.asked)
    if isinstance(outcome, Reading):
        return {"problem": problem, "reply": show_reading(outcome, Status.DONE)}
    if isinstance(outcome, Graph):
        reply = show_reading(outcome.reading, Status.DONE, plot=outcome.plot)
        return {"problem": problem, "reply": reply}
    return {"problem": problem} | explain_unread(problem, outcome)
