"""Suit a model's job and a finished reply to the student."""

from collections.abc import Iterator

from core.agent.nodes.teach import expanded
from core.agent.state import Job, Request, State
from core.messages import Line, Reply, Status
from core.records.problems import Solution
from core.records.profile import Detail, Profile
from core.values.acts import Act

LEARNER_CHARACTERS = 240
_LEVELS = {1: "A beginner: use very simple words.", 3: "Advanced: skip the obvious."}
_DETAILS = {"brief": "Wants few steps.", "full": "Wants small steps, each with its reason."}
_GIVES_A_SOLUTION = (Act.ASK, Act.CHOOSE, Act.CLARIFY, Act.SOLUTION)


def in_private(request: Request) -> bool:
    """Say whether only the student will see the reply, so that memory may show in it."""
    return request.event.chat.direct or request.private or request.rules.replies == "private"


def suited(job: Job, profile: Profile, *facts: str) -> Job:
    """Tell a model what the student has asked for, and as many facts about them as fit."""
    learner = job.learner
    for text in (_LEVELS.get(profile.level or 0), _DETAILS.get(profile.detail), *facts):
        if text and text not in learner and len(learner) + len(text) < LEARNER_CHARACTERS:
            learner = f"{learner} {text}".strip()
    return job.but(language=profile.language or job.language, learner=learner)


def detail_for(state: State) -> Detail:
    """Take the student's own choice, or else what has worked for them."""
    chosen = state.request.profile.detail
    return chosen if chosen != "auto" else "full" if state.detailed else "normal"


def tailored(reply: Reply, state: State) -> Reply:
    """Give a solution the detail that suits, and add what memory has to say."""
    request, solution = state.request, state.problem.retelling or state.problem.solution
    is_solution = reply.status is Status.ANSWERED and request.act in _GIVES_A_SOLUTION
    if is_solution and solution and not solution.general:
        reply = reply.but(lines=tuple(_in_detail(reply, solution, detail_for(state))))
    if state.tips and in_private(request) and reply.status in (Status.ANSWERED, Status.HINT):
        private = reply.private or not request.event.chat.direct
        reply = reply.but(lines=(*reply.lines, *state.tips), private=private)
    return reply


def _in_detail(reply: Reply, solution: Solution, detail: Detail) -> Iterator[Line]:
    for line in reply.lines:
        if detail == "full" and line.role == "step" and line.number:
            yield from expanded(solution.steps[line.number - 1], line.number)
        elif detail != "brief" or line.role != "note":
            yield line
