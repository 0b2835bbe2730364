"""What a student's classes make of a turn before it runs: a place on the roster, or a lock."""

from core.agent.state import Turn
from core.classroom.standing import enrol
from core.commands.context import Decision, EventContext
from core.messages import Reply, Status
from core.safety.care import Worry
from core.safety.replies import check_in
from core.text import class_wording
from core.values.acts import Act

_NOT_MATHS = (Act.HELP, Act.GREET, Act.THANK, Act.HELPFUL)


async def under_rules(context: EventContext, decision: Decision) -> Decision:
    """Enrol one who asks in a class. In an exam the graph is not run, so no button is spent."""
    if isinstance(decision, Reply):
        return decision.but(private=decision.private or context.rules.replies == "private")
    request, event = decision.request, context.event
    texts, services = (request.text, event.quoted), context.services
    worry = await services.care.worry(*texts) if event.attachments else Worry.NONE
    is_concern = worry is Worry.SURE or any(map(services.policy.is_injection, texts))
    if request.act in _NOT_MATHS or is_concern:  # the guard answers a concern, exam or no exam
        return decision
    is_new = await enrol(event, context.services, context.standing)
    if context.rules.answers == "locked":
        said = [
            class_wording.exam_lock(context.rules.locked_until),
            *[class_wording.WELCOME] * is_new,
        ]
        private = request.private or context.rules.replies == "private"
        lock = Reply.saying(Status.DECLINED, *said, notice=bool(event.press), private=private)
        return check_in(lock, services.help_contacts) if worry else lock
    rules = request.rules.but(newcomer=is_new)
    return Turn(request=request.but(rules=rules), problem=decision.problem)
