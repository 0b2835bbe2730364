"""/privacy, /export and /forget."""

import gzip
from asyncio import to_thread

from core.commands.running import CommandCall
from core.commands.student.withholding import withhold
from core.messages import Attachment, Reply, Status
from core.privacy import wording
from core.privacy.erasure import erase
from core.privacy.export import exported, records_of

MOST_PLAIN_BYTES = 8_000_000  # under what either platform lets a bot send


async def privacy(call: CommandCall) -> Reply:
    return Reply.saying(Status.DONE, *wording.statement(call.context.services.operator))


async def export(call: CommandCall) -> Reply:
    person, services = call.context.event.person, call.context.services
    records, in_part = await withhold(call.context, await records_of(person, services))
    data = (await exported(person, services, records)).encode()
    name, kind = "my-data.json", "application/json"
    if len(data) > MOST_PLAIN_BYTES:
        data, name, kind = await to_thread(gzip.compress, data), f"{name}.gz", "application/gzip"
    file = Attachment(name=name, media_type=kind, size=len(data), data=data)
    says = wording.EXPORTED_IN_PART if in_part else wording.EXPORTED
    return Reply.saying(Status.DONE, says, files=(file,))


async def forget(call: CommandCall) -> Reply:
    context = call.context
    if call.pressed == "confirm":
        await erase(context.event.person, context.services, context.records)
        await context.services.store.scrub()
        return Reply.saying(Status.DONE, wording.ERASED)
    if call.pressed == "cancel":
        context.records.put_button(call.argument, "spent")
        return Reply.saying(Status.DONE, wording.KEPT)
    confirm = call.button("confirm", wording.CONFIRM)
    buttons = confirm, call.button("cancel", wording.CANCEL, confirm.token)
    return Reply.saying(Status.ASKS, wording.SURE, buttons=buttons)
