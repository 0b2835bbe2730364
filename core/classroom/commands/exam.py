"""/exam: lock a class for a window of time."""

from core.classroom.assignments.errors import BadInput
from core.classroom.commands import words
from core.classroom.register import change
from core.classroom.windows import read_window
from core.dispatch.desk import Call
from core.messages import Reply, Status

_ENDINGS = ("end", "off", "stop", "cancel", "over", "unlock")


async def exam(call: Call) -> Reply:
    room, kit, now = call.classroom, call.scene.kit, call.scene.now
    earlier = room.exam if room.exam and room.exam.end > now else None
    if call.pressed:  # the button of an old exam does not end a new one
        ends, argument = earlier is not None and call.argument == str(earlier.end), ""
    else:
        ends = call.argument.lower().strip(" .") in _ENDINGS
        argument = "" if ends else call.argument
    try:
        window = None if ends else read_window(argument, now, room.zone) if argument else earlier
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))
    if window != earlier:
        await change(kit, room, exam=window)
    if window is None:
        return Reply.saying(Status.DONE, words.not_locked(room), *[words.HOW_TO_LOCK] * (not ends))
    replaced = [words.replaces(room, earlier)] if earlier and earlier != window else []
    end = call.button("end", words.END_IT, str(window.end))
    texts = words.exam(room, window, now), *replaced, words.NOT_STOPPED
    return Reply.saying(Status.DONE, *texts, buttons=(end,))
