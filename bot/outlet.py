"""What a chat platform must be able to do with the answer to one event."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from bot.render.pages import Page
from core.messages import Attachment, Button, Reply


class Outlet(ABC):
    """Where the answer to one event goes."""

    most_buttons: int  # on one message
    most_file_bytes: int
    secluded = False  # nobody but this person sees what is sent here
    has_deadline = False  # the platform gives up on an event that is not soon acknowledged
    can_whisper = False  # `privately` gives an outlet
    thread: str | None = None  # the thread that `threaded` opened for this outlet
    placeholder: str | None = None  # a message that shows progress until the answer replaces it

    @property
    @abstractmethod
    def address(self) -> str:
        """JSON from which the platform makes this outlet again, in any process."""

    @abstractmethod
    async def acknowledge(self) -> None:
        """Show at once that the event arrived."""

    async def keep_waiting(self) -> None:  # noqa: B027
        """Keep the acknowledgement from fading, until cancelled."""

    @abstractmethod
    async def lay_out(self, reply: Reply, *, pictures: bool) -> list[Page]:
        """Fit a reply to the platform's limits."""

    @abstractmethod
    async def post(self, page: Page, buttons: Sequence[Button]) -> str:
        """Send a new message, and give its id as `Event.reply_to` would."""

    @abstractmethod
    async def post_file(self, file: Attachment) -> str:
        """Send a file as a message of its own."""

    @abstractmethod
    async def edit(self, message_id: str, page: Page, buttons: Sequence[Button]) -> None:
        """Replace a message that was sent."""

    @abstractmethod
    async def delete(self, message_id: str) -> None:
        """Remove a message that was sent."""

    @abstractmethod
    def may_pass(self, error: Exception) -> bool:
        """Say whether the same request may work later: a flood limit, an outage, a lost line."""

    async def delete_question(self) -> None:
        """Remove the person's own message, where there is one. Raise if the bot may not."""
        raise NotImplementedError

    async def toast(self, text: str) -> bool:
        """Show a few words that leave no message behind, and say whether that was possible."""
        return False

    async def privately(self) -> "Outlet | None":
        """Give an outlet that only this person sees, if there is one."""
        return self if self.secluded else None

    async def threaded(self, title: str) -> "Outlet":
        """Give an outlet in a new thread, or this one if no thread can be opened here."""
        return self

    def instead(self) -> "Outlet | None":
        """Give another way to reach the same place, for when this one has stopped working."""
        return None

    async def close(self) -> None:
        """Take away any sign of waiting that no answer replaced."""
        if message_id := self.placeholder:
            self.placeholder = None
            await self.delete(message_id)


def utf16_length(text: str) -> int:
    """Count UTF-16 units, which is never less than either platform counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
