"""Check the Discord set-up without changing it."""

import discord

from bot.admission import examine_admission
from bot.discord.connection import PORTAL, TURN_ON_INTENT, TextClient, logged_in
from bot.findings import CannotStart, Finding
from bot.settings import Settings

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)


async def examine(settings: Settings) -> list[Finding]:
    """Check the token, say what the bot cannot see, and give the invite link."""
    client = TextClient()
    try:
        async with logged_in(client, settings):
            application = client.application
            assert application
            return [
                Finding("ok", f"Discord accepts the token of {client.user}."),
                _sight(application.flags, bool(settings.discord_answer_channels)),
                *_portal_mistakes(application),
                *[await _channel(client, id) for id in sorted(settings.discord_answer_channels)],
                examine_admission(settings, "discord", application.bot_public),
                _invitation(application),
            ]
    except CannotStart as error:
        return [error.finding]


def _sight(flags: discord.ApplicationFlags, wanted: bool) -> Finding:
    if not wanted:
        return Finding(
            "note",
            "In a Discord server the bot sees commands, mentions and replies that ping it. It "
            "cannot see other messages, nor a reply to its answer to a slash command.",
            "To let it see those, turn on Message Content Intent on the Bot page at "
            f"{PORTAL} and list a channel in DISCORD_ANSWER_CHANNELS.",
        )
    if flags.gateway_message_content or flags.gateway_message_content_limited:
        return Finding("ok", "The message-content intent is on, so the bot sees every message.")
    return Finding(
        "problem", "DISCORD_ANSWER_CHANNELS needs the message-content intent.", TURN_ON_INTENT
    )


def _portal_mistakes(application: discord.AppInfo) -> list[Finding]:
    findings = []
    if application.interactions_endpoint_url:
        findings.append(
            Finding(
                "problem",
                "Discord sends commands and button presses to a web address, not to this bot.",
                f"Clear Interactions Endpoint URL under General Information at {PORTAL}.",
            )
        )
    if application.bot_require_code_grant:
        findings.append(
            Finding(
                "problem",
                "The invite link will not add the bot to a server.",
                f"Turn off Requires OAuth2 Code Grant on the Bot page at {PORTAL}.",
            )
        )
    return findings


async def _channel(client: discord.Client, channel_id: int) -> Finding:
    try:
        channel = await client.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden):
        return Finding(
            "problem",
            f"The bot cannot see channel {channel_id}.",
            "Check the id in DISCORD_ANSWER_CHANNELS, and give the bot View Channel there.",
        )
    return Finding("ok", f"The bot answers every message in #{channel}.")


def _invitation(application: discord.AppInfo) -> Finding:
    link = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
    return Finding("ok", f"Invite the bot to a server: {link}")
