"""The Discord client: which messages and presses start a turn."""

from typing import Any

import discord
from discord import app_commands

from bot.delivery import SORRY, attempt
from bot.discord import commands, events, outlets, spots
from bot.discord.connection import TextClient
from bot.discord.service import Discord
from bot.edits import is_fresh_edit
from bot.turns import Turns
from core.messages import Reply, Status
from core.tutor import Tutor

HIDDEN = (
    "Discord didn't show me what you wrote. Please send it again with @{name} at the start "
    "(choose me, not my role), or use /ask."
)
HIDDEN_QUOTE = (
    "Discord didn't show me that message. Hold or right-click it, then choose Apps and Solve this."
)


class TutorClient(TextClient):
    """Keeps nothing about a conversation, so a restart loses nothing."""

    def __init__(self, tutor: Tutor, answer_channels: frozenset[int] = frozenset()) -> None:
        super().__init__(message_content=bool(answer_channels))
        self.turns = Turns(tutor, Discord(self))
        self._answer_channels = answer_channels
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in commands.declare(self.turns):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        with attempt("register the slash commands"):
            await self.tree.sync()
        await self.turns.resume()

    async def on_message(self, message: discord.Message) -> None:
        await self._take(message, edited=False)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        message = edit.message
        if is_fresh_edit(message.created_at, message.edited_at, discord.utils.utcnow()):
            await self._take(message, edited=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.modal_submit:
            commands.submit_form(interaction, self.turns)
        elif interaction.type is discord.InteractionType.component and interaction.message:
            pressed: Any = interaction.data
            event = events.from_interaction(interaction, press=pressed["custom_id"])
            spot = spots.of_press(
                interaction, interaction.message, private=Tutor.is_opener(event.press)
            )
            self.turns.start(event, outlets.at(self, spot, interaction))

    async def _take(self, message: discord.Message, *, edited: bool) -> None:
        assert self.user
        if not events.is_addressed(message, self.user.id, self._answer_channels):
            return
        if isinstance(message.channel, discord.PartialMessageable):
            # A thread that is new to the bot: without its parent, it would be in no class.
            with attempt("look up a channel"):
                channel: Any = await self.fetch_channel(message.channel.id)
                message.channel = channel
        event = events.from_message(message, self.user.id)
        outlet = outlets.at(self, spots.of_message(message))
        uploads = events.uploads_for(message, self.user.id)
        if isinstance(message.channel, discord.PartialMessageable):
            self.turns.tell(event, Reply.saying(Status.FAILED, SORRY), outlet)
        elif event.text or event.quoted or uploads:
            self.turns.start(event, outlet, uploads)
        elif edited:
            return
        elif words := self._about_hidden_text(message, event.reply_to is not None):
            self.turns.tell(event, Reply.saying(Status.ASKS, words), outlet)
        elif message.content:  # a mention and nothing else
            self.turns.start(event, outlet)

    def _about_hidden_text(self, message: discord.Message, replies_to_bot: bool) -> str | None:
        """Say what to do if a message is empty only because the bot may not read it."""
        if message.guild is None or self.intents.message_content or message.stickers:
            return None
        if not message.content:
            return HIDDEN.format(name=message.guild.me.display_name)
        return HIDDEN_QUOTE if message.reference and not replies_to_bot else None
