"""What the platform says of a teacher, and the routes by which a class's rules reach a student."""

import pytest

from core.messages import Status
from core.outbox import held
from tests.rigs.classroom import File


@pytest.fixture
async def room(room):
    await room.privately("teacher", "setup", "Year 9")
    return room


def last(room):
    return room.tap.replies[-1]


async def test_a_teachers_command_and_its_buttons_are_answered_privately(room):
    (rules,) = await room.privately("teacher", "policy")
    (changed,) = await room.press("teacher", rules, "hintsonly")

    assert rules.to == changed.to == "teacher" and "hints-only" in changed.text
    assert not [seen for seen in room.shown().values() if "Year 9" in seen.text and not seen.to]


async def test_a_student_is_refused_in_the_group_and_in_a_direct_chat(room):
    for where in ("group", "direct"):
        (refusal,) = await room.privately("ann", "policy", "open", where=where)
        assert last(room).status is Status.DECLINED and "Year 9" not in refusal.text

    await room.say("ann", "2x+3=11")
    assert last(room).status is Status.HINT


async def test_power_ends_at_once_with_the_permission(room):
    (rules,) = await room.privately("teacher", "policy", where="direct")
    (offer,) = await room.say("teacher", "/policy")
    assert "Year 9" in rules.text

    await room.demote("teacher")

    await room.press("teacher", rules, "open")
    assert last(room).status is Status.DECLINED and room.tap.events[-1].manages == ()
    assert [seen.text for seen in await room.open("teacher", offer)] == [held.FOR_ADMINS]


async def test_a_teacher_of_two_groups_is_answered_about_the_one_asked_in(room):
    room.add_group("other", admins=["teacher"])
    await room.settle()
    await room.privately("teacher", "setup", "Year 7", where="other")

    (older,) = await room.privately("teacher", "policy")
    (roster, *_) = await room.privately("teacher", "student", where="other")
    (changed,) = await room.press("teacher", older, "open")

    assert "Year 7" in roster.text and "Year 9" not in roster.text
    assert "Year 9" in changed.text and "Year 7" not in changed.text


async def test_the_policy_holds_in_a_thread_a_direct_chat_and_an_edited_message(room):
    await room.privately("teacher", "policy", "hints-only")

    shown = await room.say("ann", "2x+3=11", where="thread")
    shown += await room.say("ann", "2x+3=11", where="direct")
    greeting = await room.write("ben", "hello")
    await room.answers()
    shown += await room.edit("ben", greeting, "solve 2x+3=11")

    assert [seen.where for seen in shown] == ["thread", "direct", "group"]
    assert all("2x + 3 = 11" in seen.text and "x = 4" not in seen.text for seen in shown)
    assert not [seen for seen in shown if "Show solution" in seen.buttons]


async def test_a_csv_sent_with_assign_reaches_the_students(room):
    sheet = File("week.csv", b"question;answer\r\n2x+3=11;4\r\n")

    (*_, review) = await room.privately("teacher", "assign", "due in 2 days", file=sheet)
    await room.press("teacher", review, "confirm")
    await room.say("ann", "hello")
    (homework, *_) = await room.privately("ann", "homework", "1")

    assert review.to == "teacher" and "2x" in homework.text and homework.to == "ann"


async def test_notes_are_added_from_an_attachment(room):
    notes = File("surds.txt", b"To rationalise a denominator, multiply by its conjugate surd.")

    await room.privately("teacher", "notes", file=notes)
    (listed,) = await room.privately("teacher", "notes")

    assert "surds.txt" in listed.text and listed.to == "teacher"
