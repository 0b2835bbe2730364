"""Have a model solve a question that the engine declines, checked as a student's would be."""

from core.agent.nodes.draft import draft
from core.agent.nodes.verify import verify
from core.agent.state import Job, Request, State
from core.commands.context import EventContext, new_problem
from core.messages import Check
from core.records.problems import Solution
from core.values.acts import Act

MOST_CALLS = 30  # for one command, which leaves the day's allowance to the students


async def propose(context: EventContext, question: str) -> Solution | None:
    """Give a solution whose algebra and set-up passed their checks, if one can be had."""
    services = context.services
    if services.models is None or services.policy.concern(question):
        return None
    state = State(
        request=Request(act=Act.ASK, text=question, event=context.event.but(attachments=())),
        problem=new_problem(question=question),
        job=Job(kind="solve", question=question),
    )
    while state.reply is None and len(services.usage) < MOST_CALLS:
        for node in (draft, verify):
            if state.reply is None:
                state = state.model_copy(update=await node(state, services))
    found = state.problem.solution
    return found if found and found.answer and found.check is not Check.UNCHECKED else None
