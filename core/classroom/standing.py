"""What one person is, in the chat of one event: whose student, and whose teacher."""

from dataclasses import dataclass, field

from core.classroom.classes import classes_in, live_classes
from core.classroom.records import Classroom, Seat
from core.classroom.roster import drop_seat, put_seat, seated, seats_of
from core.messages import Chat, Event, Person
from core.records.student import StudentRecords
from core.services.services import Services
from core.storage.records import DAY

LINK_SECONDS = 3600  # for which a group's link says which class a teacher means


@dataclass(frozen=True)
class Standing:
    here: tuple[Classroom, ...] = ()  # the classes that this chat is a part of, for this person
    bound: tuple[Classroom, ...] = ()  # all whose rules hold, those of this chat first
    studies: tuple[Classroom, ...] = ()  # those whose roster they are on
    teaches: tuple[Classroom, ...] = ()  # in a group, only the classes of that group or server
    seats: dict[str, Seat] = field(default_factory=dict)
    lately: tuple[Classroom, ...] = ()  # those of the group from which they followed a link here
    elsewhere: tuple[Classroom, ...] = ()  # in a group: other groups' classes that they have taught

    @property
    def nearest(self) -> tuple[Classroom, ...]:
        """The classes that a teacher may mean without naming one: this chat's, or else any."""
        own = tuple(room for room in self.here if room in self.teaches)
        return own or self.lately or self.teaches

    @property
    def learns_here(self) -> tuple[Classroom, ...]:
        return tuple(room for room in self.here if room not in self.teaches)


async def standing_of(event: Event, services: Services, records: StudentRecords) -> Standing:
    """Work it out afresh from what the platform says now, so that no permission outlasts itself."""
    seats, chat, platform = await seats_of(records), event.chat, event.person.platform
    known = await live_classes(services, seats)
    if chat.direct:
        managed = event.manages or ()
        local = [room for group in managed for room in await classes_in(services, platform, group)]
        in_reach = _distinct(*known, *local)
    else:
        managed = (chat.server or chat.id,) if event.admin else ()
        in_reach = tuple(await classes_in(services, platform, chat.server or chat.id))
    teaches = tuple(
        room
        for room in in_reach
        if _teaches(
            room, seats.get(room.id), room.site.platform == platform and room.site.group in managed
        )
    )
    studies = tuple(room for room in known if seats[room.id].studies and room not in teaches)
    by_role = [r for r in in_reach if r.site.kind == "role" and r.site.id in event.roles]
    here = () if chat.direct else _meeting_in(chat, in_reach, by_role)
    is_unclear = chat.direct and len(teaches) > 1
    visits = await services.outbox.held.came_from(event.person, LINK_SECONDS) if is_unclear else []
    lately = tuple(room for room in teaches if visits and room.site.group == visits[0].id)
    away = () if chat.direct else (r for r in known if r not in in_reach)
    elsewhere = tuple(room for room in away if seats[room.id].role != "student")
    bound = _distinct(*here, *by_role, *studies)
    standing = Standing(here, bound, studies, teaches, seats, lately, elsewhere)
    if not event.anonymous:
        await _note_managers(event, services, standing, in_reach)
    return standing


async def enrol(event: Event, services: Services, standing: Standing) -> bool:
    """Put one who asks in a class on its roster, and say whether they are new to it."""
    if event.anonymous:
        return False
    new = False
    for room in _distinct(*standing.learns_here, *standing.studies):
        seat = standing.seats.get(room.id)
        if seat is None or not seat.studies:
            await put_seat(services, room.id, seated(seat, event.person, "student"))
            new = True
        elif room in standing.here and _is_stale(seat, event.person, services.clock()):
            await put_seat(services, room.id, seat.but(person=event.person))
        elif seat.joined and _is_stale(seat, seat.person, services.clock()):
            await put_seat(services, room.id, seat)
    return new


async def groups_of(person: Person, services: Services) -> list[Chat]:
    """List the groups in which a person's standing as a teacher rests on managing them."""
    seats = await seats_of(services.records_of(person))
    managed = (id_ for id_, seat in seats.items() if seat.role == "manager" or seat.founder)
    rooms = await live_classes(services, managed)
    groups = {room.site.group: room.site.is_server for room in rooms}
    return [
        Chat(id=id_, direct=False, server=id_ if server else None) for id_, server in groups.items()
    ]


def _teaches(room: Classroom, seat: Seat | None, manages: bool) -> bool:
    """A server has many managers, so a channel's or a role's class is its founder's alone."""
    if seat and seat.role == "co-teacher":
        return True
    return manages and (room.site.kind == "group" or bool(seat and seat.founder))


def _meeting_in(
    chat: Chat, rooms: tuple[Classroom, ...], by_role: list[Classroom]
) -> tuple[Classroom, ...]:
    """A channel's class has the channel to itself."""
    own = tuple(room for room in rooms if room.site.kind == "channel" and room.site.id == chat.id)
    return own or (*by_role, *(room for room in rooms if room.site.kind == "group"))


async def _note_managers(
    event: Event, services: Services, standing: Standing, in_reach: tuple[Classroom, ...]
) -> None:
    """Keep track of who manages a class, to know where to ask about them and whom to write to."""
    for room in in_reach:
        seat = standing.seats.get(room.id)
        if room not in standing.teaches:
            demoted = seat and seat.role == "manager" and not event.chat.direct
            if demoted and room.site.kind == "group":
                await drop_seat(services, room.id, event.person)
        elif seat is None or seat.role == "student":
            await put_seat(services, room.id, seated(seat, event.person, "manager"))
        elif _is_stale(seat, seat.person, services.clock()):
            await put_seat(services, room.id, seat)


def _is_stale(seat: Seat, person: Person, now: float) -> bool:
    return seat.person != person or now - seat.seen > DAY


def _distinct(*rooms: Classroom) -> tuple[Classroom, ...]:
    return tuple({room.id: room for room in rooms}.values())
