"""What is stored of a message between its acceptance and the delivery of its answer."""

from core.messages import Event, Person
from core.record import Record
from core.storage.shelf import path

INBOXES = "inbox/"
TICKET_DAYS = 1


class Ticket(Record):
    number: int  # rises with each message that is accepted
    event: Event  # without its files, which the platform still has
    address: str  # the adapter's own note of where the answer goes
    restarts: int = 0

    @property
    def namespace(self) -> str:
        return inbox_of(self.event.person)

    @property
    def key(self) -> str:
        return f"ticket/{self.number}"


def inbox_of(person: Person) -> str:
    """Name a person's inbox. It is apart from their records so that the full ones can be listed."""
    return INBOXES + path(person.platform, person.id)
