"""Erase one person."""

from core.classroom import personal
from core.messages import Person
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.recent import forget_all_recent


async def erase(person: Person, services: Services, records: StudentRecords) -> None:
    """Erase their rows in classes first, so that a failure part-way can be tried again."""
    services.sharing.forget(person)
    forget_all_recent()
    await services.outbox.forget(person)
    await personal.forget(person, services)
    await records.erase()
    await services.library.forget(records.namespace)
