"""The parts of /setup that add a co-teacher, or take someone out of a class."""

from collections.abc import Sequence

from core.classroom.assignments.errors import BadInput
from core.classroom.classes import invite
from core.classroom.records import Seat
from core.classroom.roster import drop_seat, everyone, is_among, leave_seat, name_of, put_seat
from core.commands import wording
from core.commands.running import CommandCall
from core.messages import Person, Reply, Status


async def add_teachers(call: CommandCall, people: Sequence[Person]) -> list[str]:
    others = [one for one in people if not is_among(one, [call.context.event.person])]
    if others:
        _require_a_manager(call)
    for one in others:
        await put_seat(
            call.context.services, call.classroom.id, Seat(person=one, role="co-teacher")
        )
    return [wording.now_teaches(name_of(one), call.classroom.name) for one in others]


async def add_or_invite(call: CommandCall) -> Reply:
    """Add those who are mentioned. A code serves where a platform gives no id for a name."""
    if added := await add_teachers(call, call.context.event.mentions):
        return Reply.saying(Status.DONE, *added)
    _require_a_manager(call)
    code = await invite(call.context.services, call.classroom)
    return Reply.saying(Status.DONE, wording.invitation(call.classroom.name, code))


async def remove(call: CommandCall, typed: str) -> Reply:
    services, room, mentions = call.context.services, call.classroom, call.context.event.mentions
    if not (typed or mentions):
        raise BadInput(wording.WHO_TO_REMOVE)
    seats = [seat for seat in await everyone(services, room.id) if not seat.left]
    wanted = typed.strip("@() ").casefold()
    found = [
        seat
        for seat in seats
        if wanted in map(str.casefold, (seat.name, name_of(seat.person), seat.person.id))
        or (not wanted and is_among(seat.person, mentions))
    ]
    if not found:
        raise BadInput(wording.nobody_called(typed or name_of(mentions[0])))
    if len(found) > 1:
        raise BadInput(wording.several_called([f"{s.person.name} ({s.person.id})" for s in found]))
    (seat,) = found
    if seat.role == "manager":
        raise BadInput(wording.STAYS_A_TEACHER)
    if seat.role == "student":
        await leave_seat(services, room.id, seat)
    else:
        _require_a_manager(call)
        await drop_seat(services, room.id, seat.person)
    return Reply.saying(Status.DONE, wording.removed(name_of(seat.person), room.name))


def _require_a_manager(call: CommandCall) -> None:
    event, group = call.context.event, call.classroom.site.group
    if not (group in (event.manages or ()) if event.chat.direct else event.admin):
        raise BadInput(wording.MANAGERS_ONLY)
