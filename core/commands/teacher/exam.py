"""/exam: lock a class for a window of time."""

from core.classroom.assignments.errors import BadInput
from core.classroom.classes import change
from core.classroom.windows import read_window
from core.commands import wording
from core.commands.running import CommandCall
from core.messages import Reply, Status

_ENDINGS = ("end", "off", "stop", "cancel", "over", "unlock")


async def exam(call: CommandCall) -> Reply:
    room, services, now = call.classroom, call.context.services, call.context.now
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
        await change(services, room, exam=window)
    if window is None:
        return Reply.saying(
            Status.DONE, wording.not_locked(room), *[wording.HOW_TO_LOCK] * (not ends)
        )
    replaced = [wording.replaces(room, earlier)] if earlier and earlier != window else []
    end = call.button("end", wording.END_IT, str(window.end))
    texts = wording.exam(room, window, now), *replaced, wording.NOT_STOPPED
    return Reply.saying(Status.DONE, *texts, buttons=(end,))
