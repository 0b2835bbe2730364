import pytest
from telegram import Message, User

from bot.telegram.events import from_message, uploads_in
from bot.telegram.service import UNREADABLE
from tests.rigs.telegram import GROUP, PEOPLE, telegram_classroom
from tests.rigs.telegram_api import ME

DIRECT = {"id": 101, "type": "private"}


def paragraph(*text):
    return {"type": "paragraph", "text": list(text)}


def formula(latex):
    return {"type": "mathematical_expression", "expression": latex}


def styled(kind, text):
    return {"type": kind, "text": text}


def listed(*items):
    items = [{"label": label, "blocks": [paragraph(text)]} for label, text in items]
    return {"type": "list", "items": items}


def rich(*blocks, chat=DIRECT):
    fields = {"message_id": 5, "date": 1, "chat": chat, "from": PEOPLE["ann"]}
    return Message.de_json(fields | {"rich_message": {"blocks": list(blocks)}})


@pytest.mark.parametrize(
    ("blocks", "text"),
    [
        ([paragraph("Solve ", formula("x^2=4"))], r"Solve \(x^2=4\)"),
        ([styled("heading", "Simplify"), formula(r"\sqrt8")], "Simplify\n" + r"\(\sqrt8\)"),
        ([paragraph("2", styled("superscript", ["n", styled("bold", "+1")]), "3")], "2^(n+1)3"),
        ([paragraph("the 5", styled("superscript", "th"), " term")], "the 5th term"),
        ([paragraph("log", styled("subscript", "2"), " 8")], "log_2 8"),
        ([listed(("a", "2x=8"), ("b.", "3x=9"))], "a) 2x=8\nb. 3x=9"),
        ([listed(("-", "2x=8"), ("•", "x=4"))], "2x=8\nx=4"),
        ([{"type": "table", "cells": [[{"text": "x"}, {}, {"text": "3"}]]}], "x |  | 3"),
        ([{"type": "details", "summary": "Q1", "blocks": [paragraph("1+1")]}], "Q1\n1+1"),
        ([{"type": "divider"}, styled("a_later_kind", "1+1")], "1+1"),
    ],
)
def test_a_rich_message_is_read_as_text(blocks, text):
    assert from_message(rich(*blocks), User.de_json(ME)).text == text


def test_in_a_group_it_must_name_the_bot():
    named = paragraph(styled("mention", "@tutor_bot"), " 1+1")
    assert from_message(rich(named, chat=GROUP), User.de_json(ME)).text == "1+1"
    assert from_message(rich(paragraph("1+1"), chat=GROUP), User.de_json(ME)) is None


def test_its_photos_are_taken_at_their_largest():
    sizes = [{"file_id": f"f{n}", "file_unique_id": "u", "width": n, "height": n} for n in (9, 99)]
    photo = {"type": "photo", "photo": sizes, "caption": {"text": "4b"}}
    message = rich({"type": "collage", "blocks": [photo, photo]})
    assert [upload.source for upload in uploads_in(message)] == ["f99", "f99"]


async def test_every_private_message_from_a_person_is_answered(tutor):
    async with telegram_classroom(tutor, typeset=False) as room:

        async def replies(where, **content):
            await room.post("ann", where, **content)
            return [seen.text for seen in await room.answers()]

        question = paragraph("Solve ", formula(r"\frac{x}{2}=7"))
        power = paragraph("solve 2", styled("superscript", "x+1"), " = 64")
        dice = {"emoji": "🎲", "value": 3}
        timer = {"message_auto_delete_time": 86400}

        assert "x = 14" in (await replies("direct", rich_message={"blocks": [question]}))[0]
        assert "x = 5" in (await replies("direct", rich_message={"blocks": [power]}))[0]
        assert await replies("direct", dice=dice) == [UNREADABLE]
        assert await replies("direct", message_auto_delete_timer_changed=timer) == []
        assert await replies("group", dice=dice) == []
