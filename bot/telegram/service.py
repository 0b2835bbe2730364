"""Telegram as the turns see it, and which of its updates start one."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from telegram import Bot, CallbackQuery, ChatMember, Message, Update
from telegram.error import BadRequest, Forbidden

from bot.delivery import attempt
from bot.edits import is_fresh_edit
from bot.outlet import Outlet
from bot.telegram import events, links, outlets
from bot.telegram.admins import Admins
from bot.telegram.albums import Albums
from bot.telegram.menu import Menu
from bot.telegram.outlets import MessageOutlet, Spot
from bot.turns import Stages, Turns
from core.messages import Chat, Event, Person, Reply, Status
from core.tutor import Tutor

MOVE_SECONDS = 5  # the longest that other updates wait for a class to follow its group

UNREADABLE = "I can't read that kind of message. Type your question, or send a photo of it."


class Telegram:
    name = "telegram"
    may_pass = staticmethod(outlets.may_pass)

    def __init__(self, bot: Bot, tutor: Tutor) -> None:
        self._bot = bot
        self._tutor = tutor
        self._albums = Albums()
        self._admins = Admins(bot, self._move)
        self.menu = Menu(bot)
        self.turns = Turns(tutor, self)

    async def take(self, update: Update) -> None:
        """Start an update's turn, if it has one, and return once the tutor has stored it."""
        stages, edited = None, update.edited_message
        if update.callback_query:
            stages = await self._take_press(update.callback_query)
        elif update.message and (ids := events.migration(update.message)):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._move(*ids).over.wait(), MOVE_SECONDS)
        elif update.message:
            stages = self._take_message(update.message)
        elif edited and edited.media_group_id is None:
            fresh = is_fresh_edit(edited.date, edited.edit_date, datetime.now(UTC))
            stages = self._take_message(edited) if fresh else None
        if stages:
            await stages.accepted.wait()

    def outlet(self, address: str) -> Outlet:
        return outlets.at(self._bot, Spot.model_validate_json(address))

    async def direct(self, person: Person) -> tuple[Chat, Outlet]:
        if int(person.id) < 0:
            raise ValueError("A group has no direct chat")
        return Chat(id=person.id), MessageOutlet(self._bot, Spot(chat=int(person.id), direct=True))

    def group(self, chat: Chat) -> Outlet:
        topic = int(chat.thread) if chat.thread else None
        return MessageOutlet(self._bot, Spot(chat=int(chat.id), topic=topic))

    async def download(self, source: str) -> bytes:
        file = await self._bot.get_file(source)  # its link holds the token: never log it
        return bytes(await file.download_as_bytearray())

    async def vouch(self, event: Event, groups: Sequence[Chat]) -> Event:
        if not event.chat.direct:
            return event if event.admin else event.but(admin=await self._manages(event, event.chat))
        verdicts = await asyncio.gather(*(self._manages(event, group) for group in groups))
        manages = tuple(group.id for group, yes in zip(groups, verdicts, strict=True) if yes)
        if manages:
            await self.menu.extend(int(event.chat.id))
        return event.but(manages=manages)

    async def is_member(self, person: Person, place: str) -> bool:
        try:
            member = await self._bot.get_chat_member(int(place), int(person.id))
        except (BadRequest, Forbidden):
            return False
        has_gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
        return not has_gone and getattr(member, "is_member", True)  # one who is restricted

    async def _manages(self, event: Event, group: Chat) -> bool:
        """Ask afresh for a teacher's command, and before any other use of an admin's power."""
        command, user = Tutor.command_in(event.text), event.person.id
        with attempt("ask who manages a group"):
            if not (command and command.teacher):
                known = await self._admins.include(user, group.id, afresh=False)
                if not (known and (command or event.press)):
                    return known
            return await self._admins.include(user, group.id, afresh=True)
        return False

    def _take_message(self, message: Message) -> Stages | None:
        me = self._bot.bot
        album, event = self._albums.add(message, me), events.from_message(message, me)
        outlet = MessageOutlet(self._bot, outlets.spot_of(message))
        if event is None and not message.edit_date and (empty := events.from_unreadable(message)):
            self.turns.tell(empty, Reply.saying(Status.ASKS, UNREADABLE), outlet)
        if event is None or (album and album.has_turn):
            return None
        if album:
            album.has_turn = True
            return self.turns.start(event, outlet, album.uploads, gather=album.gather)
        if event.chat.direct and (link := links.followed(event.text)):
            return self.turns.start(event.but(text="", press=link[0]), outlet, group=link[1])
        return self.turns.start(event, outlet, events.uploads_for(message, me))

    async def _take_press(self, query: CallbackQuery) -> Stages | None:
        if query.message is None:
            return None
        event = events.from_press(query, query.message)
        if not Tutor.belongs_to(event.press, event.person):
            with attempt("find whose button was pressed"):
                event = await self._as_its_group(event)
        spot = outlets.spot_of(query.message).but(press=query.id)
        return self.turns.start(event, outlets.at(self._bot, spot))

    async def _as_its_group(self, event: Event) -> Event:
        """Let any admin press what an anonymous one was offered: a press is never anonymous."""
        came_from = self._tutor.came_from
        for chat in await came_from(event.person) if event.chat.direct else [event.chat]:
            group = Person(platform=self.name, id=chat.id)
            if Tutor.belongs_to(event.press, group) and await self._manages(event, chat):
                return event.but(person=group, chat=chat, admin=True, anonymous=True)
        return event

    def _move(self, old: int, new: int) -> Stages:
        outlet = MessageOutlet(self._bot, Spot(chat=new, quiet=True))
        return self.turns.start(events.from_migration(old, new), outlet)
