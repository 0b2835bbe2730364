"""/privacy, /export and /forget."""

import gzip
from asyncio import to_thread

from core.dispatch.desk import Call
from core.messages import Attachment, Reply, Status
from core.privacy import wording
from core.privacy.erasure import erase
from core.privacy.export import exported, records_of
from core.privacy.withholding import withhold

MOST_PLAIN_BYTES = 8_000_000  # under what either platform lets a bot send


async def privacy(call: Call) -> Reply:
    return Reply.saying(Status.DONE, *wording.statement(call.scene.kit.terms))


async def export(call: Call) -> Reply:
    person, kit = call.scene.event.person, call.scene.kit
    records, in_part = await withhold(call.scene, await records_of(person, kit))
    data = (await exported(person, kit, records)).encode()
    name, kind = "my-data.json", "application/json"
    if len(data) > MOST_PLAIN_BYTES:
        data, name, kind = await to_thread(gzip.compress, data), f"{name}.gz", "application/gzip"
    file = Attachment(name=name, media_type=kind, size=len(data), data=data)
    says = wording.EXPORTED_IN_PART if in_part else wording.EXPORTED
    return Reply.saying(Status.DONE, says, files=(file,))


async def forget(call: Call) -> Reply:
    scene = call.scene
    if call.pressed == "confirm":
        await erase(scene.event.person, scene.kit, scene.notebook)
        await scene.kit.store.scrub()
        return Reply.saying(Status.DONE, wording.ERASED)
    if call.pressed == "cancel":
        scene.notebook.put_button(call.argument, "spent")
        return Reply.saying(Status.DONE, wording.KEPT)
    confirm = call.button("confirm", wording.CONFIRM)
    buttons = confirm, call.button("cancel", wording.CANCEL, confirm.token)
    return Reply.saying(Status.ASKS, wording.SURE, buttons=buttons)
