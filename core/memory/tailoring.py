"""Suit a model's job and a finished reply to the student."""

from core.agent.state import Job, State
from core.memory.profile import Profile
from core.messages import Reply, Status

_LEVELS = {1: "A beginner: use very simple words.", 3: "Advanced: skip the obvious."}
_DETAILS = {"brief": "Wants few steps.", "full": "Wants small steps, each with its reason."}


def suited(job: Job, profile: Profile) -> Job:
    """Tell a model what the student has asked for in their settings."""
    wishes = (_LEVELS.get(profile.level or 0), _DETAILS.get(profile.detail))
    return job.but(
        language=profile.language or job.language,
        learner=job.learner or " ".join(filter(None, wishes)),
    )


def tailored(reply: Reply, state: State) -> Reply:
    """Give a solution the detail that suits, and add what memory has to say."""
    if state.request.event.chat.direct and reply.status in (Status.ANSWERED, Status.HINT):
        reply = reply.but(lines=(*reply.lines, *state.tips))
    return reply
