"""Apply the input rules to all that the student typed."""

from core.agent.replies import say
from core.agent.state import State, Update
from core.classroom.safeguarding import caring_reply
from core.messages import Status
from core.safety.care import Worry
from core.services.services import Services
from core.text import stock_lines
from core.values.acts import Act


async def guard(state: State, services: Services) -> Update:
    texts = state.request.text, state.request.event.quoted
    # What was typed has been judged at the front door, but not what a file says.
    is_from_a_file = state.request.heard or state.request.act is Act.READ
    if is_from_a_file and await services.care.worry(*texts) is Worry.SURE:
        return care(services)
    if any(map(services.policy.is_injection, texts)):
        return say(Status.DECLINED, stock_lines.NEW_ORDERS)
    return {}


def care(services: Services) -> Update:
    return {"reply": caring_reply(services)}
