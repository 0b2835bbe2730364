"""Who is in a class. The class keeps only ids: all else is in each person's own namespace."""

from collections.abc import Iterable

from core.classroom.classes import class_records, live_classes, read_class
from core.classroom.records import Absence, Classroom, Role, Seat
from core.messages import Person
from core.records.student import StudentRecords
from core.services.services import Services
from core.storage.records import DAY, path

MOST_ABSENCES = 10
_SEATS = "seat/"
_PEOPLE = "person/"


async def seats_of(records: StudentRecords) -> dict[str, Seat]:
    """Give a person's seats, by the id of the class."""
    return await records.read_all(_SEATS, Seat)


async def studied_by(services: Services, records: StudentRecords) -> list[Classroom]:
    """List the classes in which a person is now a student."""
    seats = await seats_of(records)
    return await live_classes(services, (id_ for id_, seat in seats.items() if seat.studies))


async def seat_in(services: Services, class_id: str, person: Person) -> Seat | None:
    return await services.records_of(person).read(_SEATS + class_id, Seat)


async def everyone(services: Services, class_id: str) -> list[Seat]:
    """List the students and the teachers of a class, by name."""
    people = await class_records(services, class_id).read_all(_PEOPLE, Person)
    seats = [await seat_in(services, class_id, person) for person in people.values()]
    return sorted(filter(None, seats), key=lambda seat: seat.name.casefold())


async def roster(services: Services, class_id: str) -> list[Seat]:
    """List the students. Of one who has `left`, a teacher may see the name and no more."""
    return [seat for seat in await everyone(services, class_id) if seat.role == "student"]


async def teachers(services: Services, class_id: str) -> list[Seat]:
    return [seat for seat in await everyone(services, class_id) if seat.role != "student"]


def seated(earlier: Seat | None, person: Person, role: Role) -> Seat:
    """Give a person a role, keeping what a seat that they had before must not lose."""
    return (earlier or Seat(person=person)).but(person=person, role=role, joined=False, left=False)


async def put_seat(services: Services, class_id: str, seat: Seat) -> None:
    """Store a seat now. It goes first, since erasure finds the class's row by it."""
    records, shared = services.records_of(seat.person), class_records(services, class_id)
    seat = await _with_absence(services, class_id, seat)
    seat = seat if seat.seen else seat.but(since=services.clock())
    records.put(_SEATS + class_id, seat.but(seen=services.clock()), None)
    await records.save()
    shared.put(_row(seat.person), seat.person.but(name=""), None)
    await shared.save()


async def drop_seat(services: Services, class_id: str, person: Person) -> None:
    records, shared = services.records_of(person), class_records(services, class_id)
    shared.remove(_row(person))
    await shared.save()
    records.remove(_SEATS + class_id)
    await records.save()


async def leave_seat(services: Services, class_id: str, seat: Seat) -> None:
    """End a student's place. Work that only /join had shown does not come back without it."""
    hidden_before = services.clock() if seat.joined else seat.visible_from
    await put_seat(
        services, class_id, seat.but(left=True, joined=False, visible_from=hidden_before)
    )


async def _with_absence(services: Services, class_id: str, seat: Seat) -> Seat:
    """Begin an absence for one who has just left, or end it for one who is back."""
    now, is_away = services.clock(), bool(seat.away) and seat.away[-1].end is None
    if seat.left == is_away:
        return seat
    *earlier, latest = seat.away if is_away else (*seat.away, Absence(start=now))
    room = await read_class(services, class_id)
    exam = room.exam if room else None
    in_exam = latest.in_exam or bool(exam and exam.start <= now and latest.start < exam.end)
    latest = latest.but(end=now if is_away else None, in_exam=in_exam)
    if len(earlier) >= MOST_ABSENCES:  # two become one, so that many more cannot hide any
        first, second, *rest = earlier
        earlier = [second.but(start=first.start, in_exam=first.in_exam or second.in_exam), *rest]
    oldest = now - services.operator.retention_days * DAY
    return seat.but(away=(*(each for each in earlier if (each.end or now) > oldest), latest))


def name_of(person: Person) -> str:
    return person.name or person.id


def is_among(person: Person, people: Iterable[Person]) -> bool:
    """Compare by platform and id, since a name can change and can be copied."""
    return any(_row(other) == _row(person) for other in people)


def _row(person: Person) -> str:
    return _PEOPLE + path(person.platform, person.id)
