"""Let go of classes and names that are no longer needed."""

from urllib.parse import unquote

from core.agent.kit import Kit
from core.classroom.register import CLASSES, archive, read_class
from core.classroom.roster import drop_seat, everyone
from core.storage.shelf import DAY

IDLE_DAYS = 365


async def tidy_classes(kit: Kit) -> None:
    """Drop those who left or fell silent, archive idle classes, and erase old archived ones."""
    now, kept = kit.clock(), kit.terms.retention_days * DAY
    for namespace in await kit.store.namespaces(CLASSES):
        room = await read_class(kit, unquote(namespace.removeprefix(CLASSES)))
        if room is None:
            continue
        is_over = room.archived is not None and now - room.archived > kept
        seats = await everyone(kit, room.id)
        idle = [s for s in seats if now - s.seen > (kept if s.left else IDLE_DAYS * DAY)]
        for seat in seats if is_over else idle:
            await drop_seat(kit, room.id, seat.person)
        if is_over:
            await kit.store.erase(namespace)
            await kit.library.forget(namespace)
        elif room.archived is None and idle and len(idle) == len(seats):
            await archive(kit, room)
