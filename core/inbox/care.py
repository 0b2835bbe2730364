"""Care at the front door. It needs no turn in the queue, no model and no room in the store."""

import asyncio
import hashlib
import logging

from core.classroom.safeguarding import caring_reply, raise_concern
from core.commands.parsing import is_for_teachers, split_command
from core.messages import MOST_CHARACTERS, Button, Event, LineKind, Reply, Status
from core.outbox.held import belongs_to
from core.records.student import namespace_of
from core.safety import wording
from core.safety.care import Worry, holds_maths
from core.safety.replies import check_in
from core.services.services import Services
from core.values.buttons import Token, owner_tag

log = logging.getLogger(__name__)

STORE_SECONDS = 3  # the longest that a child waits for the store
MOST_READ = 2 * MOST_CHARACTERS  # of a message that is too long to be taken
ADULT, TELL = "adult", "tell"  # the buttons: one shows who can help, and the other alerts them


def asks_for_an_adult(press: str | None) -> bool:
    token = Token.parse(press or "")
    return token is not None and token.action == ADULT


async def worry_in(event: Event, services: Services, heard: str = "") -> Worry:
    """Judge an event. A teacher's worksheet or correction is held only to the patterns."""
    texts = (text[:MOST_READ] for text in (split_command(event.text)[1], event.quoted, heard))
    return await services.care.worry(*texts, by_meaning=not is_for_teachers(event.text))


async def urgent_reply(event: Event, services: Services) -> Reply | None:
    """Answer a message that is surely worrying, or a press of one of the buttons."""
    token = Token.parse(event.press or "")
    if token and token.action in (ADULT, TELL) and belongs_to(event.press, event.person):
        return await _pressed(token, event, services)
    if await worry_in(event, services) is not Worry.SURE:
        return None
    reply = caring_reply(services, passed_on=await _alert(event, event.text, services))
    return await services.gate.admit(reply)


async def less_aside(event: Event, services: Services) -> Event:
    """Leave a worrying aside out of a question, so that the maths is done and it alone is kept."""
    if not holds_maths(event.text) or not await worry_in(event, services):
        return event
    maths = await services.care.maths_beside(event.text)
    return event.but(text=maths) if maths else event


async def with_care(reply: Reply, event: Event, services: Services, heard: str = "") -> Reply:
    """Add a check-in to the reply to a message that may be worrying, and a way out of a dead end.

    A dead end is any reply that declines, fails or is NOT_UNDERSTOOD, to words with no maths.
    """
    is_repeat = not reply.lines and reply.status is Status.DONE
    if event.press or is_repeat or reply.has(LineKind.CARE):
        return reply
    said = f"{split_command(event.text)[1]} {heard}"
    stuck = reply.status in (Status.DECLINED, Status.FAILED) or reply.has(LineKind.NOT_UNDERSTOOD)
    is_dead_end = (
        stuck
        and bool(reply.lines)
        and any(map(str.isalpha, said))
        and not (holds_maths(said) or reply.reading or is_for_teachers(event.text))
    )
    if not reply.has(LineKind.CHECK_IN) and await worry_in(event, services, heard):
        if is_dead_end:
            reply = Reply.saying(
                Status.ASKS, wording.IF_IT_WAS_MATHS, model_calls=reply.model_calls
            )
        reply = check_in(reply, services.help_contacts)
    if reply.has(LineKind.CHECK_IN):
        return _offering(TELL if services.operator.safeguarding else ADULT, reply, event)
    return _offering(ADULT, reply, event) if is_dead_end and not reply.notice else reply


async def _pressed(token: Token, event: Event, services: Services) -> Reply:
    contacts, are_named = services.help_contacts, bool(services.operator.safeguarding)
    if token.action == TELL and are_named:
        once = event.but(id=str(token))  # however often it is pressed
        is_told = await _alert(once, wording.ASKED_FOR_AN_ADULT, services)
        said = wording.TOLD if is_told else wording.NOT_PASSED_ON
        return Reply.saying(Status.DONE, said, contacts, private=True)
    offer = [wording.CAN_TELL] * are_named
    reply = Reply.saying(Status.DONE, wording.REACH_AN_ADULT, contacts, *offer, private=True)
    return _offering(TELL, reply, event) if are_named else reply


async def _alert(event: Event, text: str, services: Services) -> bool:
    try:
        async with asyncio.timeout(STORE_SECONDS):
            await raise_concern(services, event, text)
    except Exception as error:
        log.error("A worrying message could not be passed on: %s", type(error).__name__)
        return False
    return True


def _offering(action: str, reply: Reply, event: Event) -> Reply:
    """Add a button that is stored nowhere, so that it works in any state and never expires."""
    if event.anonymous:
        return reply
    occasion = hashlib.sha256(event.id.encode()).hexdigest()[:12]
    token = Token(owner_tag(namespace_of(event.person)), occasion, 0, action)
    label = wording.TELL_LABEL if action == TELL else wording.ADULT_LABEL
    return reply.but(buttons=(*reply.buttons, Button(action=action, label=label, token=str(token))))
