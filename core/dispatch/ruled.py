"""What a student's classes make of a turn before it runs: a place on the roster, or a lock."""

from core.acts import Act
from core.agent.state import Turn
from core.classroom import words
from core.classroom.standing import enrol
from core.dispatch.scene import Decision, Scene
from core.messages import Reply, Status

_NOT_MATHS = (Act.HELP, Act.GREET, Act.THANK, Act.HELPFUL)


async def under_rules(scene: Scene, decision: Decision) -> Decision:
    """Enrol one who asks in a class. In an exam the graph is not run, so no button is spent."""
    if isinstance(decision, Reply):
        return decision.but(private=decision.private or scene.rules.replies == "private")
    request, event = decision.request, scene.event
    is_concern = any(map(scene.kit.policy.concern, (request.text, event.quoted)))
    if request.act in _NOT_MATHS or is_concern:  # the guard answers a concern, exam or no exam
        return decision
    is_new = await enrol(event, scene.kit, scene.standing)
    if scene.rules.answers == "locked":
        texts = [words.exam_lock(scene.rules.locked_until), *[words.WELCOME] * is_new]
        private = request.private or scene.rules.replies == "private"
        return Reply.saying(Status.DECLINED, *texts, notice=bool(event.press), private=private)
    rules = request.rules.but(newcomer=is_new)
    return Turn(request=request.but(rules=rules), problem=decision.problem)
