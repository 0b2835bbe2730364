"""A page and its buttons as the fields of a Discord message."""

import io
from collections.abc import Sequence
from typing import Any

import discord

from bot.discord.markdown import escape, escaped_length
from bot.outlet import utf16_length
from bot.render.pages import Page, render
from bot.render.splitting import split
from core.messages import Attachment, Button, Reply

MESSAGE_LIMIT = 2000
LABEL_LIMIT = 80
ALT_LIMIT = 1024


async def pages_of(reply: Reply, *, pictures: bool) -> list[Page]:
    return await render(
        reply,
        limit=MESSAGE_LIMIT,
        caption_limit=MESSAGE_LIMIT,
        pictures=pictures,
        measure=escaped_length,
    )


def fields(page: Page, buttons: Sequence[Button], files_field: str) -> dict[str, Any]:
    """Give the fields. The files of a new message are `files`, and of an edit `attachments`."""
    given: dict[str, Any] = {"content": escape(page.text)}
    if page.picture:
        alt = split([page.alt], ALT_LIMIT - 1, utf16_length, ALT_LIMIT - 1)
        described = alt[0] + "…" * (len(alt) > 1) or None
        picture = discord.File(io.BytesIO(page.picture), "maths.png", description=described)
        given[files_field] = [picture]
    if buttons:
        given["view"] = _view(buttons)
    return given


def upload(file: Attachment) -> discord.File:
    return discord.File(io.BytesIO(file.data or b""), file.name)


def _view(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        label = button.label
        if len(label) > LABEL_LIMIT:
            label = label[: LABEL_LIMIT - 1] + "…"
        view.add_item(discord.ui.Button(label=label, custom_id=button.token))
    view.stop()  # discord.py would keep a live view for ever; presses are routed by their token
    return view
