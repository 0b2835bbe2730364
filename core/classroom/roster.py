"""Who is in a class. The class keeps only ids: all else is in each person's own namespace."""

from collections.abc import Iterable

from core.agent.kit import Kit
from core.classroom.records import Classroom, Role, Seat
from core.classroom.register import class_shelf, live_classes
from core.memory.notebook import Notebook
from core.messages import Person
from core.storage.shelf import path

_SEATS = "seat/"
_PEOPLE = "person/"


async def seats_of(notebook: Notebook) -> dict[str, Seat]:
    """Give a person's seats, by the id of the class."""
    return await notebook.read_all(_SEATS, Seat)


async def studied_by(kit: Kit, notebook: Notebook) -> list[Classroom]:
    """List the classes in which a person is now a student."""
    seats = await seats_of(notebook)
    return await live_classes(kit, (id_ for id_, seat in seats.items() if seat.studies))


async def seat_in(kit: Kit, class_id: str, person: Person) -> Seat | None:
    return await kit.notebook(person).read(_SEATS + class_id, Seat)


async def everyone(kit: Kit, class_id: str) -> list[Seat]:
    """List the students and the teachers of a class, by name."""
    people = await class_shelf(kit, class_id).read_all(_PEOPLE, Person)
    seats = [await seat_in(kit, class_id, person) for person in people.values()]
    return sorted(filter(None, seats), key=lambda seat: name_of(seat.person).casefold())


async def roster(kit: Kit, class_id: str) -> list[Seat]:
    """List the students. Of one who has `left`, a teacher may see the name and no more."""
    return [seat for seat in await everyone(kit, class_id) if seat.role == "student"]


async def teachers(kit: Kit, class_id: str) -> list[Seat]:
    return [seat for seat in await everyone(kit, class_id) if seat.role != "student"]


def seated(earlier: Seat | None, person: Person, role: Role) -> Seat:
    """Give a person a role, keeping what a seat that they had before must not lose."""
    return (earlier or Seat(person=person)).but(person=person, role=role, joined=False, left=False)


async def put_seat(kit: Kit, class_id: str, seat: Seat) -> None:
    """Store a seat now. It goes first, since erasure finds the class's row by it."""
    notebook, shelf = kit.notebook(seat.person), class_shelf(kit, class_id)
    notebook.put(_SEATS + class_id, seat.but(seen=kit.clock()), None)
    await notebook.save()
    shelf.put(_row(seat.person), seat.person.but(name=""), None)
    await shelf.save()


async def drop_seat(kit: Kit, class_id: str, person: Person) -> None:
    notebook, shelf = kit.notebook(person), class_shelf(kit, class_id)
    shelf.remove(_row(person))
    await shelf.save()
    notebook.remove(_SEATS + class_id)
    await notebook.save()


async def leave_seat(kit: Kit, class_id: str, seat: Seat) -> None:
    """End a student's place. Work that only /join had shown does not come back without it."""
    hidden_before = kit.clock() if seat.joined else seat.visible_from
    await put_seat(kit, class_id, seat.but(left=True, joined=False, visible_from=hidden_before))


def name_of(person: Person) -> str:
    return person.name or person.id


def is_among(person: Person, people: Iterable[Person]) -> bool:
    """Compare by platform and id, since a name can change and can be copied."""
    return any(_row(other) == _row(person) for other in people)


def _row(person: Person) -> str:
    return _PEOPLE + path(person.platform, person.id)
