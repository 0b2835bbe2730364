"""Bring what is known of the student to bear on a new problem."""

from core.agent.kit import Kit
from core.agent.state import State, Update


async def recall(state: State, kit: Kit) -> Update:
    return {}
