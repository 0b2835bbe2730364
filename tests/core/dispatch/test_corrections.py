"""One misread line is put right without retyping the rest."""

import pytest

from core.dispatch.corrections import changes_in
from core.media.transcript import UNREAD, Transcript
from core.messages import Attachment
from core.text import wording
from tests.rigs.photos import photo
from tests.rigs.students import Student


@pytest.fixture
def send(tutor, monkeypatch):
    """Send a photo that is read as the given text: a misreading cannot be had to order."""

    async def send(caption, text, **more):
        async def read(*_):
            return Transcript(text, "a reader", **more)

        monkeypatch.setattr("core.media.photos.PhotoReader.read", read)
        ann = Student(tutor)
        return ann, await ann.say(caption, attachments=(Attachment(name="p.jpg", data=photo("x")),))

    return send


@pytest.mark.parametrize(
    ("message", "changes"),
    [
        ("line 2: 3x = 12", {2: "3x = 12"}),
        ("No, line 3 should be -x = 4", {3: "-x = 4"}),
        ("2: 3x = 12\nremove line 5", {2: "3x = 12", 5: ""}),
        ("line 2 is wrong", {2: None}),
        ("2:3 = x:12", {}),
        ("3x = 12", {}),
        ("line 1: y = 2x\nfind where it meets y = 6", {}),
    ],
)
def test_what_counts_as_a_correction(message, changes):
    assert changes_in(message) == changes


async def test_a_line_is_corrected_and_the_whole_is_confirmed_again(send):
    ann, asked = await send("/check", "5x + 3 = 18\n5x = 75\nx = 4")
    assert [line.number for line in asked.lines if line.maths] == [1, 2, 3]
    assert wording.FIX_A_LINE in ann.sees
    again = await ann.say("line 2: 5x = 15")
    shown = [line.maths.text for line in again.lines if line.maths]
    assert (again.status, shown) == ("asks", ["5x + 3 = 18", "5x = 15", "x = 4"])
    assert (await ann.press("confirm")).first_wrong_line == 3


async def test_a_correction_that_cannot_be_made_loses_nothing(send):
    ann, _ = await send("/check", "2x = 10\nx = 6")
    await ann.say("line 7: x = 5")
    assert ann.sees == wording.no_such_line(7, 2)
    await ann.say("line 2 is wrong")
    assert ann.sees == wording.type_the_line(2)
    await ann.say("remove line 1\nremove line 2")
    assert ann.sees == wording.NOTHING_LEFT
    await ann.say("line 2: x = 5")
    assert (await ann.say("yes")).correct


async def test_a_line_that_was_not_read_is_asked_for_or_left_out(send):
    ann, asked = await send("/check", f"2x + 1 = 11\n{UNREAD}\nx = 5")
    assert wording.type_the_line(2) in ann.sees
    assert UNREAD not in ann.sees
    assert asked.buttons[0].label == wording.WITHOUT_IT
    assert (await ann.press("confirm")).correct


async def test_the_likeliest_readings_are_offered(send):
    ann, asked = await send("", "3x = 27", alternatives=("3^x = 27", "8x = 27"))
    assert [button.label for button in asked.buttons[:3]] == ["A", "B", "C"]
    assert (await ann.say("B")).answer == "FiniteSet(Integer(3))"


async def test_what_a_model_saw_in_a_diagram_is_shown_back(send):
    ann, _ = await send("", "Find x.", diagram="Two parallel lines, with angles 70° and x.")
    assert "angles 70° and x" in ann.sees


async def test_an_option_s_label_is_not_typeset_as_maths(send):
    _, asked = await send("/tex", "5x(1 - 2x)\n(1) -10x^2 + 5x\n(2) 10x^2 - 5x")
    options = [(line.say, line.maths.text) for line in asked.lines if line.maths][1:]
    assert options == [("(1)", "−10x² + 5x"), ("(2)", "10x² − 5x")]
