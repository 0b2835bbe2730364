"""/join and /leave: a student's own say over what a teacher sees."""

from collections.abc import Sequence

from core.classroom.commands import words
from core.classroom.records import Classroom
from core.classroom.register import live_classes, redeem
from core.classroom.roster import drop_seat, leave_seat, put_seat, seated
from core.dispatch.desk import MOST_CLASS_BUTTONS, Call
from core.messages import Reply, Status


async def join(call: Call) -> Reply:
    scene = call.scene
    kit, person, standing = scene.kit, scene.event.person, scene.standing
    if scene.event.anonymous:
        return Reply.saying(Status.DECLINED, words.JOIN_AS_YOURSELF)
    if call.argument:
        found = await redeem(kit, call.argument)
        if found is None:
            return Reply.saying(Status.ASKS, words.NO_SUCH_CODE)
        room, is_invited = found[0], found[1].teacher
    elif len(standing.here) == 1:
        room, is_invited = standing.here[0], False
    else:
        return Reply.saying(Status.ASKS, words.NEEDS_A_CODE)

    seat = standing.seats.get(room.id)
    teaches = room.id in (each.id for each in standing.teaches) or (
        seat is not None and seat.role == "co-teacher"
    )
    if is_invited and not teaches:
        await put_seat(kit, room.id, seated(seat, person, "co-teacher"))
    if is_invited or teaches:
        return Reply.saying(Status.DONE, words.you_teach(room.name))
    student = seated(seat, person, "student")
    await put_seat(kit, room.id, student.but(joined=True, visible_from=0.0))
    return Reply.saying(Status.DONE, words.joined(room))


async def leave(call: Call) -> Reply:
    scene = call.scene
    seats = scene.standing.seats
    own = (id_ for id_, seat in seats.items() if seat.studies or seat.role == "co-teacher")
    rooms = await live_classes(scene.kit, own)
    meant = _meant(call, rooms)
    if not rooms or (call.pressed and not meant):
        return Reply.saying(Status.DONE, words.IN_NO_CLASS)
    if not meant:
        return Reply.saying(Status.ASKS, words.not_in(call.argument, [r.name for r in rooms]))
    if len(meant) > 1:
        choices = tuple(
            call.button(f"leave{n}", room.name, room.id)
            for n, room in enumerate(meant[:MOST_CLASS_BUTTONS], 1)
        )
        return Reply.saying(Status.ASKS, words.WHICH_TO_LEAVE, buttons=choices)
    (room,) = meant
    if seats[room.id].studies:
        await leave_seat(scene.kit, room.id, seats[room.id])
        return Reply.saying(Status.DONE, words.left(room.name))
    await drop_seat(scene.kit, room.id, scene.event.person)
    return Reply.saying(Status.DONE, words.stopped_teaching(room.name))


def _meant(call: Call, rooms: Sequence[Classroom]) -> Sequence[Classroom]:
    if call.pressed:
        return [room for room in rooms if room.id == call.argument]
    if call.argument:
        return [room for room in rooms if room.name.casefold() == call.argument.casefold()]
    return [room for room in rooms if room in call.scene.standing.here] or rooms
