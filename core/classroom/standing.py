"""Which classes an event falls under."""

from core.agent.kit import Kit
from core.classroom.rules import Rules
from core.memory.notebook import Notebook
from core.messages import Chat, Event, Person


async def rules_for(event: Event, kit: Kit, notebook: Notebook) -> Rules:
    """Find the rules that hold for this person in this chat, now."""
    return Rules()


async def groups_of(person: Person, kit: Kit) -> list[Chat]:
    """List the groups in which a person's standing as a teacher rests on managing them."""
    return []
