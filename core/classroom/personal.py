"""What the classes hold of one person, outside that person's own namespace."""

from typing import Any

from core.classroom import safeguarding
from core.classroom.classes import class_records, read_class
from core.classroom.review.verdicts import approved_for
from core.classroom.roster import drop_seat, seats_of
from core.messages import Person
from core.services.services import Services


async def export(person: Person, services: Services) -> dict[str, Any]:
    """Give it all as plain JSON values."""
    records = services.records_of(person)
    rooms = [await read_class(services, class_id) for class_id in await seats_of(records)]
    held = {
        "classes that list your id": {room.id: room.name for room in rooms if room},
        "your questions that are in a class's notes, without your name": [
            each.question for each in await approved_for(records)
        ],
        "your id is listed for the safeguarding adult": await safeguarding.is_listed(
            services, person
        ),
    }
    return {what: value for what, value in held.items() if value}


async def forget(person: Person, services: Services) -> None:
    """Erase it all. The person's own namespace is still there, and is erased next."""
    records = services.records_of(person)
    for each in await approved_for(records):
        await services.library.remove(class_records(services, each.classroom).namespace, each.note)
    for class_id in await seats_of(records):
        await drop_seat(services, class_id, person)
    await safeguarding.unlist(services, person)
