"""The people, roles and channels that a teacher's command names."""

import re
from collections.abc import Iterable
from typing import Any

import discord

from core.messages import Event, Person, Place

_MENTION = re.compile(r"<(?P<kind>@&|@!?|#)(?P<id>\d{1,20})>")

# What Discord sent beside a text: for "users", "roles" and "channels", each id's name.
Names = dict[str, dict[str, str]]


def names_of_users(users: Iterable[discord.User | discord.Member]) -> Names:
    return {"users": {str(user.id): user.display_name for user in users if not user.bot}}


def names_in(interaction: discord.Interaction) -> Names:
    data: Any = interaction.data or {}
    resolved = data.get("resolved", {})
    nicknames = {id: member.get("nick") for id, member in resolved.get("members", {}).items()}
    users = {
        id: nicknames.get(id) or user.get("global_name") or user["username"]
        for id, user in resolved.get("users", {}).items()
    }
    return {"users": users} | {
        kind: {id: place["name"] for id, place in resolved.get(kind, {}).items()}
        for kind in ("roles", "channels")
    }


def with_names(event: Event, names: Names, guild: discord.Guild | None) -> Event:
    """Write each mention as it shows, and list it. A place in another server is not listed."""
    people: dict[str, Person] = {}
    places: dict[str, Place] = {}

    def written(match: re.Match[str]) -> str:
        kind, id = match["kind"], match["id"]
        if kind not in ("#", "@&"):
            people[id] = Person(platform="discord", id=id, name=names["users"].get(id, ""))
            return f"@{people[id].name or id}"
        place = _place(kind, id, names, guild)
        if place is None:
            return match[0]
        places[place.id] = place
        return kind[0] + place.name.lstrip("@")

    text = _MENTION.sub(written, event.text)
    return event.but(text=text, mentions=tuple(people.values()), places=tuple(places.values()))


def _place(kind: str, id: str, names: Names, guild: discord.Guild | None) -> Place | None:
    if guild is None:
        return None
    if kind == "@&":
        role = guild.get_role(int(id))
        name = role.name if role else names.get("roles", {}).get(id)
        return None if name is None else Place(kind="role", id=id, name=name)
    channel: Any = guild.get_channel_or_thread(int(id))
    if isinstance(channel, discord.Thread):  # a thread is in the class of its channel
        channel = channel.parent
    if channel is None:
        return None
    # The cache has no real name for a channel that the bot cannot view. An interaction has.
    name = names.get("channels", {}).get(str(channel.id), channel.name)
    return Place(kind="channel", id=str(channel.id), name=name)


def unseen_channels(event: Event, guild: discord.Guild | None) -> list[Place]:
    """List the channels that a command names and the bot may not view."""
    return [
        place
        for place in event.places
        if guild
        and (channel := guild.get_channel(int(place.id)))
        and not channel.permissions_for(guild.me).view_channel
    ]
