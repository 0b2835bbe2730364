"""What a class keeps of a turn."""

from core.agent.kit import Kit
from core.agent.state import State
from core.memory.notebook import Notebook


async def note_turn(state: State, kit: Kit, notebook: Notebook) -> None:
    """Note a turn for its classes, before the student's notebook is saved."""
