"""/policy: when answers show, where replies go, and how much of a model each student gets."""

from core.classroom.assignments.errors import BadInput
from core.classroom.classes import change
from core.classroom.details import Changes, pieces, read_rule
from core.commands import wording
from core.commands.running import CommandCall
from core.messages import Reply, Status


async def policy(call: CommandCall) -> Reply:
    room, changes = call.classroom, Changes()
    try:
        for piece in pieces(call.argument):
            changes |= read_rule(piece, room)
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))
    if changes:
        room = await change(call.context.services, room, **changes)
    texts = [wording.rules(room)]
    if room.exam and room.exam.end > call.context.now:
        texts.append(wording.exam(room, room.exam, call.context.now))
    if changes:
        return Reply.saying(Status.DONE, *texts)
    others = (name for name in wording.POLICIES if name != room.answers)
    offered = tuple(call.button(name.replace("-", ""), name, name, once=False) for name in others)
    return Reply.saying(Status.DONE, *texts, wording.HOW_TO_RULE, buttons=offered)
