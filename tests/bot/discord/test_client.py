"""What only Discord has: forms, menus, ephemeral messages, intents and permissions."""

import pytest

from bot.discord.client import HIDDEN, HIDDEN_QUOTE
from bot.discord.commands import MENU_ENTRIES
from bot.discord.outlets import ANSWERED_PRIVATELY
from core.commands.table import COMMANDS
from core.messages import Button, Reply, Status
from core.text import wording
from tests.rigs.classroom import EchoTutor, File
from tests.rigs.discord import discord_classroom


@pytest.fixture
async def room(tutor):
    async with discord_classroom(tutor, typeset=False) as opened:
        yield opened


async def test_teachers_commands_are_offered_to_managers_and_in_direct_messages(room):
    ann, names = room.people["ann"], {command.name for command in COMMANDS}

    assert set(room.people["teacher"].available_commands(room.channel)) == names
    assert set(ann.available_commands(room.channel)) == {c.name for c in COMMANDS if not c.teacher}
    assert set(ann.user.available_commands()) == names
    assert not room.env.bot.intents.message_content


async def test_help_is_seen_only_by_the_asker(room):
    (answer,) = await room.command("ann", "help")

    assert answer.private and "/hint" in answer.text


async def test_an_optional_argument_may_be_left_out(room):
    await room.command("ann", "hint")

    assert room.tap.events[0].text == "/hint"


async def test_a_private_reply_to_a_public_command_is_not_shown_to_the_class(room):
    room.tap.rewrite = lambda reply: reply.model_copy(update={"private": True})

    public, answer = await room.command("ann", "ask", "hello")

    assert public.text == ANSWERED_PRIVATELY
    assert answer.private and answer.text == wording.GREETING


async def test_a_form_takes_several_lines_and_outlives_a_restart(room, tutor):
    ann = room.people["ann"]
    form = await ann.slash(room.channel, "check")
    await room.restart(tutor)

    await ann.submit_modal(form, {"argument": "2x + 3 = 11\n2x = 14\nx = 7"})

    (answer,) = await room.answers()
    assert room.tap.events[0].text == "/check 2x + 3 = 11\n2x = 14\nx = 7"
    assert "line 2" in answer.text


async def test_the_context_menu_acts_on_a_message_that_the_bot_could_not_read(room):
    target = room.fetch("ann", await room.write("ben", "3y=12", mention=False))

    for label in MENU_ENTRIES:
        await room.people["ann"].context_menu(room.channel, label, target)

    asked = [(event.text, event.quoted, event.person.name) for event in room.tap.events]
    assert asked == [(command, "3y=12", "ann") for command in ("/ask", "/hint", "/check", "/tex")]
    assert "y = 4" in (await room.answers())[0].text


async def test_a_reply_that_discord_hides_is_told_how_to_get_through(room):
    (slash,) = await room.command("ann", "ask", "hello")
    (ordinary,) = await room.say("ann", "hello")
    hidden = HIDDEN.format(name=room.guild.me.display_name)

    (to_slash,) = await room.say("ann", "thanks", reply_to=slash)
    (without_ping,) = await room.say("ann", "thanks", reply_to=ordinary, mention=False)
    (mentioned,) = await room.say("ann", f"<@{room.me}> thanks", reply_to=slash)

    assert (to_slash.text, without_ping.text) == (hidden, hidden)
    assert mentioned.text == wording.WELCOME and room.tap.events[-1].reply_to == str(slash.id)


async def test_a_mention_under_a_hidden_message_points_to_the_context_menu(room):
    question = await room.write("ben", "3y=12", mention=False)

    (answer,) = await room.say("ann", "", reply_to=question)

    assert answer.text == HIDDEN_QUOTE


async def test_with_the_intent_a_chosen_channel_and_its_threads_need_no_mention(room, tutor):
    await room.restart(tutor, answer_channels=[room.channel.id])

    for where in ("group", "thread"):
        (answer,) = await room.say("ann", "hello", mention=False, where=where)
        assert (answer.text, answer.where) == (wording.GREETING, where)
    assert await room.say("robot", "hello", mention=False) == []

    room.channel = room.guild.create_text_channel("chatter")
    question = await room.write("ben", "3y=12", mention=False)
    assert await room.answers() == []
    (answer,) = await room.say("ann", "", reply_to=question)
    assert room.tap.events[-1].quoted == "3y=12" and "y = 4" in answer.text


async def test_a_forwarded_message_is_quoted(room):
    original = await room.write("ben", "hello", mention=False)
    source = {"type": 1, "channel_id": str(room.channel.id), "message_id": str(original.id)}

    await room.people["ann"].user.send_dm(reference=source)

    assert [(event.text, event.quoted) for event in room.tap.events] == [("", "hello")]


async def test_a_forwarded_photo_is_downloaded(room):
    await room.restart(EchoTutor(room.tap.tutor))
    original = await room.write("ben", "", mention=False, files=[File("photo.jpg", b"page")])
    source = {"type": 1, "channel_id": str(room.channel.id), "message_id": str(original.id)}

    await room.people["ann"].user.send_dm(reference=source)

    assert [file.data for file in room.tap.events[0].attachments] == [b"page"]


async def test_a_mention_under_a_photo_takes_it_only_with_the_intent(room):
    photo = await room.write("ben", "", mention=False, files=[File("photo.jpg", b"page")])
    (hidden,) = await room.say("ann", "", reply_to=photo)
    assert hidden.text == HIDDEN_QUOTE

    elsewhere = room.guild.create_text_channel("questions")
    await room.restart(EchoTutor(room.tap.tutor), answer_channels=[elsewhere.id])
    await room.write("ben", "my cat", mention=False, files=[File("cat.jpg")])
    await room.say("ann", "", reply_to=photo)

    (event,) = room.tap.events
    assert ([file.data for file in event.attachments], room.downloads()) == ([b"page"], 1)


async def test_nothing_that_the_bot_sends_or_edits_may_ping(room):
    pings = f"@everyone @here {room.people['ben'].mention}"

    async def report(event, progress):
        await progress(pings)

    room.tap.before = report
    room.tap.rewrite = lambda reply: Reply.saying(Status.DONE, *[pings] * 80)
    await room.say("ann", "hello")
    await room.command("ann", "ask", "hello")

    sent = [call for call in room.env.http_requests if "@everyone" in str(call.json)]
    assert {call.method for call in sent} == {"POST", "PATCH"}
    assert all(call.json["allowed_mentions"] == {"parse": []} for call in sent)


async def test_a_manager_of_the_server_is_marked_as_one(room):
    for who in ("teacher", "ann"):
        await room.say(who, "hello")
        await room.command(who, "help")

    assert [event.admin for event in room.tap.events] == [True, True, False, False]
    assert {event.chat.server for event in room.tap.events} == {str(room.guild.id)}


async def test_commands_and_buttons_work_where_the_bot_may_not_send_messages(room):
    room.deny("send_messages")

    (hint,) = await room.command("ann", "hint", "x+2=9")
    (refusal,) = await room.press("ben", hint, "solution")
    (solution,) = await room.press("ann", hint, "solution")

    assert refusal.private and refusal.text == wording.NOT_YOUR_BUTTON
    assert not solution.private and "x = 7" in solution.text


async def test_a_mention_is_answered_where_the_bot_may_not_read_history(room):
    room.deny("read_message_history")

    (answer,) = await room.say("ann", "hello")

    assert answer.text == wording.GREETING
    assert room.fetch("ann", answer).reference is None


async def test_a_button_on_a_private_message_is_answered_in_private(room):
    button = Button(action="hint", label="A very long label " * 9, token="stale")
    room.tap.rewrite = lambda reply: Reply.saying(Status.DONE, "Yours", buttons=(button,))
    (first,) = await room.command("ann", "help")

    await room.click("ann", first, "stale")

    (second,) = await room.answers()
    assert first.private and second.private
