"""What the classes hold of one person, outside that person's own namespace."""

from typing import Any

from core.agent.kit import Kit
from core.messages import Person


async def export(person: Person, kit: Kit) -> dict[str, Any]:
    """Give it all as plain JSON values."""
    return {}


async def forget(person: Person, kit: Kit) -> None:
    """Erase it all. The person's own namespace is still there, and is erased next."""
