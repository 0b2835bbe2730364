"""The rules of the Bot API 10.1 for the methods that the bot uses.

Only the fields that the bot may send are listed, so one that it newly sends fails a test until
its rules are added here.
"""

import io
import json
import re
from dataclasses import dataclass

from PIL import Image


@dataclass(frozen=True)
class Field:
    kind: str  # "Integer", "String", "Boolean", "InputFile", "Array of ..." or a key of TYPES
    required: bool = False
    size: tuple[int, int] | None = None  # of a string or a list, or the range of a number
    pattern: str | None = None


_CHAT = {"chat_id": Field("Integer", True)}
_KEYBOARD = {"reply_markup": Field("InlineKeyboardMarkup")}
_NEW = {
    **_CHAT,
    **_KEYBOARD,
    "message_thread_id": Field("Integer"),
    "reply_parameters": Field("ReplyParameters"),
}
_OLD = {**_CHAT, "message_id": Field("Integer", True)}
_TEXT = {
    "text": Field("String", True, (1, 4096)),
    "entities": Field("Array of MessageEntity"),
    "link_preview_options": Field("LinkPreviewOptions"),
}
_CAPTION = {
    "caption": Field("String", size=(0, 1024)),
    "caption_entities": Field("Array of MessageEntity"),
}
_UPDATES = {"allowed_updates": Field("Array of String")}

METHODS = {
    "getMe": {},
    "getWebhookInfo": {},
    "deleteWebhook": {},
    "getUpdates": {**_UPDATES, "offset": Field("Integer"), "timeout": Field("Integer")},
    "setWebhook": {
        **_UPDATES,
        "url": Field("String", True, pattern="https://.+"),
        "max_connections": Field("Integer", size=(1, 100)),
        "secret_token": Field("String", size=(1, 256), pattern="[A-Za-z0-9_-]+"),
    },
    "setMyCommands": {
        "commands": Field("Array of BotCommand", True, (0, 100)),
        "scope": Field("BotCommandScope"),
    },
    "getChatAdministrators": _CHAT,
    "getChatMember": {**_CHAT, "user_id": Field("Integer", True)},
    "sendDocument": {**_NEW, "document": Field("InputFile", True)},
    "sendChatAction": {
        **_CHAT,
        "message_thread_id": Field("Integer"),
        "action": Field("String", True, pattern="typing|upload_photo"),
    },
    "sendMessage": {**_NEW, **_TEXT},
    "sendPhoto": {**_NEW, **_CAPTION, "photo": Field("InputFile", True)},
    "editMessageText": {**_OLD, **_KEYBOARD, **_TEXT},
    "editMessageMedia": {**_OLD, **_KEYBOARD, "media": Field("InputMediaPhoto", True)},
    "deleteMessage": _OLD,
    "answerCallbackQuery": {
        "callback_query_id": Field("String", True),
        "text": Field("String", size=(0, 200)),
    },
    "getFile": {"file_id": Field("String", True)},
}

TYPES = {
    "BotCommand": {
        "command": Field("String", True, (1, 32), "[a-z0-9_]+"),
        "description": Field("String", True, (1, 256)),
    },
    "BotCommandScope": {
        "type": Field("String", True, pattern="all_chat_administrators|chat"),
        "chat_id": Field("Integer"),
    },
    "InlineKeyboardMarkup": {
        "inline_keyboard": Field("Array of Array of InlineKeyboardButton", True)
    },
    "InlineKeyboardButton": {
        "text": Field("String", True),
        "callback_data": Field("String", size=(1, 64), pattern="[ -~]+"),  # the limit is in bytes
        "url": Field("String", pattern=r"https://t\.me/\w+\?start=[A-Za-z0-9_-]{1,64}"),
    },
    "InputMediaPhoto": {
        **_CAPTION,
        "type": Field("String", True, pattern="photo"),
        "media": Field("String", True, pattern="attach://.+"),
    },
    "LinkPreviewOptions": {"is_disabled": Field("Boolean")},
    "MessageEntity": {
        "type": Field("String", True),
        "offset": Field("Integer", True),
        "length": Field("Integer", True),
    },
    "ReplyParameters": {
        "message_id": Field("Integer", True),
        "allow_sending_without_reply": Field("Boolean"),
    },
}

_PYTHON = {"Integer": int, "String": str, "Boolean": bool, "InputFile": bytes}


class Breach(Exception):
    """A request that Telegram would refuse."""


def read(method, form):
    """Decode a request's form, in which nested values are JSON, or raise Breach."""
    if method not in METHODS:
        raise Breach(f"{method} is not a known method")
    rules = METHODS[method]
    fields = {
        name: value if name not in rules or _is_raw(rules[name]) else json.loads(value)
        for name, value in form.items()
    }
    attached = fields.get("media", {}).get("media", "").removeprefix("attach://")
    upload = fields.pop(attached, None)
    _check_object(method, fields, rules)
    if attached:
        fields["photo"] = upload
    if "document" in fields and not 0 < len(fields["document"]) <= 50 * 2**20:
        raise Breach("the document is empty or too big")
    if "photo" in fields:
        _check_photo(fields["photo"])
    return fields


def _is_raw(rule):
    return rule.kind in ("String", "InputFile")


def _check_object(name, value, rules):
    if unknown := value.keys() - rules.keys():
        raise Breach(f"{name} has no field {sorted(unknown)}")
    for key, rule in rules.items():
        if key in value:
            _check(f"{name}.{key}", value[key], rule)
        elif rule.required:
            raise Breach(f"{name}.{key} is missing")


def _check(name, value, rule):
    is_array = rule.kind.startswith("Array of ")
    if type(value) is not (list if is_array else _PYTHON.get(rule.kind, dict)):
        raise Breach(f"{name} is not {rule.kind}")
    if rule.size and not rule.size[0] <= _size(value) <= rule.size[1]:
        raise Breach(f"{name} is outside {rule.size}")
    if rule.pattern and not re.fullmatch(rule.pattern, value):
        raise Breach(f"{name} does not match {rule.pattern}")
    if is_array:
        for item in value:
            _check(name, item, Field(rule.kind.removeprefix("Array of ")))
    elif rule.kind in TYPES:
        _check_object(name, value, TYPES[rule.kind])


def _size(value):
    if isinstance(value, str):
        return len(value.strip().encode("utf-16-le")) // 2
    return value if isinstance(value, int) else len(value)


def _check_photo(data):
    width, height = Image.open(io.BytesIO(data)).size
    if len(data) > 10 * 2**20 or width + height > 10_000:
        raise Breach("the photo is too big")
    if max(width / height, height / width) > 20:
        raise Breach("the photo is too thin")
