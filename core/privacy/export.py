"""All that is stored about one person, as plain JSON."""

import asyncio
import json
from datetime import UTC, datetime
from typing import Any

from core.agent.kit import Kit
from core.classroom import personal
from core.inbox.tickets import TICKET, inbox_of
from core.memory.notebook import namespace_of
from core.messages import Person


async def exported(person: Person, kit: Kit) -> str:
    """Give every record, grouped by kind. A checkpoint only repeats its problem's record."""
    stored = await kit.store.scan(namespace_of(person))
    waiting = await kit.store.scan(inbox_of(person), TICKET)
    stored |= {f"waiting/{key}": value for key, value in waiting.items()}
    heading = {
        "person": {"platform": person.platform, "id": person.id},
        "exported": datetime.fromtimestamp(kit.clock(), UTC).isoformat(timespec="seconds"),
        "in_classes": await personal.export(person, kit),
    }
    return await asyncio.to_thread(_written, heading, stored)


def _written(heading: dict[str, Any], stored: dict[str, str]) -> str:
    kinds: dict[str, dict[str, Any]] = {}
    for key, value in stored.items():
        kinds.setdefault(key.partition("/")[0], {})[key] = json.loads(value)
    return json.dumps(heading | {"records": kinds}, ensure_ascii=False, indent=1)
