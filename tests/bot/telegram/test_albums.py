import pytest

from bot.telegram import albums
from tests.rigs.classroom import EchoTutor, File
from tests.rigs.telegram import telegram_classroom


@pytest.fixture
async def room(tutor, monkeypatch):
    monkeypatch.setattr(albums, "QUIET_SECONDS", 0.3)
    async with telegram_classroom(EchoTutor(tutor)) as opened:
        yield opened


async def part(room, who, data, caption=None, where="group"):
    photo = room.upload(File("photo.jpg", data))
    return await room.post(who, where, media_group_id=who, caption=caption, **photo)


def received(room):
    return [(event.text, [file.data for file in event.attachments]) for event in room.tap.events]


async def test_an_album_is_for_the_bot_whichever_part_says_so_and_chatter_stays_out(room):
    await part(room, "ann", b"one", "question 4")
    await part(room, "ben", b"cat", "my cat")
    await part(room, "ann", b"two", "/check@tutor_bot")
    await part(room, "ben", b"dog")
    await part(room, "ann", b"three")

    (_,) = await room.answers()

    assert received(room) == [("/check\nquestion 4", [b"one", b"two", b"three"])]
    assert room.downloads() == 3


async def test_an_album_keeps_its_place_in_line_and_a_repeated_part_counts_once(room):
    first = await part(room, "ann", b"one", where="direct")
    await room.deliver(message=first)
    await part(room, "ann", b"two", "4b", where="direct")
    await room.write("ann", "hint", where="direct")

    assert [answer.text for answer in await room.answers()] == ["Got 4b", "Got hint"]
    assert received(room) == [("4b", [b"one", b"two"]), ("hint", [])]


async def test_a_mention_under_a_voice_note_takes_it(room):
    note = await room.write("ben", "", mention=False, files=[File("voice.ogg", b"words")])

    await room.say("ann", "", reply_to=note)

    assert received(room) == [("", [b"words"])]
