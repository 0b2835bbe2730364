"""Talk about the tutor itself: help, greetings, and how it reached a solution."""

import re

from core import wording
from core.acts import Act
from core.agent.kit import Kit
from core.agent.replies import say
from core.agent.state import State, Update
from core.knowledge import telling
from core.memory.records import Visit
from core.messages import Status

_LINK = re.compile(r"https?://(?:www\.)?([^/\s]+)\S*")


async def converse(state: State, kit: Kit) -> Update:
    act = state.request.act
    if act is Act.HELP:
        return say(Status.DONE, *wording.help_text(kit.models is not None), private=True)
    if act is Act.TRACE:
        trace = state.problem.trace
        calls = sum(len(visit.models) for visit in trace)
        source = state.problem.source
        read = [wording.read_by(source.transcript.reader)] if source else []
        solution = state.problem.solution
        # A source could hold the answer that is being kept back.
        steps = "\n".join([*read, *(_describe(visit, not state.problem.open) for visit in trace)])
        quoted = solution is not None and solution.by == "source"
        return say(
            Status.DONE, telling.LOOKED_UP if quoted else wording.how_i_got_this(calls), steps
        )
    return say(Status.DONE, wording.GREETING if act is Act.GREET else wording.WELCOME)


def _describe(visit: Visit, with_sources: bool) -> str:
    # The gate cuts a link, and a site's name says as much.
    sources = [_LINK.sub(r"\1", source) for source in visit.sources if with_sources]
    used = dict.fromkeys([*visit.models, *visit.tools, *sources])
    detail = ", ".join([*used, f"{visit.milliseconds} ms"])
    return f"• {wording.NODES.get(visit.node, visit.node)} ({visit.node}: {detail})"
