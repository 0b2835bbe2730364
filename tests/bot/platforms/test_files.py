"""Which files reach the tutor, and when."""

import asyncio
import logging

import pytest

from bot import uploads
from bot.logs import JsonFormatter
from core.commands.table import COMMANDS
from core.messages import MOST_FILE_BYTES, MOST_FILES, Event
from tests.rigs.classroom import EchoTutor, File, until

PHOTO, VOICE = File("photo.jpg", b"\xff\xd8 page"), File("voice.ogg", b"OggS words")
SHEET = File("sheet.pdf", b"%PDF questions")


@pytest.fixture
def tutor(tutor):
    return EchoTutor(tutor)


def contents(event):
    return [file.data for file in event.attachments]


@pytest.mark.parametrize(
    ("file", "media_type"),
    [(PHOTO, "image/jpeg"), (VOICE, "audio/ogg"), (SHEET, "application/pdf")],
)
async def test_a_file_in_a_direct_message_arrives_whole(room, file, media_type):
    await room.say("ann", "", where="direct", files=[file])

    (event,) = room.tap.events
    (got,) = event.attachments
    assert (got.name, got.media_type) == (file.name, media_type)
    assert (got.data, got.size) == (file.data, len(file.data))
    assert Event.model_validate_json(event.model_dump_json()) == event


async def test_several_files_make_one_event_with_their_caption(room):
    pages = [File("photo.jpg", b"page %d" % number) for number in range(MOST_FILES + 1)]

    (_,) = await room.say("ann", "number 3", files=pages)

    (event,) = room.tap.events
    assert event.text == "number 3"
    assert contents(event) == [*(page.data for page in pages[:MOST_FILES]), None]
    assert room.downloads() == MOST_FILES


async def test_a_file_that_is_too_big_is_listed_and_never_downloaded(room):
    for size in (MOST_FILE_BYTES + 1, MOST_FILE_BYTES):
        await room.say("ann", "", files=[File("sheet.pdf", size=size)])

    too_big, just_fits = room.tap.events
    assert [(file.size, file.data) for file in too_big.attachments] == [(MOST_FILE_BYTES + 1, None)]
    assert (contents(just_fits), room.downloads()) == ([b"data"], 1)


async def test_a_file_that_is_bigger_than_was_stated_is_dropped(room, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_FILE_BYTES", 3)

    await room.say("ann", "", files=[File("sheet.pdf", b"four", size=0)])

    assert [(file.size, file.data) for file in room.tap.events[0].attachments] == [(4, None)]


async def test_a_lost_file_is_listed_and_no_link_or_name_is_logged(room, caplog):
    caplog.handler.setFormatter(JsonFormatter([]))
    caplog.set_level(logging.DEBUG)

    for data in (None, b"data"):
        await room.say("ann", "", files=[File("anns-homework.pdf", data)])

    assert [contents(event) for event in room.tap.events] == [[None], [b"data"]]
    assert "Could not download a file" in caplog.text
    assert not [word for word in ("anns-", "uploads/", "secret-of") if word in caplog.text]


async def test_a_slow_download_is_acknowledged_first_and_holds_up_only_its_student(room):
    release, acknowledged = asyncio.Event(), []

    async def hold():
        acknowledged.append(room.acknowledgements())
        await release.wait()

    room.on_download = hold
    await room.write("ann", "first", files=[PHOTO])
    await until(lambda: acknowledged)
    for who, text, files in [
        ("ann", "second", []),
        ("ann", "third", [SHEET]),
        ("ann", "fourth", []),
        ("ben", "other", []),
    ]:
        await room.write(who, text, files=files)
    await until(room.shown)
    assert acknowledged[0] >= 1 and room.downloads() == 1
    release.set()

    order = ["other", "first", "second", "third", "fourth"]
    assert [answer.text for answer in await room.answers()] == [f"Got {text}" for text in order]
    assert [event.text for event in room.tap.events] == order


@pytest.mark.parametrize("name", [command.name for command in COMMANDS if command.files])
async def test_a_command_takes_a_file_in_place_of_its_argument(room, name):
    await room.command("teacher", name, file=PHOTO)

    assert [(e.text, contents(e)) for e in room.tap.events] == [(f"/{name}", [PHOTO.data])]


@pytest.mark.parametrize(("name", "words"), [("ask", "4b"), ("assign", "due Friday 16:00")])
async def test_a_command_takes_words_and_a_file_together(room, name, words):
    await room.command("teacher", name, words, file=SHEET)

    assert [(e.text, contents(e)) for e in room.tap.events] == [(f"/{name} {words}", [SHEET.data])]


@pytest.mark.parametrize(("name", "file"), [("ask", VOICE), ("check", PHOTO)])
async def test_a_command_acts_on_an_earlier_file_that_was_not_for_the_bot(room, name, file):
    earlier = await room.write("ben", "", mention=False, files=[file])
    assert (await room.answers(), room.downloads()) == ([], 0)

    await room.point_at("ann", name, earlier)

    (event,) = room.tap.events
    assert (event.text, event.person.name.lower()) == (f"/{name}", "ann")
    assert contents(event) == [file.data]


@pytest.mark.parametrize(
    ("text", "own", "expected"),
    [("4b", [], [PHOTO]), ("/Hint", [], [PHOTO]), ("/help", [], []), ("this", [SHEET], [SHEET])],
)
async def test_a_reply_takes_the_file_above_only_if_it_needs_it(room, text, own, expected):
    earlier = await room.write("ann", "", where="direct", files=[PHOTO])
    await room.answers()

    await room.say("ann", text, where="direct", reply_to=earlier, files=own)

    assert contents(room.tap.events[1]) == [file.data for file in expected]
    assert room.downloads() == 1 + len(expected)
