"""/join and /leave: a student's own say over what a teacher sees."""

from collections.abc import Sequence

from core.classroom.classes import live_classes, redeem
from core.classroom.records import Classroom
from core.classroom.roster import drop_seat, leave_seat, put_seat, seated
from core.commands import wording
from core.commands.running import MOST_CLASS_BUTTONS, CommandCall
from core.messages import Reply, Status


async def join(call: CommandCall) -> Reply:
    context = call.context
    services, person, standing = context.services, context.event.person, context.standing
    if context.event.anonymous:
        return Reply.saying(Status.DECLINED, wording.JOIN_AS_YOURSELF)
    if call.argument:
        found = await redeem(services, call.argument)
        if found is None:
            return Reply.saying(Status.ASKS, wording.NO_SUCH_CODE)
        room, is_invited = found[0], found[1].teacher
    elif len(standing.here) == 1:
        room, is_invited = standing.here[0], False
    else:
        return Reply.saying(Status.ASKS, wording.NEEDS_A_CODE)

    seat = standing.seats.get(room.id)
    teaches = room.id in (each.id for each in standing.teaches) or (
        seat is not None and seat.role == "co-teacher"
    )
    if is_invited and not teaches:
        await put_seat(services, room.id, seated(seat, person, "co-teacher"))
    if is_invited or teaches:
        return Reply.saying(Status.DONE, wording.you_teach(room.name))
    student = seated(seat, person, "student")
    await put_seat(services, room.id, student.but(joined=True, visible_from=0.0))
    return Reply.saying(Status.DONE, wording.joined(room))


async def leave(call: CommandCall) -> Reply:
    context = call.context
    seats = context.standing.seats
    own = (id_ for id_, seat in seats.items() if seat.studies or seat.role == "co-teacher")
    rooms = await live_classes(context.services, own)
    meant = _meant(call, rooms)
    if not rooms or (call.pressed and not meant):
        return Reply.saying(Status.DONE, wording.IN_NO_CLASS)
    if not meant:
        return Reply.saying(Status.ASKS, wording.not_in(call.argument, [r.name for r in rooms]))
    if len(meant) > 1:
        choices = tuple(
            call.button(f"leave{n}", room.name, room.id)
            for n, room in enumerate(meant[:MOST_CLASS_BUTTONS], 1)
        )
        return Reply.saying(Status.ASKS, wording.WHICH_TO_LEAVE, buttons=choices)
    (room,) = meant
    if seats[room.id].studies:
        await leave_seat(context.services, room.id, seats[room.id])
        return Reply.saying(Status.DONE, wording.left(room.name))
    await drop_seat(context.services, room.id, context.event.person)
    return Reply.saying(Status.DONE, wording.stopped_teaching(room.name))


def _meant(call: CommandCall, rooms: Sequence[Classroom]) -> Sequence[Classroom]:
    if call.pressed:
        return [room for room in rooms if room.id == call.argument]
    if call.argument:
        return [room for room in rooms if room.name.casefold() == call.argument.casefold()]
    return [room for room in rooms if room in call.context.standing.here] or rooms
