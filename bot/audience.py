"""Choose who sees a reply: the chat, a new thread, or its owner alone."""

from bot.delivery import Delivery, attempt
from bot.outlet import Outlet
from bot.render.text import plain_text
from core.messages import Event, LineKind, Reply, Status
from core.tutor import Tutor


async def present(event: Event, reply: Reply, outlet: Outlet, tutor: Tutor) -> list[str]:
    """Send a reply to those who may see it, or else apologise. Give the ids of its messages."""
    if not (reply.lines or reply.plot or reply.chart or reply.network or reply.files):
        return []
    with attempt("show a notice"):
        if reply.notice and await outlet.toast(plain_text(reply)):
            return []
    if _asks_for_privacy(event) and reply.status is not Status.FAILED:
        reply = reply.but(private=True)

    delivery = Delivery(outlet, patient=False)
    with attempt("send a reply"):
        shown, target = await _place(event, reply, outlet, tutor)
        delivery = Delivery(target)
        await delivery.send(shown)
        return delivery.message_ids
    if other := outlet.instead():
        if outlet.secluded:
            reply = reply.but(private=True)
        return await present(event, reply, other, tutor)
    await delivery.apologise()
    return delivery.message_ids


def _asks_for_privacy(event: Event) -> bool:
    command = Tutor.command_in(event.text)
    return Tutor.is_opener(event.press) or bool(command and command.private and command.handler)


async def _place(event: Event, reply: Reply, outlet: Outlet, tutor: Tutor) -> tuple[Reply, Outlet]:
    if reply.private or reply.notice:
        if private := await outlet.privately():
            return reply, private
        if reply.notice:
            return reply, outlet
        if reply.has(LineKind.CARE) and not event.anonymous:
            # Where to get help must not wait on a press, so it goes to the direct chat as well.
            await tutor.outbox.send(event.person, reply, once=event.id)
        return await tutor.hold(event, reply), outlet
    if reply.in_thread and not (outlet.secluded or event.chat.thread):
        with attempt("open a thread"):
            outlet = await outlet.threaded(f"{event.person.name or 'A student'}'s question")
            if outlet.thread and reply.problem:
                thread = event.chat.but(thread=outlet.thread)
                await tutor.carry_over(event.person, thread, reply.problem, event.chat)
    return reply, outlet
