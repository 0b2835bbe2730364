"""/policy: when answers show, where replies go, and how much of a model each student gets."""

from core.classroom.assignments.errors import BadInput
from core.classroom.commands import words
from core.classroom.details import Changes, pieces, read_rule
from core.classroom.register import change
from core.dispatch.desk import Call
from core.messages import Reply, Status


async def policy(call: Call) -> Reply:
    room, changes = call.classroom, Changes()
    try:
        for piece in pieces(call.argument):
            changes |= read_rule(piece, room)
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))
    if changes:
        room = await change(call.scene.kit, room, **changes)
    texts = [words.rules(room)]
    if room.exam and room.exam.end > call.scene.now:
        texts.append(words.exam(room, room.exam, call.scene.now))
    if changes:
        return Reply.saying(Status.DONE, *texts)
    others = (name for name in words.POLICIES if name != room.answers)
    offered = tuple(call.button(name.replace("-", ""), name, name, once=False) for name in others)
    return Reply.saying(Status.DONE, *texts, words.HOW_TO_RULE, buttons=offered)
