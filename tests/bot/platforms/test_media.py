"""From a photo, a voice note or a worksheet to a solution, through the real readers."""

from core.messages import MOST_FILE_BYTES, Status
from tests.rigs.classroom import File
from tests.rigs.photos import page, saved
from tests.rigs.voice import SpeechServer, heard, tone

WORKSHEET = b"""1. Solve 2x + 3 = 11
2. Solve each equation.
(a) x + 2 = 9
(b) 3y = 12
"""


async def test_a_photo_is_read_back_and_solved_once_its_sender_confirms(typeset_room):
    room = typeset_room
    photo = File("photo.jpg", saved(page("Solve $x^2 - 5x + 6 = 0$")))

    (reading,) = await room.command("ann", "ask", file=photo)

    (asked,) = room.tap.replies
    assert (asked.status, asked.answer) == (Status.ASKS, None)
    assert [button.action for button in asked.buttons] == ["confirm", "edit", "retake"]
    assert reading.picture and "x² − 5x + 6 = 0" in reading.text

    (refusal,) = await room.press("ben", reading, "confirm")
    (solution,) = await room.press("ann", reading, "confirm")

    assert refusal.private and "x = 2" not in refusal.text
    assert all(part in solution.text for part in ("x = 2", "x = 3", "Verified"))
    assert room.downloads() == 1


async def test_a_voice_note_is_solved_at_once_in_private_or_when_pointed_at(open_room, start_tutor):
    note = File("voice.ogg", tone())
    async with (
        SpeechServer(heard("Solve x squared minus five x plus six equals zero.")) as groq,
        start_tutor(**groq.settings) as tutor,
        open_room(tutor) as room,
    ):
        (direct,) = await room.say("ann", "", where="direct", files=[note])
        in_group = await room.write("ben", "", mention=False, files=[note])
        (pointed_at,) = await room.point_at("ben", "ask", in_group)

    for solution in (direct, pointed_at):
        assert all(part in solution.text for part in ("x = 2", "x = 3", "Verified"))
    assert len(groq.seen) == 2


async def test_a_worksheet_is_listed_and_stays_for_the_next_question(room):
    (listed,) = await room.say("ann", "", files=[File("sheet.txt", WORKSHEET)])
    assert list(listed.buttons) == ["1", "2a", "2b"]

    (typed,) = await room.say("ann", "2b", reply_to=listed)
    await room.click("ann", listed, listed.buttons["1"])
    (pressed,) = await room.answers()

    assert "y = 4" in typed.text and "x = 4" in pressed.text


async def test_a_file_that_cannot_be_had_gets_its_cause_named(room):
    (too_big,) = await room.say("ann", "", files=[File("sheet.pdf", size=MOST_FILE_BYTES + 1)])
    (lost,) = await room.say("ann", "", files=[File("sheet.pdf", None)])

    assert "20 MB" in too_big.text and "couldn't download" in lost.text
