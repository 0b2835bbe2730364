"""`mathtutor batch`: JSON Lines in and out. Its names are public: add, but never change them."""

import codecs
import json
import re
from collections import defaultdict
from typing import Any, BinaryIO, TextIO
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.render.text import plain_text
from bot.terminal.files import NoSuchFile, attach
from bot.terminal.lines import wait_for
from bot.terminal.platform_duties import letters, vouched
from bot.terminal.saving import save_enclosures
from core.messages import GUEST, Chat, Event, Person, Reply, Status
from core.tutor import Tutor

_MENTION = re.compile(r"(?<!\S)@([^\s,;]+)")


class BadLine(Exception):
    """A line that cannot be acted on. The message says why."""


class Entry(BaseModel):
    """One line of input. Names that it does not know, such as a spreadsheet's, are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str | None = None
    attachments: list[str] | None = None
    press: str | None = None
    key: str | None = None
    student: str | None = None
    chat: str | None = None
    admin: bool | None = None


async def batch(tutor: Tutor, source: BinaryIO, sink: TextIO) -> None:
    """Write one flushed line for each line that is not blank, in order."""
    tokens: dict[str, dict[str, str]] = defaultdict(dict)  # by student, then by action
    while raw := await wait_for(source.readline):
        if not raw.removeprefix(codecs.BOM_UTF8).strip():
            continue
        line_id = None
        waiting: list[Reply] = []
        try:
            fields, line_id = _decode(raw)
            waiting, reply = await _answer(tutor, _validate(fields), tokens)
        except (BadLine, NoSuchFile) as error:
            reply = Reply.saying(Status.FAILED, str(error))
        sink.write(json.dumps({"id": line_id} | await _describe(waiting, reply)) + "\n")
        sink.flush()


def _decode(raw: bytes) -> tuple[dict[str, Any], Any]:
    """Read a line's fields and its id. A number such as 2.50 stays as it was written."""
    try:
        if b"\0" in raw:
            raise UnicodeError
        text = raw.decode("utf-8-sig")
        fields = json.loads(text, parse_float=str)
    except UnicodeError:
        raise BadLine("This line is not UTF-8. Save the file as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise BadLine(f"This line is not JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise BadLine('Each line must be one JSON object, such as {"text": "solve 2x = 8"}.')
    return fields, json.loads(text).get("id")


def _validate(fields: dict[str, Any]) -> Entry:
    try:
        entry = Entry.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadLine(f'"{".".join(map(str, fault["loc"]))}": {fault["msg"]}.') from None
    if entry.text is None and entry.press is None and not entry.attachments:
        raise BadLine('This line needs "text", "attachments" or "press".')
    if entry.press is not None and entry.text:
        raise BadLine('Give "text" or "press", not both.')
    return entry


async def _answer(
    tutor: Tutor, entry: Entry, tokens: dict[str, dict[str, str]]
) -> tuple[list[Reply], Reply]:
    """Give the letters that were waiting for a line's person, and the reply to the line."""
    offered = tokens[entry.student] if entry.student else {}
    if entry.press is not None and entry.press not in offered:
        raise BadLine(f'No reply to this student in this run has a "{entry.press}" button.')
    person = _named(entry.student) if entry.student else Person(platform=GUEST, id=uuid4().hex)
    text = entry.text or ""
    event = Event(
        id=uuid4().hex,
        person=person,
        chat=Chat(id=f"group {entry.chat}", direct=False) if entry.chat else Chat(id="direct"),
        text=text,
        press=offered.get(entry.press or ""),
        attachments=await attach(entry.attachments or ()),
        admin=bool(entry.admin),
        mentions=tuple(map(_named, _MENTION.findall(text))) if Tutor.is_for_teachers(text) else (),
        key=entry.key,
    )
    reply = await tutor.handle(await vouched(event, tutor))
    waiting = [letter async for letter in letters(person, tutor)]
    offered |= {b.action: b.token for shown in (*waiting, reply) for b in shown.buttons}
    if person.platform == GUEST:
        await tutor.forget(person)
    return waiting, reply


def _named(student: str) -> Person:
    return Person(platform="batch", id=student, name=student)


async def _describe(waiting: list[Reply], reply: Reply) -> dict[str, Any]:
    shown = (*waiting, reply)
    return {
        "status": reply.status,
        "text": "\n\n".join(filter(None, map(plain_text, shown))),
        "buttons": [button.action for each in shown for button in each.buttons],
        "files": [str(path) for each in shown for path in await save_enclosures(each)],
        "sources": [source for each in shown for source in each.sources],
        "reading": reply.reading,
        "assumed": reply.assumed,
        "answer": reply.answer,
        "options": [letter for line in reply.lines for letter in line.options],
        "check": reply.check,
        "steps": [
            {"say": line.say, "maths": line.maths.text if line.maths else None}
            for line in reply.lines
            if line.role == "step"
        ],
        "correct": reply.correct,
        "first_wrong_line": reply.first_wrong_line,
        "form": reply.form,
        "credit": reply.credit,
        "model_calls": reply.model_calls,
    }
