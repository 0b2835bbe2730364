"""Talk about the tutor itself: help, greetings, and how it reached a solution."""

import re

from core.agent.replies import say
from core.agent.state import State, Update
from core.knowledge import wording as source_wording
from core.messages import Status
from core.records.problems import Problem, Visit
from core.services.services import Services
from core.text import wording
from core.values.acts import Act

_LINK = re.compile(
    r"https?://(?:www\.)?([^/\s]+?)(?:(?:\.(?:co|ac|org|com|edu|gov))?\.[a-z]+)?(?:[/:]\S*|(?!\S))"
)


async def converse(state: State, services: Services) -> Update:
    act = state.request.act
    if act is Act.HELP:
        texts = wording.help_text(services.commands, services.models is not None)
        return say(Status.DONE, *texts, private=True)
    if act is Act.TRACE:
        return _trace(state.problem)
    return say(Status.DONE, wording.GREETING if act is Act.GREET else wording.WELCOME)


def _trace(problem: Problem) -> Update:
    """While the answer is kept back, give no source, which could hold it, and no number.

    The gate would cut a time or a count that equals the answer, and the gap would give it away.
    """
    if problem.open:
        names = (f"• {_name(visit)} ({visit.node})" for visit in problem.trace)
        return say(Status.DONE, wording.SO_FAR, "\n".join(names))
    calls = sum(len(visit.models) for visit in problem.trace)
    read = [wording.read_by(problem.source.transcript.reader)] if problem.source else []
    quoted = problem.solution is not None and problem.solution.by == "source"
    summary = source_wording.LOOKED_UP if quoted else wording.how_i_got_this(calls)
    return say(Status.DONE, summary, "\n".join([*read, *map(_describe, problem.trace)]))


def _describe(visit: Visit) -> str:
    # The gate cuts a link, even a bare one. A site's name, less its ending, says as much.
    sources = [_LINK.sub(r"\1", source) for source in visit.sources]
    used = dict.fromkeys([*visit.models, *visit.tools, *sources])
    detail = ", ".join([*used, f"{visit.milliseconds} ms"])
    return f"• {_name(visit)} ({visit.node}: {detail})"


def _name(visit: Visit) -> str:
    return wording.NODES.get(visit.node, visit.node)
