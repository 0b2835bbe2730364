"""Talk about the tutor itself: help, greetings, and how it reached a solution."""

from core import wording
from core.acts import Act
from core.agent.kit import Kit
from core.agent.replies import say
from core.agent.state import State, Update
from core.memory.records import Visit
from core.messages import Status


async def converse(state: State, kit: Kit) -> Update:
    act = state.request.act
    if act is Act.HELP:
        return say(Status.DONE, *wording.help_text(kit.models is not None), private=True)
    if act is Act.TRACE:
        trace = state.problem.trace
        calls = sum(len(visit.models) for visit in trace)
        source = state.problem.source
        read = [wording.read_by(source.transcript.reader)] if source else []
        steps = "\n".join([*read, *map(_describe, trace)])
        return say(Status.DONE, wording.how_i_got_this(calls), steps)
    return say(Status.DONE, wording.GREETING if act is Act.GREET else wording.WELCOME)


def _describe(visit: Visit) -> str:
    used = dict.fromkeys([*visit.models, *visit.tools, *visit.sources])
    detail = ", ".join([*used, f"{visit.milliseconds} ms"])
    return f"• {wording.NODES.get(visit.node, visit.node)} ({visit.node}: {detail})"
