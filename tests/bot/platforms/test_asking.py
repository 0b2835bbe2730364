"""Who is answered, where, and about which problem."""

import asyncio

import pytest

from core.messages import Check
from core.text import wording
from tests.rigs.classroom import File, until


@pytest.mark.parametrize("where", ["direct", "group", "thread"])
async def test_a_question_gets_one_checked_and_typeset_answer_where_it_was_asked(
    typeset_room, where
):
    room = typeset_room
    (answer,) = await room.say("ann", "solve 2x+3=11", where=where)

    assert answer.where == where
    assert answer.picture.startswith(b"\x89PNG")
    assert "2x + 3 = 11" in answer.text and "x = 4" in answer.text and "Verified" in answer.text
    assert list(answer.buttons) == [*(b.label for b in room.tap.replies[0].buttons), "Text"]
    assert room.acknowledgements() >= 1
    (event,) = room.tap.events
    assert (event.text, event.person.name.lower()) == ("solve 2x+3=11", "ann")
    assert (event.chat.direct, bool(event.chat.thread)) == (where == "direct", where == "thread")
    assert (event.reply_to, event.quoted, event.admin) == (None, "", False)


async def test_a_command_reaches_the_tutor_as_text(room):
    (answer,) = await room.command("ann", "ask", "3y=12", where="thread")

    assert room.tap.events[0].text == "/ask 3y=12"
    assert room.tap.replies[0].check is Check.VERIFIED
    assert answer.where == "thread" and "y = 4" in answer.text


async def test_next_step_continues_the_askers_own_problem(room):
    (anns,) = await room.say("ann", "x+2=9")
    (bens,) = await room.say("ben", "3y=12")

    for replied_to in (anns, bens):
        (step,) = await room.say("ann", "next step", reply_to=replied_to)
        assert "x + 2 = 9" in step.text and "3y" not in step.text


async def test_a_reply_picks_an_older_problem_over_the_latest(typeset_room):
    room = typeset_room
    (older,) = await room.say("ann", "x+2=9")
    await room.say("ann", "3y=12")

    (step,) = await room.say("ann", "next step", reply_to=older)

    assert "x + 2 = 9" in step.text
    assert older.picture and room.downloads() == 0  # the bot's own picture is not a question


async def test_a_direct_message_needs_no_reply_to_continue(room):
    await room.say("ann", "x+2=9", where="direct")
    await room.say("ben", "3y=12", where="direct")

    (step,) = await room.say("ann", "next step", where="direct")

    assert "x + 2 = 9" in step.text


async def test_a_thread_is_a_conversation_of_its_own_within_its_group(room):
    await room.say("ann", "x+2=9", where="thread")

    (outside,) = await room.say("ann", "next step")

    assert outside.text == wording.NO_PROBLEM
    assert room.tap.events[0].chat.id == room.tap.events[1].chat.id


async def test_chatter_is_ignored_and_its_files_are_never_downloaded(room):
    chatter = await room.write("ann", "did anyone get 2x+3=11?", mention=False)
    await room.write("ben", "x = 4", mention=False, reply_to=chatter)
    await room.write("ben", "my homework", mention=False, files=[File("homework.jpg")])
    await room.write("ann", "solve 3y=12", mention=False, where="thread")
    await room.write("robot", "solve 3y=12")

    assert await room.answers() == []
    assert (room.tap.events, room.acknowledgements(), room.downloads()) == ([], 0, 0)


async def test_a_bare_mention_is_greeted(room):
    (answer,) = await room.say("ann", "")

    assert answer.text == wording.GREETING


async def test_a_slow_turn_holds_up_its_own_student_and_no_other(room):
    release = asyncio.Event()

    async def hold(event, progress):
        if event.text == "hello":
            await release.wait()

    room.tap.before = hold
    for who, text in [("ann", "hello"), ("ann", "thanks"), ("ben", "next step")]:
        await room.write(who, text)
    await until(lambda: room.shown() and len(room.tap.replies) == 2)
    await until(lambda: room.acknowledgements() >= 3)
    assert [seen.text for seen in room.shown().values()] == [wording.NO_PROBLEM]
    release.set()

    answers = [seen.text for seen in await room.answers()]
    assert answers == [wording.NO_PROBLEM, wording.GREETING, wording.WELCOME]


async def test_a_burst_of_messages_reaches_the_tutor_in_order(room):
    texts = [f"/unknown{number}" for number in range(8)]
    for text in texts:
        await room.write("ann", text, where="direct")

    answers = await room.answers()

    assert [event.text for event in room.tap.events] == texts
    assert [answer.text for answer in answers] == [wording.unknown_command(t[1:]) for t in texts]


@pytest.mark.parametrize("where", ["direct", "group"])
async def test_a_message_is_answered_again_only_if_an_edit_changes_its_words(room, where):
    message = await room.write("ann", "2x+3=11", where=where)
    await room.answers()

    assert await room.edit("ann", message, "2x+3=11") == []
    (answer,) = await room.edit("ann", message, "2x+3=13")

    assert "x = 5" in answer.text and answer.where == where
