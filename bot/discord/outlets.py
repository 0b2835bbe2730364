"""The three ways in which an answer reaches Discord."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.delivery import attempt
from bot.discord import contents
from bot.discord.spots import Spot
from bot.outlet import Outlet
from bot.render.pages import Page
from core.messages import Attachment, Button, Reply

TYPING_SECONDS = 8  # the indicator fades after ten
QUIET_PRESS_SECONDS = 1
THREAD_TITLE_LIMIT = 100

ANSWERED_PRIVATELY = "I've answered where only you can see."
ANSWERED_IN_THREAD = "I've answered in a thread."

_HAS_A_THREAD = 160004  # the error code when a message has one already
_OPENING_TOO_FAST = 40003  # direct messages; it comes with status 400 or 403
_FIRST_RESPONSE = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


def at(client: discord.Client, spot: Spot, live: discord.Interaction | None = None) -> Outlet:
    """Make the outlet for a spot. After a restart there is no live interaction."""
    if spot.by_hook:
        return InteractionOutlet(client, spot, live)
    return (PressOutlet if spot.hook else ChannelOutlet)(client, spot, live)


def may_pass(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return (
            error.code == _OPENING_TOO_FAST
            or error.status == HTTPStatus.TOO_MANY_REQUESTS
            or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        )
    return isinstance(error, discord.RateLimited | aiohttp.ClientError | OSError)


class _DiscordOutlet(Outlet):
    most_buttons = 25
    most_file_bytes = 10 * 2**20
    may_pass = staticmethod(may_pass)

    def __init__(
        self, client: discord.Client, spot: Spot, live: discord.Interaction | None = None
    ) -> None:
        self._client = client
        self._spot = spot
        self._live = live
        self._channel = client.get_partial_messageable(spot.channel)
        self._reply_to = spot.message
        self.secluded = spot.direct or spot.private
        self.can_whisper = spot.hook is not None

    @property
    def address(self) -> str:
        return self._spot.model_dump_json()

    async def lay_out(self, reply: Reply, *, pictures: bool) -> list[Page]:
        allowed = self._spot.permissions.attach_files
        return await contents.pages_of(reply, pictures=pictures and allowed)

    async def post(self, page: Page, buttons: Sequence[Button]) -> str:
        return await self._send(**contents.fields(page, buttons, "files"))

    async def post_file(self, file: Attachment) -> str:
        return await self._send(files=[contents.upload(file)])

    @abstractmethod
    async def _send(self, **fields: Any) -> str: ...

    @property
    def _may_branch(self) -> bool:
        allowed = self._spot.permissions
        may = allowed.create_public_threads and allowed.send_messages_in_threads
        return self._spot.may_branch and may

    async def _branch(self, message: int, title: str) -> Outlet:
        try:
            await self._client.http.start_thread_with_message(
                self._spot.channel,
                message,
                name=title[:THREAD_TITLE_LIMIT],
                auto_archive_duration=1440,
            )
        except discord.HTTPException as error:
            if error.code != _HAS_A_THREAD:
                raise
        # A thread has the id of the message that it starts from.
        outlet = ChannelOutlet(self._client, Spot(channel=message, allowed=self._spot.allowed))
        outlet.thread = str(message)
        return outlet


class ChannelOutlet(_DiscordOutlet):
    """Answers with ordinary messages, the first as a reply."""

    async def acknowledge(self) -> None:
        await self._channel.typing()

    async def keep_waiting(self) -> None:
        with attempt("keep typing"):
            while True:
                await asyncio.sleep(TYPING_SECONDS)
                await self._channel.typing()

    async def edit(self, message_id: str, page: Page, buttons: Sequence[Button]) -> None:
        message = self._channel.get_partial_message(int(message_id))
        await message.edit(**contents.fields(page, buttons, "attachments"))

    async def delete(self, message_id: str) -> None:
        await self._channel.get_partial_message(int(message_id)).delete()

    async def delete_question(self) -> None:
        if self._spot.message:
            await self.delete(str(self._spot.message))
            self._reply_to = None

    async def threaded(self, title: str) -> Outlet:
        if self._spot.message and self._may_branch:
            return await self._branch(self._spot.message, title)
        return self

    async def _send(self, **fields: Any) -> str:
        # Without the right to read history, Discord refuses a reply outright.
        if self._reply_to and self._spot.permissions.read_message_history:
            fields["reference"] = discord.MessageReference(
                message_id=self._reply_to, channel_id=self._spot.channel, fail_if_not_exists=False
            )
        message = await self._channel.send(**fields)
        self._reply_to = None
        return str(message.id)


class PressOutlet(ChannelOutlet):
    """Answers a button with an ordinary message, or through its interaction if that is private."""

    has_deadline = True

    async def acknowledge(self) -> None:
        if self._live:
            await self._live.response.defer()

    async def keep_waiting(self) -> None:
        # Typing shows to everyone until a message ends it, and a private notice does not.
        await asyncio.sleep(QUIET_PRESS_SECONDS)
        with attempt("start typing"):
            await self._channel.typing()
        await super().keep_waiting()

    async def privately(self) -> Outlet:
        if self.secluded:
            return self
        return InteractionOutlet(self._client, self._spot.but(private=True), self._live)

    def instead(self) -> Outlet:
        return ChannelOutlet(self._client, self._spot.but(hook=None))


class InteractionOutlet(_DiscordOutlet):
    """Answers through the interaction itself, which needs no right to send messages."""

    has_deadline = True

    def __init__(
        self, client: discord.Client, spot: Spot, live: discord.Interaction | None = None
    ) -> None:
        super().__init__(client, spot, live)
        assert spot.hook
        self._hook = discord.Webhook.partial(spot.hook.application, spot.hook.token, client=client)
        self._hook.type = discord.WebhookType.application
        # A press may end in a private notice, which must leave nothing in front of the class.
        self._thinks = not spot.hook.pressed
        self._ephemeral = spot.private and not spot.direct  # a direct message should last
        self._thinking_in_public = self._thinks and not self.secluded

    async def acknowledge(self) -> None:
        if self._live:
            response = await self._live.response.defer(
                ephemeral=self._ephemeral, thinking=self._thinks
            )
            if self._thinks and response and response.message_id:
                self.placeholder = str(response.message_id)
        elif self._thinks:
            self.placeholder = await self._first_response()

    async def edit(self, message_id: str, page: Page, buttons: Sequence[Button]) -> None:
        fields = contents.fields(page, buttons, "attachments")
        await self._hook.edit_message(int(message_id), **fields)
        self._thinking_in_public = False

    async def delete(self, message_id: str) -> None:
        await self._hook.delete_message(int(message_id))
        self._thinking_in_public = False

    async def privately(self) -> Outlet:
        if not self.secluded:
            if self._thinking_in_public or self.placeholder:
                # Until "thinking…" is replaced, a follow-up shares its audience whatever it asks.
                first = int(self.placeholder or await self._first_response())
                await self._hook.edit_message(first, content=ANSWERED_PRIVATELY)
                self.placeholder = None
            self.secluded = self._ephemeral = True
        return self

    async def threaded(self, title: str) -> Outlet:
        if not (self.placeholder and self._may_branch):
            return self
        await self.edit(self.placeholder, Page(ANSWERED_IN_THREAD), ())
        outlet = await self._branch(int(self.placeholder), title)
        self.placeholder = None
        return outlet

    def instead(self) -> Outlet:
        return ChannelOutlet(self._client, self._spot.but(hook=None, private=False, by_hook=False))

    async def _first_response(self) -> str:
        """Ask for its id by the route itself: discord.py offers it only on a live interaction."""
        hook: dict[str, Any] = {"webhook_id": self._hook.id, "webhook_token": self._hook.token}
        return str((await self._client.http.request(Route("GET", _FIRST_RESPONSE, **hook)))["id"])

    async def _send(self, **fields: Any) -> str:
        message = await self._hook.send(**fields, ephemeral=self._ephemeral, wait=True)
        self._thinking_in_public = False
        if str(message.id) == self.placeholder:  # a follow-up takes the place of "thinking…"
            self.placeholder = None
        return str(message.id)
