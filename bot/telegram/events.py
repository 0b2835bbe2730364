"""Telegram's messages and button presses as events."""

import re
from typing import Any

import telegram
from telegram import CallbackQuery, MaybeInaccessibleMessage, Message, MessageEntity, Update, User
from telegram.ext import filters

from bot.edits import version_id
from bot.telegram import rich
from bot.uploads import Upload, may_be_about_a_file
from core.messages import Attachment, Chat, Event, Person
from core.tutor import Tutor

_COMMAND = re.compile(r"/(?P<name>[A-Za-z]\w*)(?:@(?P<bot>\w+))?")

# The fields that can hold a file, with a name and a type for when Telegram gives none.
_FILE_FIELDS = {
    "photo": ("photo.jpg", "image/jpeg"),
    "voice": ("voice.ogg", "audio/ogg"),
    "video_note": ("note.mp4", "video/mp4"),
    "video": ("video.mp4", "video/mp4"),
    "audio": ("audio", ""),
    "document": ("file", ""),
}


def from_message(message: Message, me: User) -> Event | None:
    """Make the event for a message, unless it is not from a person or not for this bot."""
    person, typed = _sender(message), _typed(message)
    if (
        person is None
        or not (typed or uploads_in(message))
        or not _is_addressed(message, typed, me)
    ):
        return None
    other = _replied_to(message)
    to_bot = other is not None and _is_from(other, me)
    anonymous = message.sender_chat == message.chat  # only its admins can post as the group
    event = Event(
        id=version_id(message_key(message), typed),
        person=person,
        chat=_chat(message),
        text=text_of(message, me),
        reply_to=message_key(other) if other and to_bot else None,
        quoted=_without_mentions(_quoted(message, other), me) if other and not to_bot else "",
        admin=anonymous,
        anonymous=anonymous,
    )
    return _with_mentions(event, message) if Tutor.is_for_teachers(event.text) else event


def from_unreadable(message: Message) -> Event | None:
    """Make an empty event for what a person sent in a private chat that has no words or file."""
    person = _sender(message)
    is_notice = filters.StatusUpdate.ALL.check_update(Update(0, message))
    if person is None or is_notice or message.chat.type != telegram.Chat.PRIVATE:
        return None
    return Event(id=message_key(message), person=person, chat=_chat(message))


def migration(message: Message) -> tuple[int, int] | None:
    """Give a group's old and new ids, if this is the notice that it became a supergroup."""
    if message.migrate_to_chat_id:
        return message.chat.id, message.migrate_to_chat_id
    if message.migrate_from_chat_id:
        return message.migrate_from_chat_id, message.chat.id
    return None


def from_migration(old: int, new: int) -> Event:
    return Event(
        id=f"{old}>{new}",
        person=Person(platform="telegram", id=str(new)),
        chat=Chat(id=str(new), direct=False),
        admin=True,
        anonymous=True,
        moved_from=str(old),
    )


def from_press(query: CallbackQuery, message: MaybeInaccessibleMessage) -> Event:
    return Event(
        id=query.id, person=_person(query.from_user), chat=_chat(message), press=query.data or ""
    )


def text_of(message: Message, me: User) -> str:
    return _without_mentions(_typed(message), me)


def uploads_for(message: Message, me: User) -> list[Upload]:
    """List a message's own files, or else those of the person's message that it is about."""
    own, other = uploads_in(message), _replied_to(message)
    if own or other is None or _is_from(other, me):
        return own
    return uploads_in(other) if may_be_about_a_file(text_of(message, me)) else []


def uploads_in(message: Message) -> list[Upload]:
    own = [(field, file) for field in _FILE_FIELDS if (file := getattr(message, field))]
    return [_upload(field, file) for field, file in own[:1] or rich.files_in(message)]


def _upload(field: str, file: Any) -> Upload:
    name, media_type = _FILE_FIELDS[field]
    if field == "photo":
        file = max(file, key=lambda size: size.width * size.height)
    listed = Attachment(
        name=getattr(file, "file_name", None) or name,
        media_type=getattr(file, "mime_type", None) or media_type,
        size=file.file_size or 0,
    )
    return Upload(listed=listed, source=file.file_id)


def message_key(message: MaybeInaccessibleMessage) -> str:
    """Name a message uniquely: Telegram numbers each chat's messages apart."""
    return f"{message.chat.id}:{message.message_id}"


def message_number(key: str) -> int:
    return int(key.rpartition(":")[2])


def topic_of(message: MaybeInaccessibleMessage) -> int | None:
    """Give a message's topic. Outside forums, a chain of replies has a thread id too."""
    is_topic = isinstance(message, Message) and message.is_topic_message
    return getattr(message, "message_thread_id", None) if is_topic else None


def _with_mentions(event: Event, message: Message) -> Event:
    """Add those whom a message names, or else the one it replies to. An @username has no id."""
    picked: list[str | None] = [MessageEntity.TEXT_MENTION]
    written = message.parse_entities(picked) | message.parse_caption_entities(picked)
    named = {words: _person(entity.user) for entity, words in written.items() if entity.user}
    text = event.text
    for words, person in named.items():
        text = re.sub(rf"(?<![\w/@]){re.escape(words)}(?!\w)", _at(person), text, count=1)
    other = _replied_to(message)
    addressee = _sender(other) if other and not other.sender_chat else None
    others = (addressee,) if addressee and addressee.id != event.person.id else ()
    return event.but(text=text, mentions=tuple(named.values()) or others)


def _at(person: Person) -> str:
    return "@" + person.name.replace("\\", r"\\")


def _is_addressed(message: Message, typed: str, me: User) -> bool:
    command = _COMMAND.match(typed)
    if command and command["bot"]:
        return bool(_mention(me).fullmatch(f"@{command['bot']}"))
    other = _replied_to(message)
    return (
        message.chat.type == telegram.Chat.PRIVATE
        or (command is not None and Tutor.command_in(f"/{command['name']}") is not None)
        or _mention(me).search(typed) is not None
        or (other is not None and _is_from(other, me))
    )


def _mention(me: User) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)@{me.username}\b[,:]? ?", re.IGNORECASE)


def _without_mentions(text: str, me: User) -> str:
    if command := _COMMAND.match(text):
        text = f"/{command['name']}{text[command.end() :]}"
    return _mention(me).sub("", text).strip()


def _typed(message: Message) -> str:
    """Give the text as typed: some apps send x**2 + y**2 as x2 + y2 with "2 + y" in bold."""
    units = (message.text or message.caption or rich.text_in(message)).encode("utf-16-le")
    entities = message.entities or message.caption_entities
    bold = [entity for entity in entities if entity.type == MessageEntity.BOLD]
    for entity in sorted(bold, key=lambda entity: entity.offset, reverse=True):
        start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
        before, inside, after = (
            part.decode("utf-16-le") for part in (units[:start], units[start:end], units[end:])
        )
        if re.search(r"[\w)]\Z", before) and re.match(r"[\w(-]", after):
            units = f"{before}**{inside}**{after}".encode("utf-16-le")
    return units.decode("utf-16-le")


def _replied_to(message: Message) -> Message | None:
    other = message.reply_to_message
    # In a topic, a message that replies to nothing is given as a reply to the topic's creation.
    return None if other is None or other.forum_topic_created else other


def _quoted(message: Message, other: Message) -> str:
    return message.quote.text if message.quote and message.quote.is_manual else _typed(other)


def _is_from(message: Message, user: User) -> bool:
    return message.from_user is not None and message.from_user.id == user.id


def _sender(message: Message) -> Person | None:
    if message.is_automatic_forward:
        return None
    if chat := message.sender_chat:  # `from_user` is then one fake user, shared by every group
        return Person(platform="telegram", id=str(chat.id), name=chat.title or "")
    user = message.from_user
    return None if user is None or user.is_bot else _person(user)


def _person(user: User) -> Person:
    return Person(platform="telegram", id=str(user.id), name=user.full_name)


def _chat(message: MaybeInaccessibleMessage) -> Chat:
    topic = topic_of(message)
    return Chat(
        id=str(message.chat.id),
        direct=message.chat.type == telegram.Chat.PRIVATE,
        thread=None if topic is None else str(topic),
    )
