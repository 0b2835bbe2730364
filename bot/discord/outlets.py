"""The three ways in which an answer reaches Discord."""

import asyncio
import io
from collections.abc import Sequence
from typing import Any

import discord

from bot.delivery import attempt
from bot.discord.markdown import escape, escaped_length
from bot.outlet import Outlet
from bot.render.pages import Page, render
from core.messages import Button, Reply

MESSAGE_LIMIT = 2000
LABEL_LIMIT = 80
TYPING_SECONDS = 8  # the indicator fades after ten
QUIET_PRESS_SECONDS = 1

ANSWERED_PRIVATELY = "I've answered where only you can see."


class ChannelOutlet(Outlet):
    """Answers with ordinary messages, the first as a reply to `message`."""

    def __init__(self, message: discord.Message, allowed: discord.Permissions) -> None:
        self._channel = message.channel
        self._allowed = allowed
        self._reference = None
        if allowed.read_message_history:  # without it, Discord refuses a reply outright
            self._reference = message.to_reference(fail_if_not_exists=False)

    async def acknowledge(self) -> None:
        await self._channel.typing()

    async def keep_waiting(self) -> None:
        with attempt("keep typing"):
            while True:
                await asyncio.sleep(TYPING_SECONDS)
                await self._channel.typing()

    async def lay_out(self, reply: Reply, *, pictures: bool) -> list[Page]:
        return await _lay_out(reply, pictures and self._allowed.attach_files)

    async def post(self, page: Page, buttons: Sequence[Button]) -> str:
        fields: dict[str, Any] = _fields(page, buttons, "files") | {"reference": self._reference}
        message = await self._channel.send(**fields)
        self._reference = None
        return str(message.id)

    async def edit(self, message_id: str, page: Page, buttons: Sequence[Button]) -> None:
        await self._message(message_id).edit(**_fields(page, buttons, "attachments"))

    async def delete(self, message_id: str) -> None:
        await self._message(message_id).delete()

    def _message(self, message_id: str) -> discord.PartialMessage:
        return discord.PartialMessage(channel=self._channel, id=int(message_id))


class InteractionOutlet(Outlet):
    """Answers through the interaction itself, which needs no right to send messages."""

    def __init__(self, interaction: discord.Interaction, *, private: bool = False) -> None:
        self._interaction = interaction
        self._private = private

    async def acknowledge(self) -> None:
        # A press may end in a private notice, which must leave nothing in front of the class.
        thinking = self._interaction.type is not discord.InteractionType.component
        response = await self._interaction.response.defer(
            ephemeral=self._private, thinking=thinking
        )
        if thinking and response and response.message_id:
            self.placeholder = str(response.message_id)

    async def lay_out(self, reply: Reply, *, pictures: bool) -> list[Page]:
        return await _lay_out(reply, pictures and _allowed(self._interaction).attach_files)

    async def post(self, page: Page, buttons: Sequence[Button]) -> str:
        message = await self._interaction.followup.send(
            **_fields(page, buttons, "files"), ephemeral=self._private, wait=True
        )
        if str(message.id) == self.placeholder:  # a follow-up takes the place of "thinking…"
            self.placeholder = None
        return str(message.id)

    async def edit(self, message_id: str, page: Page, buttons: Sequence[Button]) -> None:
        fields = _fields(page, buttons, "attachments")
        await self._interaction.followup.edit_message(int(message_id), **fields)

    async def delete(self, message_id: str) -> None:
        await self._interaction.followup.delete_message(int(message_id))

    async def privately(self) -> Outlet:
        if self.placeholder and not self._private:
            # Until "thinking…" is replaced, a follow-up shares its audience whatever it asks for.
            await self.edit(self.placeholder, Page(ANSWERED_PRIVATELY), ())
            self.placeholder = None
        self._private = True
        return self


class PressOutlet(ChannelOutlet):
    """Answers a button with an ordinary message, because a bot can read replies to those.

    Without the message-content intent, Discord blanks a reply to an interaction's response.
    """

    def __init__(self, interaction: discord.Interaction, message: discord.Message) -> None:
        super().__init__(message, _allowed(interaction))
        self._interaction = interaction

    async def acknowledge(self) -> None:
        await self._interaction.response.defer()

    async def keep_waiting(self) -> None:
        # Typing shows to everyone until a message ends it, and a private notice does not.
        await asyncio.sleep(QUIET_PRESS_SECONDS)
        with attempt("start typing"):
            await self._channel.typing()
        await super().keep_waiting()

    async def privately(self) -> Outlet:
        return InteractionOutlet(self._interaction, private=True)


def for_message(message: discord.Message) -> Outlet:
    if message.guild is None or isinstance(message.channel, discord.PartialMessageable):
        return ChannelOutlet(message, discord.Permissions.all())
    return ChannelOutlet(message, message.channel.permissions_for(message.guild.me))


def for_press(interaction: discord.Interaction, message: discord.Message) -> Outlet:
    allowed = _allowed(interaction)
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    if message.flags.ephemeral or not (may_send and allowed.view_channel):
        return InteractionOutlet(interaction, private=message.flags.ephemeral)
    return PressOutlet(interaction, message)


def _allowed(interaction: discord.Interaction) -> discord.Permissions:
    return interaction.app_permissions if interaction.guild_id else discord.Permissions.all()


async def _lay_out(reply: Reply, pictures: bool) -> list[Page]:
    return await render(
        reply,
        limit=MESSAGE_LIMIT,
        caption_limit=MESSAGE_LIMIT,
        pictures=pictures,
        measure=escaped_length,
    )


def _fields(page: Page, buttons: Sequence[Button], files_field: str) -> dict[str, Any]:
    fields: dict[str, Any] = {"content": escape(page.text)}
    if page.picture:
        fields[files_field] = [discord.File(io.BytesIO(page.picture), "maths.png")]
    if buttons:
        fields["view"] = _view(buttons)
    return fields


def _view(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        label = button.label
        if len(label) > LABEL_LIMIT:
            label = label[: LABEL_LIMIT - 1] + "…"
        view.add_item(discord.ui.Button(label=label, custom_id=button.token))
    view.stop()  # discord.py would keep a live view for ever; presses are routed by their token
    return view
