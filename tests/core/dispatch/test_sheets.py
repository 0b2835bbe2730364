"""A PDF worksheet, as a student and a teacher send it."""

import pytest

from core.messages import Attachment
from core.text import wording
from tests.rigs.documents import typeset
from tests.rigs.homework import clock, year9  # noqa: F401
from tests.rigs.students import Student
from tests.rigs.vision import VisionServer, transcription

SHEET = """#set page(footer: context [Hill School #h(1fr) #counter(page).display()])
1\\. Here is a square. #block(inset: 8pt)[#square(size: 50pt) #v(-9pt) #h(12pt) 4 cm] Find its area.

2\\. Work out $6(9 - 2)$ #pagebreak()
3\\. Work out \\ (a) $2^5$ \\ (b) $3^3$ #pagebreak()
Week 2 answers \\ 1\\. 16 \\ 2\\. 42 \\ 3\\. (a) 32 (b) 27"""


def pdf(source=SHEET):
    return (Attachment(name="week.pdf", data=typeset(source)),)


async def test_a_figure_is_shown_with_its_question_and_only_with_it(start_tutor):
    async with start_tutor() as tutor:
        ann = Student(tutor)
        listed = await ann.say("", attachments=pdf())
    assert [button.label for button in listed.buttons] == ["1", "2", "3a", "3b"]

    async with start_tutor() as ann.tutor:
        (figure,) = (await ann.say("1")).files
        assert figure.data.startswith(b"\x89PNG")
        assert wording.UNSEEN_DIAGRAM in ann.sees and "4 cm" not in ann.sees
        assert (await ann.press("confirm")).answer is None
        assert not (await ann.press("pick2", on=listed)).files
        assert (await ann.press("confirm")).answer == "Integer(42)"


@pytest.mark.slow
async def test_a_vision_model_puts_the_figure_into_words(start_tutor):
    async with VisionServer() as server, start_tutor(**server.groq_settings) as tutor:
        server.groq = transcription("", measures="Its side is 4 cm.")
        ann = Student(tutor)
        asked = await ann.say("1", attachments=pdf())
    assert "Here is a square. Its side is 4 cm. Find its area." in ann.sees
    assert asked.files and "confirm" in ann.actions and len(server.pictures) == 1


async def test_an_options_number_is_no_part_of_its_maths(tutor):
    source = "1\\. Which equals $x - 4x$? \\ (1) $3x$ \\ (2) $-3x$ \\ (3) $5x$"
    asked = await Student(tutor).say("", attachments=pdf(source))
    shown = [(line.say, line.maths.text) for line in asked.lines if line.maths]
    assert shown[-3:] == [("(1)", "3x"), ("(2)", "−3x"), ("(3)", "5x")]


async def test_a_caption_chooses_the_pages(tutor):
    listed = await Student(tutor).say("page 2", attachments=pdf())
    assert [button.label for button in listed.buttons] == ["3a", "3b"]


async def test_a_question_above_a_footer_is_locked_and_marked_as_it_was_printed(year9):  # noqa: F811
    ann = await year9.joined("ann")
    await year9.teacher.assign("", pdf=typeset(SHEET))
    assert (await ann.say("/solve 6(9 - 2)")).answer is None
    await ann.say("", attachments=pdf())
    await ann.say("2")
    assert (await ann.press("confirm")).answer is None
    assert (await ann.say("/homework 2 42")).correct
    assert (await ann.say("/homework 3b 27")).correct
