"""Roles, channels, threads, shards, and interactions that outlive their token."""

import asyncio
from unittest.mock import Mock

import discord
import pytest

from bot.discord import contents
from bot.discord.outlets import ANSWERED_IN_THREAD, may_pass
from bot.render.pages import Page
from core.messages import Place, Reply, Status
from core.outbox.held import FOR_YOU
from tests.rigs.discord import discord_classroom


@pytest.fixture
async def room(tutor):
    async with discord_classroom(tutor, typeset=False) as opened:
        yield opened


@pytest.fixture
async def threaded(room):
    await room.command("teacher", "setup", "Year 9")
    await room.command("teacher", "policy", "open, thread")
    return room


async def test_a_role_is_a_class_for_those_who_have_it(room):
    role = room.guild.create_role("Set 1")
    room.add_person("cat", roles=[role])
    await room.command("teacher", "setup", "Top set", role=role)

    (hint,) = await room.say("cat", "2x+3=11")
    await room.press("cat", hint, "hint")
    (solution,) = await room.say("ann", "2x+3=11")

    setup, asked, pressed, _ = room.tap.events
    assert setup.places == (Place(kind="role", id=str(role.id), name="Set 1"),)
    assert setup.text == "/setup Top set @Set 1"
    assert str(role.id) in asked.roles and pressed.roles == asked.roles
    assert "x = 4" not in hint.text and "x = 4" in solution.text


async def test_a_channel_is_a_class_with_its_threads_and_a_picked_co_teacher(room):
    room.add_channel("chatter")
    await room.command(
        "teacher", "setup", "Year 9", channel=room.channel, teacher=room.people["ben"]
    )

    (rules,) = await room.command("ben", "policy", "hints-only", where="direct")
    (inside,) = await room.say("ann", "2x+3=11", where="thread")
    room.add_person("cat")
    (outside,) = await room.say("cat", "2x+3=11", where="chatter")

    assert room.tap.events[0].text == "/setup Year 9 #maths @ben"
    assert "hints-only" in rules.text and not rules.private
    assert "x = 4" not in inside.text and "x = 4" in outside.text


async def test_a_student_is_picked_from_the_members_or_mentioned(room):
    await room.command("teacher", "setup", "Year 9")
    await room.say("ann", "2x+3=11")

    (picked, *_) = await room.command("teacher", "student", member=room.people["ann"])
    mention = f"/student {room.people['ann'].mention}"
    (mentioned, *_) = await room.opened("teacher", await room.say("teacher", mention))

    assert room.tap.events[2].mentions == (room.person("ann"),)
    assert picked.text == mentioned.text and "2x" in picked.text and mentioned.private


async def test_a_channel_of_another_server_cannot_be_named(room):
    room.add_group("other")

    await room.command("teacher", "setup", f"Year 9 {room.place('ann', 'other').mention}")

    assert room.tap.events[0].places == ()


async def test_a_message_is_answered_in_a_new_thread_where_its_problem_goes_on(threaded):
    (answer,) = await threaded.say("ann", "x+2=9")
    (step,) = await threaded.say("ann", "next step", where="new thread")

    assert answer.where == step.where == "new thread" and "x + 2 = 9" in step.text
    assert [thread.name for thread in threaded.channel.threads] == ["algebra", "ann's question"]


async def test_a_command_is_answered_in_a_new_thread(threaded):
    pointer, answer = await threaded.command("ann", "ask", "x+2=9")

    assert (pointer.text, pointer.where) == (ANSWERED_IN_THREAD, "group")
    assert answer.where == "new thread" and "x = 7" in answer.text


async def test_without_the_right_to_open_threads_the_answer_stays_in_the_channel(threaded):
    threaded.deny("create_public_threads")

    shown = [*await threaded.say("ann", "x+2=9"), *await threaded.command("ann", "ask", "x+2=9")]

    assert [(seen.where, "x = 7" in seen.text) for seen in shown] == [("group", True)] * 2


@pytest.mark.parametrize(("name", "public"), [("ask", "Late"), ("help", FOR_YOU)])
async def test_an_answer_that_outlasts_its_interaction_goes_to_the_channel(room, name, public):
    room.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    room.tap.rewrite = lambda reply: Reply.saying(Status.DONE, "Late")

    *_, shown = await room.command("ann", name, "1+1" if name == "ask" else "")

    assert (shown.text, shown.private) == (public, False)


async def test_a_public_command_that_is_taken_up_again_still_keeps_a_secret(room, start_tutor):
    async def die(event, progress):
        raise asyncio.CancelledError

    room.tap.before = die
    await room.command("ann", "ask", "x+2=9")
    room.tap.before, room.tap.rewrite = None, lambda reply: reply.but(private=True)

    async with start_tutor() as second:
        await room.restart(second)
        await room.settle()

    assert [seen.to for seen in room.shown().values() if "x = 7" in seen.text] == ["ann"]


async def test_with_direct_messages_closed_a_letter_is_whispered_after_a_command(room, tutor):
    room.close_direct("ann")
    await tutor.outbox.send(room.person("ann"), Reply.saying(Status.DONE, "News"))
    await room.answers()

    answer, letter = await room.command("ann", "ask", "x+2=9")

    assert not answer.private and (letter.text, letter.private) == ("News", True)


async def test_servers_on_different_shards_are_both_answered(room):
    room.add_group("other")
    await room.settle()

    shown = [*await room.say("ann", "x+2=9"), *await room.say("ann", "3y=12", where="other")]

    assert {guild.shard_id for guild in room.env.bot.guilds} == {0, 1}
    assert [seen.where for seen in shown] == ["group", "other"]


async def test_a_thread_that_the_bot_has_not_heard_of_is_still_in_its_channel(room):
    room.env.bot.get_guild(room.guild.id)._threads.clear()

    (answer,) = await room.say("ann", "x+2=9", where="thread")

    assert answer.where == "thread" and room.tap.events[0].chat.id == str(room.channel.id)


def test_a_picture_has_its_working_as_alt_text_within_the_limit():
    def described(alt):
        return contents.fields(Page("", b"png", alt), (), "files")["files"][0].description

    assert described("1. Add 3\n2x = 8") == "1. Add 3\n2x = 8"
    assert len(long := described("2x = 8\n" * 200)) <= 1024 and long.endswith("2x = 8…")


@pytest.mark.parametrize(("code", "passes"), [(40003, True), (50007, False)])
def test_opening_direct_chats_too_fast_is_tried_again(code, passes):
    refusal = discord.Forbidden(Mock(status=403), {"code": code, "message": ""})
    assert may_pass(refusal) is passes


async def test_a_form_takes_files(room):
    ann = room.people["ann"]
    form = await ann.slash(room.channel, "check")
    await ann.submit_modal(form, {"files": [("working.txt", b"2x = 8\nx = 4")]})
    await room.answers()

    assert [file.data for file in room.tap.events[-1].attachments] == [b"2x = 8\nx = 4"]
