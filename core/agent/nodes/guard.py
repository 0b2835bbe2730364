"""Apply the input rules to all that the student typed."""

from core.agent.replies import say
from core.agent.state import State, Update
from core.messages import Status
from core.services.services import Services
from core.text import class_wording, stock_lines


async def guard(state: State, services: Services) -> Update:
    concerns = [
        services.policy.concern(text) for text in (state.request.text, state.request.event.quoted)
    ]
    if "distress" in concerns:
        return care(services)
    if "injection" in concerns:
        return say(Status.DECLINED, stock_lines.NEW_ORDERS)
    return {}


def care(services: Services) -> Update:
    """Answer a student who may be at risk. The reply repeats nothing that they said."""
    told = [class_wording.PASSED_ON] if services.operator.safeguarding else []
    return say(Status.DONE, stock_lines.CARE, *told, services.help_contacts, private=True)
