"""Let go of classes and names that are no longer needed."""

from urllib.parse import unquote

from core.classroom.classes import CLASSES, archive, read_class
from core.classroom.roster import drop_seat, everyone
from core.services.services import Services
from core.storage.records import DAY

IDLE_DAYS = 365


async def tidy_classes(services: Services) -> None:
    """Drop those who left or fell silent, archive idle classes, and erase old archived ones."""
    now, kept = services.clock(), services.operator.retention_days * DAY
    for namespace in await services.store.namespaces(CLASSES):
        room = await read_class(services, unquote(namespace.removeprefix(CLASSES)))
        if room is None:
            continue
        is_over = room.archived is not None and now - room.archived > kept
        seats = await everyone(services, room.id)
        idle = [s for s in seats if now - s.seen > (kept if s.left else IDLE_DAYS * DAY)]
        for seat in seats if is_over else idle:
            await drop_seat(services, room.id, seat.person)
        if is_over:
            await services.store.erase(namespace)
            await services.library.forget(namespace)
        elif room.archived is None and idle and len(idle) == len(seats):
            await archive(services, room)
