"""Where an answer goes on Discord: an outlet's address."""

import discord

from core.messages import Record


class Hook(Record):
    """What answers an interaction, for fifteen minutes."""

    application: int
    token: str
    pressed: bool  # it came from a button, and so shows no "thinking…"


class Spot(Record):
    channel: int
    allowed: int = discord.Permissions.all().value  # the bot's permissions there
    direct: bool = False
    may_branch: bool = False  # the channel is of a kind that has threads
    message: int | None = None  # that the answer replies to
    hook: Hook | None = None
    private: bool = False  # the interaction is answered where only its user sees
    by_hook: bool = False  # rather than with an ordinary message

    @property
    def permissions(self) -> discord.Permissions:
        return discord.Permissions(self.allowed)


def of_message(message: discord.Message) -> Spot:
    channel = message.channel
    spot = Spot(channel=channel.id, message=message.id, direct=message.guild is None)
    if message.guild is None or isinstance(channel, discord.PartialMessageable):
        return spot
    allowed = channel.permissions_for(message.guild.me).value
    return spot.but(allowed=allowed, may_branch=isinstance(channel, discord.TextChannel))


def of_command(interaction: discord.Interaction, *, private: bool) -> Spot:
    assert interaction.channel_id
    pressed = interaction.type is discord.InteractionType.component
    spot = Spot(
        channel=interaction.channel_id,
        direct=interaction.guild_id is None,
        may_branch=isinstance(interaction.channel, discord.TextChannel),
        hook=Hook(application=interaction.application_id, token=interaction.token, pressed=pressed),
        private=private,
        by_hook=True,
    )
    return spot if spot.direct else spot.but(allowed=interaction.app_permissions.value)


def of_press(interaction: discord.Interaction, message: discord.Message, *, private: bool) -> Spot:
    """Answer a button with an ordinary message if possible, as a bot can read replies to those.

    Without the message-content intent, Discord blanks a reply to an interaction's response.
    """
    spot = of_command(interaction, private=private or message.flags.ephemeral)
    allowed, in_thread = spot.permissions, isinstance(interaction.channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    if spot.private or not (may_send and allowed.view_channel):
        return spot
    return spot.but(message=message.id, by_hook=False)
