"""Choose who sees a reply: the chat, a new thread, or its owner alone."""

import re

from bot.delivery import Delivery, attempt
from bot.outlet import Outlet
from bot.render.text import plain_text
from bot.service import Service
from core.messages import Event, Line, LineKind, Reply, Status
from core.tutor import Tutor

DELETED = (
    "I deleted that message, because it held an answer. Next time, send it to me in a direct chat."
)
NOT_DELETED = (
    "Everyone here can read that message, and it holds an answer. I'm not allowed to delete it, so"
    " please do. Next time, send it to me in a direct chat."
)
SENT_DIRECTLY = "I've answered you in a direct chat."
ASK_DIRECTLY = "I can't answer that here just now. Please send it to me in a direct chat."

CARING = (LineKind.CARE, LineKind.CHECK_IN)


async def take_down(event: Event, outlet: Outlet, has_files: bool) -> str | None:
    """Delete a command that shows a group a key or an answer, and give the words that say so."""
    command, argument = Tutor.command_in(event.text), "".join(event.text.split(maxsplit=1)[1:])
    if outlet.secluded or outlet.can_whisper or not (command and command.secret):
        return None
    if not (re.search(command.secret, argument, re.IGNORECASE) or has_files):
        return None
    with attempt("delete a message that holds an answer"):
        await outlet.delete_question()
        return DELETED
    return NOT_DELETED


async def present(
    event: Event,
    reply: Reply,
    outlet: Outlet,
    tutor: Tutor,
    service: Service | None = None,
    words: str | None = None,
) -> list[str]:
    """Send a reply to those who may see it, or else apologise. Give the ids of its messages.

    `words` are for the whole chat, whoever sees the reply.
    """
    if not (reply.lines or reply.plot or reply.chart or reply.network or reply.files):
        return []
    with attempt("show a notice"):
        if reply.notice and await outlet.toast(plain_text(reply)):
            return []
    if reply.fleeting and not (outlet.secluded or outlet.can_whisper):
        return []
    if _asks_for_privacy(event) and reply.status is not Status.FAILED:
        reply = reply.but(private=True)

    delivery = Delivery(outlet, patient=False)
    with attempt("send a reply"):
        shown, target = await _place(event, reply, outlet, tutor, service, words)
        with attempt("suit a reply to its reader"):
            shown = await tutor.for_reader(event, shown)
        delivery = Delivery(target)
        await delivery.send(shown)
        return delivery.message_ids
    if reply.fleeting:
        return []
    if other := outlet.instead():
        if outlet.secluded:
            reply = reply.but(private=True)
        return await present(event, reply, other, tutor, service, words)
    await delivery.apologise()
    return delivery.message_ids


def _asks_for_privacy(event: Event) -> bool:
    command = Tutor.command_in(event.text)
    return Tutor.is_opener(event.press) or bool(command and command.private and command.handler)


async def _place(
    event: Event,
    reply: Reply,
    outlet: Outlet,
    tutor: Tutor,
    service: Service | None,
    words: str | None,
) -> tuple[Reply, Outlet]:
    if reply.private or reply.notice:
        if private := await outlet.privately():
            return reply, private
        if not reply.notice:
            return await _hold(event, reply, tutor, service, words), outlet
    if words:
        reply = reply.but(lines=(*reply.lines, Line(say=words)))
    if reply.in_thread and not (reply.notice or outlet.secluded or event.chat.thread):
        with attempt("open a thread"):
            outlet = await outlet.threaded(f"{event.person.name or 'A student'}'s question")
            if outlet.thread and reply.problem:
                thread = event.chat.but(thread=outlet.thread)
                await tutor.carry_over(event.person, thread, reply.problem, event.chat)
    return reply, outlet


async def _hold(
    event: Event, reply: Reply, tutor: Tutor, service: Service | None, words: str | None
) -> Reply:
    """Give what a group sees of a private reply. Care and /forget need no room in the store."""
    is_caring = any(map(reply.has, CARING)) and not event.anonymous
    if not (is_caring or reply.has(LineKind.ERASURE)):
        return await tutor.hold(event, reply, words)
    if is_caring:
        with attempt("hold a caring reply"):
            # Where to get help must not wait on a press, so it goes to the direct chat as well.
            offer = await tutor.hold(event.but(text=""), reply, words)
            await tutor.outbox.send(event.person, reply, once=event.id)
            return offer
    with attempt("answer in a direct chat"):
        if service:
            await Delivery((await service.direct(event.person))[1], patient=False).send(reply)
            return Reply.saying(Status.DONE, SENT_DIRECTLY)
    return Reply.saying(Status.DONE, ASK_DIRECTLY)
