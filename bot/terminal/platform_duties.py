"""What a chat platform would do around a turn, for people who are on none."""

from collections.abc import AsyncIterator

from core.messages import GUEST, Event, Person, Reply
from core.tutor import Tutor


async def vouched(event: Event, tutor: Tutor) -> Event:
    """With no platform to ask, a person manages whatever they did when last seen there."""
    if not event.chat.direct or event.person.platform == GUEST:
        return event
    return event.but(manages=tuple(group.id for group in await tutor.groups_of(event.person)))


async def letters(person: Person, tutor: Tutor) -> AsyncIterator[Reply]:
    """Give each letter that waits. One counts as read when the next is asked for."""
    while person.platform != GUEST and (claimed := await tutor.outbox.take(person)):
        yield claimed.letter.reply
        await tutor.outbox.delivered(claimed)
