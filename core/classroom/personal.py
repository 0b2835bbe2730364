"""What the classes hold of one person, outside that person's own namespace."""

from typing import Any

from core.agent.kit import Kit
from core.classroom import safeguarding
from core.classroom.register import class_shelf, read_class
from core.classroom.review.verdicts import approved_for
from core.classroom.roster import drop_seat, seats_of
from core.messages import Person


async def export(person: Person, kit: Kit) -> dict[str, Any]:
    """Give it all as plain JSON values."""
    notebook = kit.notebook(person)
    rooms = [await read_class(kit, class_id) for class_id in await seats_of(notebook)]
    held = {
        "classes that list your id": {room.id: room.name for room in rooms if room},
        "your questions that are in a class's notes, without your name": [
            each.question for each in await approved_for(notebook)
        ],
        "your id is listed for the safeguarding adult": await safeguarding.is_listed(kit, person),
    }
    return {what: value for what, value in held.items() if value}


async def forget(person: Person, kit: Kit) -> None:
    """Erase it all. The person's own namespace is still there, and is erased next."""
    notebook = kit.notebook(person)
    for each in await approved_for(notebook):
        await kit.library.remove(class_shelf(kit, each.classroom).namespace, each.note)
    for class_id in await seats_of(notebook):
        await drop_seat(kit, class_id, person)
    await safeguarding.unlist(kit, person)
