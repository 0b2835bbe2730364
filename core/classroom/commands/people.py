"""The parts of /setup that add a co-teacher, or take someone out of a class."""

from collections.abc import Sequence

from core.classroom.assignments.errors import BadInput
from core.classroom.commands import words
from core.classroom.records import Seat
from core.classroom.register import invite
from core.classroom.roster import drop_seat, everyone, is_among, leave_seat, name_of, put_seat
from core.dispatch.desk import Call
from core.messages import Person, Reply, Status


async def add_teachers(call: Call, people: Sequence[Person]) -> list[str]:
    others = [one for one in people if not is_among(one, [call.scene.event.person])]
    if others:
        _require_a_manager(call)
    for one in others:
        await put_seat(call.scene.kit, call.classroom.id, Seat(person=one, role="co-teacher"))
    return [words.now_teaches(name_of(one), call.classroom.name) for one in others]


async def add_or_invite(call: Call) -> Reply:
    """Add those who are mentioned. A code serves where a platform gives no id for a name."""
    if added := await add_teachers(call, call.scene.event.mentions):
        return Reply.saying(Status.DONE, *added)
    _require_a_manager(call)
    code = await invite(call.scene.kit, call.classroom)
    return Reply.saying(Status.DONE, words.invitation(call.classroom.name, code))


async def remove(call: Call, typed: str) -> Reply:
    kit, room, mentions = call.scene.kit, call.classroom, call.scene.event.mentions
    if not (typed or mentions):
        raise BadInput(words.WHO_TO_REMOVE)
    seats = [seat for seat in await everyone(kit, room.id) if not seat.left]
    wanted = typed.strip("@() ").casefold()
    found = [
        seat
        for seat in seats
        if (wanted in (name_of(seat.person).casefold(), seat.person.id.casefold()))
        or (not wanted and is_among(seat.person, mentions))
    ]
    if not found:
        raise BadInput(words.nobody_called(typed or name_of(mentions[0])))
    if len(found) > 1:
        raise BadInput(words.several_called([f"{s.person.name} ({s.person.id})" for s in found]))
    (seat,) = found
    if seat.role == "manager":
        raise BadInput(words.STAYS_A_TEACHER)
    if seat.role == "student":
        await leave_seat(kit, room.id, seat)
    else:
        _require_a_manager(call)
        await drop_seat(kit, room.id, seat.person)
    return Reply.saying(Status.DONE, words.removed(name_of(seat.person), room.name))


def _require_a_manager(call: Call) -> None:
    event, group = call.scene.event, call.classroom.site.group
    if not (group in (event.manages or ()) if event.chat.direct else event.admin):
        raise BadInput(words.MANAGERS_ONLY)
