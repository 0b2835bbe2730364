"""What is stored of a message between its acceptance and the delivery of its answer."""

from core.messages import Event, Person
from core.storage.records import path
from core.values.record import Record

INBOXES = "inbox/"
TICKET_DAYS = 1

# The keys of an inbox. Each is followed by the ticket's number.
TICKET = "ticket/"
JOB = "job/"  # the event with its files, on its way to a worker
ANSWER = "answer/"  # the reply, on its way back


class Ticket(Record):
    number: int  # nanoseconds since the epoch at acceptance, and so the order
    event: Event  # without its files, which the platform still has
    address: str  # the adapter's own note of where the answer goes
    restarts: int = 0  # while it was first in line

    @property
    def inbox(self) -> str:
        return inbox_of(self.event.person)


def inbox_of(person: Person) -> str:
    """Name a person's inbox. It is apart from their records so that the full ones can be listed."""
    return INBOXES + path(person.platform, person.id)
