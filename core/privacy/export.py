"""All that is stored about one person, as plain JSON."""

import asyncio
import json
from datetime import UTC, datetime
from typing import Any

from core.classroom import personal
from core.messages import Person
from core.records.problems import Problem
from core.records.student import namespace_of
from core.records.tickets import TICKET, inbox_of
from core.services.services import Services


async def records_of(person: Person, services: Services) -> dict[str, Any]:
    """Give every record by its key. A checkpoint holds only where its problem has paused."""
    stored = await services.store.scan(namespace_of(person))
    waiting = await services.store.scan(inbox_of(person), TICKET)
    stored |= {f"waiting/{key}": value for key, value in waiting.items()}
    return await asyncio.to_thread(lambda: {key: _whole(key, text) for key, text in stored.items()})


def _whole(key: str, stored: str) -> Any:
    """A problem is stored without the fields that are at their defaults."""
    if key.startswith("problem/"):
        stored = Problem.model_validate_json(stored).model_dump_json()
    return json.loads(stored)


async def exported(person: Person, services: Services, records: dict[str, Any]) -> str:
    """Write some records out, grouped by kind, with what the person's classes hold of them."""
    kinds: dict[str, dict[str, Any]] = {}
    for key, record in records.items():
        kinds.setdefault(key.partition("/")[0], {})[key] = record
    whole = {
        "person": {"platform": person.platform, "id": person.id},
        "exported": datetime.fromtimestamp(services.clock(), UTC).isoformat(timespec="seconds"),
        "in_classes": await personal.export(person, services),
        "records": kinds,
    }
    return await asyncio.to_thread(json.dumps, whole, ensure_ascii=False, indent=1)
