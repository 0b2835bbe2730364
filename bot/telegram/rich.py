"""A rich message (Bot API 10.1) as plain text. python-telegram-bot passes it on unread."""

from collections.abc import Iterator, Mapping
from typing import Any

from telegram import Audio, Message, PhotoSize, Video, Voice

_RAISED = {"superscript": "^", "subscript": "_"}
_FILES: dict[str, tuple[str, Any]] = {
    "voice_note": ("voice", Voice),
    "audio": ("audio", Audio),
    "video": ("video", Video),
}


def text_in(message: Message) -> str:
    """Write a line for each paragraph, item or row. Formulas stay as LaTeX."""
    return _lines(message.api_kwargs.get("rich_message") or {})


def files_in(message: Message) -> Iterator[tuple[str, Any]]:
    """Give each file, with the field that would hold it in an ordinary message."""
    for block in _blocks(message.api_kwargs.get("rich_message") or {}):
        kind = block.get("type", "")
        if kind == "photo":
            yield kind, PhotoSize.de_list(block[kind])
        elif kind in _FILES:
            field, parsed = _FILES[kind]
            yield field, parsed.de_json(block[kind])


def _blocks(parent: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for block in (*parent.get("blocks", ()), *parent.get("items", ())):
        yield block
        yield from _blocks(block)


def _lines(block: Mapping[str, Any]) -> str:
    """Go by a block's fields and not its type, so that a new type still gives its words."""
    lines = (
        _words(block.get("summary")),
        _words(block),
        *map(_lines, block.get("blocks", ())),
        *map(_item, block.get("items", ())),
        _words(block.get("caption")),
        *(" | ".join(map(_words, row)) for row in block.get("cells", ())),
    )
    return "\n".join(line for line in lines if line.strip())


def _item(item: Mapping[str, Any]) -> str:
    """Keep a number or a letter, which names a part. A bullet could pass for a minus sign."""
    label = item.get("label", "").strip()
    if not any(character.isalnum() for character in label):
        return _lines(item)
    return f"{label}{')' if label.isalnum() else ''} {_lines(item)}"


def _words(text: Any) -> str:
    if not isinstance(text, Mapping):
        return text if isinstance(text, str) else "".join(map(_words, text or ()))
    if "expression" in text:
        return rf"\({text['expression'].strip()}\)"
    words = _words(text.get("text", text.get("alternative_text")))
    sign = _RAISED.get(text.get("type", ""))
    if sign is None or not words.strip():
        return words
    if words in ("st", "nd", "rd", "th", "°"):
        return words
    return sign + (words if len(words) == 1 and sign == "_" else f"({words})")
