"""Apply the input rules to all that the student typed."""

from core import wording
from core.agent.kit import Kit
from core.agent.replies import say
from core.agent.state import State, Update
from core.classroom import words
from core.messages import Status


async def guard(state: State, kit: Kit) -> Update:
    concerns = [
        kit.policy.concern(text) for text in (state.request.text, state.request.event.quoted)
    ]
    if "distress" in concerns:
        return care(kit)
    if "injection" in concerns:
        return say(Status.DECLINED, wording.NEW_ORDERS)
    return {}


def care(kit: Kit) -> Update:
    """Answer a student who may be at risk. The reply repeats nothing that they said."""
    told = [words.PASSED_ON] if kit.terms.safeguarding else []
    return say(Status.DONE, wording.CARE, *told, kit.help_contacts, private=True)
