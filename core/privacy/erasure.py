"""Erase one person."""

from core.agent.kit import Kit
from core.classroom import personal
from core.memory.notebook import Notebook
from core.messages import Person


async def erase(person: Person, kit: Kit, notebook: Notebook) -> None:
    """Erase their rows in classes first, so that a failure part-way can be tried again."""
    await kit.post.forget(person)
    await personal.forget(person, kit)
    await notebook.erase()
    await kit.library.forget(notebook.namespace)
