"""Delete the episodes that have faded, and all work that is older than the retention setting."""

from pydantic import AliasChoices, Field

from core.memory.embedding import UNEMBEDDED, VECTORS
from core.memory.episodes import EPISODES, RECALLS, Past, read_past
from core.memory.evidence import EVIDENCE
from core.memory.slips import SLIPS
from core.records.student import STUDENTS, StudentRecords
from core.services.services import Services
from core.storage.records import DAY
from core.storage.store import Store
from core.values.record import Record

FADED = 0.05
SAFE_DAYS = 30
PROBLEMS = "problem/"
_DATED = (PROBLEMS, "attempt/", EVIDENCE, SLIPS, RECALLS)


class _Dated(Record):
    at: float = Field(validation_alias=AliasChoices("at", "updated"))


async def prune(services: Services) -> int:
    return await prune_store(services.store, services.clock(), services.operator.retention_days)


async def prune_store(store: Store, now: float, retention_days: int) -> int:
    """Prune every student, and count the episodes that went."""
    count = 0
    for namespace in await store.namespaces(STUDENTS):
        count += await _prune(StudentRecords(store, namespace, lambda: now, retention_days), now)
    await store.purge()
    await store.scrub()
    return count


def _is_spent(past: Past, problem: str, retention_days: int) -> bool:
    days = (past.now - past.episodes[problem].at) / DAY
    return days > retention_days or (days > SAFE_DAYS and past.strength(problem) < FADED)


async def _prune(records: StudentRecords, now: float) -> int:
    # A row expires by the setting that it was written under, which may since have been lowered.
    for prefix in _DATED:
        for name, row in (await records.read_all(prefix, _Dated)).items():
            if row.at and now - row.at > records.work_days * DAY:
                records.remove(prefix + name)
    past = await read_past(records, now)
    spent = [name for name in past.episodes if _is_spent(past, name, records.work_days)]
    for name in spent:
        for prefix in (EPISODES, VECTORS, UNEMBEDDED):
            records.remove(prefix + name)
        problem = await records.problem(name)
        if problem and not problem.assignment:  # a teacher's record lasts the whole period
            records.remove(PROBLEMS + name)
    await records.save()
    return len(spent)
