"""Choices, parts, pictures, tolerances, limits, working, and what she marks herself."""

import io

import pytest
from PIL import Image

from tests.rigs.homework import rows
from tests.rigs.school import text_file

CHOICE = "1. Work out 1/2 + 1/3\nA) 2/5\nB) 5/6\nC) 1/6\nanswer: B"


async def test_guessing_each_option_in_turn_earns_nothing_by_any_route(year9):
    await year9.teacher.assign(f"{CHOICE}\ntries 3")
    ann, ben = await year9.joined("ann"), await year9.joined("ben")
    question = await ann.say("/homework 1")
    await ann.press("option1")
    assert "last try" in ann.sees and "5/6" not in ann.sees
    await ann.press("option2", on=question)
    for route in ("B", "/homework 1 5/6", "/ask 1/2 + 1/3", "5/6", "/check 1/2 + 1/3\n= 5/6"):
        await ann.say(route)
    await ben.say("/homework 1")
    assert (await ben.say("5/6")).correct
    hers, his, *_ = sorted(rows(await year9.teacher.say("/report")), key=lambda r: not r["Number"])
    assert (hers["Mark"], hers["Tries"], hers["Slips"]) == ("0", "1", "Denominators added")
    assert his["Mark"] == "1"


async def test_students_see_her_words_and_parts_share_their_marks(year9):
    parts = "2. A box is 3 by 4.\n(a) Find its area | 12\n(b) Find its perimeter | 14"
    await year9.teacher.assign(f"1. Increase £40 by 10%\n{parts}\nmarks 2: 3")
    ann = await year9.joined("ann")
    for text in ("/homework", "/homework 1", "hint"):
        await ann.say(text)
        assert "Increase £40 by 10%" in ann.sees and "Work out: 40" not in ann.sees
    await ann.say("1) £44\n2a) 12\n2b) 7")
    assert "2.5 of 4 marks" in ann.sees and ann.actions == ["pick3"]


@pytest.mark.slow
async def test_a_tolerance_a_limit_and_working(year9):
    questions = "Measure my line | 7.3 ± 0.1\nsolve 5x = 35\nsolve 2x + 3 = 11"
    await year9.teacher.assign(f"{questions}\ntries 2: 2\nworking 3")
    ann = await year9.joined("ann")
    assert not (await ann.say("/homework 1 7.5")).correct
    assert (await ann.say("/homework 1 7.4")).correct
    await ann.say("/homework 2 6")
    assert "1 try left" in ann.sees
    await ann.say("x = 8")
    await ann.say("x = 7")
    assert "used all your tries" in ann.sees
    await ann.say("/homework 3 x = 4")
    assert "wants your working" in ann.sees
    await ann.say("/homework 3 2x + 3 = 11; x = 4")
    assert "wants your working" in ann.sees
    await ann.say("/homework 3 2x = 8; x = 4")
    assert [row["Mark"] for row in rows(await year9.teacher.say("/report"))] == ["1", "0", "1"]


@pytest.mark.slow
async def test_she_marks_a_question_with_a_picture_herself(year9):
    photo = io.BytesIO()
    Image.new("RGB", (3000, 1500), "white").save(photo, "JPEG")
    await year9.teacher.assign(
        "Explain why these are similar\nmanual 1\nmarks 1: 3\npicture 1", jpg=photo.getvalue()
    )
    ann = await year9.joined("ann")
    (figure,) = (await ann.say("/homework 1")).files
    assert Image.open(io.BytesIO(figure.data)).size == (1000, 500)
    await ann.say("all of their angles are the same")
    assert "Handed in" in ann.sees
    await year9.teacher.say("/review")
    assert "angles are the same" in year9.teacher.sees
    await year9.teacher.press("accept")
    assert rows(await year9.teacher.say("/report"))[0]["Mark"] == "3"


@pytest.mark.slow
async def test_a_page_of_answers_is_shown_as_read_before_it_counts(year9):
    await year9.teacher.assign("2x = 8\n1/2 + 1/3")
    ann = await year9.joined("ann")
    await ann.say("/homework")
    await ann.say("", attachments=text_file("1. x = 4\n2. 5/6"))
    assert "1) x = 4\n2) 5/6" in ann.sees
    assert {row["Tries"] for row in rows(await year9.teacher.say("/report"))} == {""}
    await ann.press("send")
    assert "2 of 2 marks" in ann.sees
