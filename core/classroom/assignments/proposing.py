"""Have a model solve a question that the engine declines, checked as a student's would be."""

from core.acts import Act
from core.agent.nodes.draft import draft
from core.agent.nodes.verify import verify
from core.agent.state import Job, Request, State
from core.dispatch.scene import Scene, new_problem
from core.memory.records import Solution
from core.messages import Check

MOST_CALLS = 30  # for one command, which leaves the day's allowance to the students


async def propose(scene: Scene, question: str) -> Solution | None:
    """Give a solution whose algebra and set-up passed their checks, if one can be had."""
    kit = scene.kit
    if kit.models is None or kit.policy.concern(question):
        return None
    state = State(
        request=Request(act=Act.ASK, text=question, event=scene.event.but(attachments=())),
        problem=new_problem(question=question),
        job=Job(kind="solve", question=question),
    )
    while state.reply is None and len(kit.usage) < MOST_CALLS:
        for node in (draft, verify):
            if state.reply is None:
                state = state.model_copy(update=await node(state, kit))
    found = state.problem.solution
    return found if found and found.answer and found.check is not Check.UNCHECKED else None
