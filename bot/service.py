"""What a chat platform must be able to do apart from any one update."""

from collections.abc import Sequence
from typing import Protocol

from bot.outlet import Outlet
from core.messages import Chat, Event, Person


class Service(Protocol):
    name: str  # as in `Person.platform`

    def outlet(self, address: str) -> Outlet:
        """Make an outlet again from its address."""

    async def direct(self, person: Person) -> tuple[Chat, Outlet]:
        """Give the direct chat with a person. Sending may still fail, if they have closed it."""

    def group(self, chat: Chat) -> Outlet:
        """Give a way to post in a group or a channel, unasked."""

    def may_pass(self, error: Exception) -> bool:
        """Say whether the same request may work later."""

    async def download(self, source: str) -> bytes:
        """Fetch a file that is still on the platform."""

    async def is_member(self, person: Person, place: str) -> bool:
        """Say whether a person is in a server or a group. Raise if the platform cannot say."""

    async def vouch(self, event: Event, groups: Sequence[Chat]) -> Event:
        """Say on an event what its person manages: its own chat, or which of some groups."""
