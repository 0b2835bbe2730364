"""Discord's messages and interactions as events."""

import re
from collections.abc import Collection

import discord

from bot.discord.naming import names_in, names_of_users, with_names
from bot.edits import version_id
from bot.uploads import Upload, may_be_about_a_file
from core.messages import Attachment, Chat, Event, Person
from core.tutor import Tutor

_WRITTEN_BY_HAND = (discord.MessageType.default, discord.MessageType.reply)


def is_addressed(message: discord.Message, me: int, answer_channels: Collection[int]) -> bool:
    """Say whether a person wrote this message for the bot."""
    if message.author.bot or message.type not in _WRITTEN_BY_HAND:
        return False
    if message.guild is None and not isinstance(message.channel, discord.DMChannel):
        return False  # from a server that is not loaded, and must not pass for a direct message
    replied_to = _replied_to(message)
    return (
        message.guild is None
        or message.channel.id in answer_channels
        or getattr(message.channel, "parent_id", None) in answer_channels
        or calls_the_bot(message, me)
        or (replied_to is not None and replied_to.author.id == me)
    )


def calls_the_bot(message: discord.Message, me: int) -> bool:
    """Say whether a message mentions the bot, or the role that Discord names after it."""
    role = message.guild.self_role if message.guild else None
    return any(user.id == me for user in message.mentions) or role in message.role_mentions


def from_message(message: discord.Message, me: int) -> Event:
    author, guild = message.author, message.guild
    event = Event(
        id=version_id(str(message.id), message.content),
        person=_person(author),
        chat=_chat(message.channel.id, message.channel, guild.id if guild else None),
        text=_without_mentions(message, me),
        quoted="\n".join(forwarded.content for forwarded in message.message_snapshots),
        admin=isinstance(author, discord.Member) and author.guild_permissions.manage_guild,
        roles=_roles(author),
    )
    if Tutor.is_for_teachers(event.text):
        event = with_names(event, names_of_users(message.mentions), guild)
    replied_to = _replied_to(message)
    return _about(event, replied_to, me) if replied_to else event


def from_interaction(
    interaction: discord.Interaction, *, text: str = "", press: str | None = None
) -> Event:
    event = Event(
        id=str(interaction.id),
        person=_person(interaction.user),
        chat=_chat(interaction.channel_id, interaction.channel, interaction.guild_id),
        text=text,
        press=press,
        admin=interaction.permissions.manage_guild,
        roles=_roles(interaction.user),
    )
    if Tutor.is_for_teachers(text):
        return with_names(event, names_in(interaction), interaction.guild)
    return event


def from_menu(interaction: discord.Interaction, text: str, target: discord.Message) -> Event:
    """Make the event for a context-menu entry chosen on a message."""
    assert interaction.client.user
    return _about(from_interaction(interaction, text=text), target, interaction.client.user.id)


def uploads_for(message: discord.Message, me: int) -> list[Upload]:
    """List a message's own files, or else those of the person's message that it is about."""
    own, other = uploads_in(message, me), _replied_to(message)
    if own or other is None:
        return own
    return uploads_in(other, me) if may_be_about_a_file(_without_mentions(message, me)) else []


def uploads_in(message: discord.Message, me: int) -> list[Upload]:
    """List the files that a message holds or forwards, unless they are the bot's own pictures."""
    if message.author.id == me:
        return []
    forwarded = [file for snapshot in message.message_snapshots for file in snapshot.attachments]
    return [upload_of(file) for file in (*message.attachments, *forwarded)]


def upload_of(file: discord.Attachment) -> Upload:
    listed = Attachment(name=file.filename, media_type=file.content_type or "", size=file.size)
    return Upload(listed=listed, source=file.url)


def _about(event: Event, other: discord.Message, me: int) -> Event:
    if other.author.id == me:
        return event.model_copy(update={"reply_to": str(other.id)})
    return event.model_copy(update={"quoted": _without_mentions(other, me)})


def _replied_to(message: discord.Message) -> discord.Message | None:
    if message.type is not discord.MessageType.reply or message.reference is None:
        return None
    resolved = message.reference.resolved
    return resolved if isinstance(resolved, discord.Message) else None


def _without_mentions(message: discord.Message, me: int) -> str:
    role = message.guild.self_role if message.guild else None
    names = f"!?{me}" + (f"|&{role.id}" if role else "")
    return re.sub(rf"<@(?:{names})>[,:]? ?", "", message.content).strip()


def _person(user: discord.User | discord.Member) -> Person:
    return Person(platform="discord", id=str(user.id), name=user.display_name)


def _roles(user: discord.User | discord.Member) -> tuple[str, ...]:
    return tuple(str(role.id) for role in user.roles) if isinstance(user, discord.Member) else ()


def _chat(channel_id: int | None, channel: object, guild_id: int | None) -> Chat:
    if guild_id is None:
        return Chat(id=str(channel_id))
    server = str(guild_id)
    if isinstance(channel, discord.Thread):
        return Chat(id=str(channel.parent_id), direct=False, thread=str(channel.id), server=server)
    return Chat(id=str(channel_id), direct=False, server=server)
