"""Admins, anonymous admins, and a group that changes its id."""

import pytest

from bot.delivery import NO_FILES_HERE
from bot.telegram import links
from core.messages import Attachment, Status
from core.outbox import held
from core.text import wording
from tests.rigs.telegram import GROUP, telegram_classroom
from tests.rigs.telegram_api import refusal


@pytest.fixture
async def room(tutor):
    async with telegram_classroom(tutor, typeset=False) as opened:
        yield opened


async def is_hints_only(room, where="group"):
    (answer,) = await room.say("ann", "2x+3=11", where=where)
    return "x = 4" not in answer.text and "Show solution" not in answer.buttons


async def test_admins_are_asked_for_once_for_a_class_and_afresh_for_a_teachers_command(room):
    for who in ("ann", "ben", "teacher"):
        await room.say(who, "hello")
    assert len(room.api.calls("getChatAdministrators")) == 1

    room.api.admins[GROUP["id"]].append(room.people["ben"])
    await room.command("ben", "setup", "Year 9")

    assert [event.admin for event in room.tap.events] == [False, False, True, True]


async def test_nobody_is_an_admin_while_telegram_cannot_say(room):
    down = refusal(500, "Internal Server Error")
    room.api.refuse = lambda method, fields: down if method == "getChatAdministrators" else None
    await room.command("teacher", "setup", "Year 9")
    room.api.refuse = lambda method, fields: None
    await room.say("teacher", "hello")

    assert [event.admin for event in room.tap.events] == [False, True]
    assert room.tap.replies[0].status is Status.DECLINED


async def test_an_anonymous_admins_command_acts_and_only_an_admin_opens_its_answer(room):
    await room.command("anonymous", "setup", "Year 9")
    (offer,) = await room.command("anonymous", "policy")

    (refused,) = await room.open("ann", offer)
    (rules,) = await room.open("teacher", offer)
    (changed,) = await room.press("teacher", rules, "hintsonly")
    (roster, *_) = await room.command("teacher", "student", where="direct")

    assert (offer.text, refused.text) == (held.FOR_ADMINS, held.NOT_YOURS)
    assert rules.to == changed.to == "teacher" and "Year 9" in roster.text
    assert await is_hints_only(room)


async def test_an_anonymous_admins_button_obeys_admins_and_no_student(room):
    (hint,) = await room.command("anonymous", "hint", "x+2=9")

    (refused,) = await room.press("ann", hint, "solution")
    (solution,) = await room.press("teacher", hint, "solution")

    assert refused.text == wording.NOT_YOUR_BUTTON
    assert "x = 7" in solution.text and solution.where == "group"


async def test_a_link_that_names_another_group_opens_nothing(room):
    room.add_group("bens", admins=["ben"])
    (offer,) = await room.command("anonymous", "setup", "Year 9")
    link = offer.buttons[held.OPEN_LABEL].replace(str(GROUP["id"]), str(room.groups["bens"]["id"]))

    await room.click("ben", offer, link)

    assert [seen.text for seen in await room.answers()] == [held.NOT_YOURS]


@pytest.mark.parametrize(
    "text", ["/start", "/start class", "/start a_b_-1", "/start _-" + "9" * 40]
)
def test_any_other_start_is_not_a_link_of_ours(text):
    assert links.followed(text) is None


async def test_a_teachers_follow_up_in_the_direct_chat_is_about_the_group_she_came_from(room):
    room.add_group("other", admins=["teacher"])
    await room.privately("teacher", "setup", "Year 7", where="other")
    await room.privately("teacher", "setup", "Year 9")

    (changed,) = await room.command("teacher", "policy", "hints-only", where="direct")

    assert "Year 9" in changed.text and await is_hints_only(room)
    (menu,) = [m for m in room.api.calls("setMyCommands") if "chat_id" in m.get("scope", {})]
    assert menu["scope"]["chat_id"] == room.people["teacher"]["id"]
    assert "stats" in [entry["command"] for entry in menu["commands"]]


@pytest.mark.parametrize("noticed", [True, False], ids=["told", "missed"])
async def test_a_class_follows_its_group_to_a_new_id(room, noticed):
    room.add_group("small", admins=["teacher"])
    await room.privately("teacher", "setup", "Year 9", where="small")
    await room.privately("teacher", "policy", "hints-only", where="small")
    old, new = room.groups["small"]["id"], -100777

    if noticed:
        await room.post("teacher", "small", migrate_to_chat_id=new)
    room.api.moved[old], room.api.admins[new] = new, room.api.admins[old]
    room.groups["small"] = {"id": new, "type": "supergroup", "title": "small"}
    if noticed:
        await room.post("teacher", "small", migrate_from_chat_id=old)
        assert await room.answers() == []
    else:
        await room.command("teacher", "policy", where="direct")

    assert await is_hints_only(room, "small")
    (rules,) = await room.command("teacher", "policy", where="direct")
    assert "hints-only" in rules.text


async def test_an_answer_follows_a_group_that_moved_while_it_was_being_written(room):
    async def move(event, progress):
        room.api.moved[GROUP["id"]] = -100777

    room.tap.before = move
    await room.say("ann", "hello")

    assert room.api.calls("sendMessage")[-1]["chat_id"] == -100777
    assert [seen.text for seen in room.shown().values()] == [wording.GREETING]


async def test_a_teacher_names_a_person_by_mention_or_by_reply_and_a_student_names_nobody(room):
    bens = await room.write("ben", "hello", mention=False)
    picked = [{"type": "text_mention", "offset": 9, "length": 3, "user": room.people["ben"]}]

    await room.post("teacher", text="/student Ben", entities=picked)
    await room.post("teacher", text="/student", reply_to_message=bens)
    await room.post("ann", text="/hint", reply_to_message=bens)
    await room.answers()

    named = {event.text: event.mentions for event in room.tap.events}
    ben = room.person("ben")
    assert named == {"/student @Ben": (ben,), "/student": (ben,), "/hint": ()}


async def test_a_group_that_forbids_files_is_told_where_to_ask(room):
    denied = refusal(400, "Bad Request: not enough rights to send documents to the chat")
    room.api.refuse = lambda method, fields: denied if "document" in fields else None
    room.tap.rewrite = lambda reply: reply.but(files=(Attachment(name="a.csv", data=b"1"),))

    _, note = await room.say("ann", "hello")

    assert note.text == NO_FILES_HERE.format(name="a.csv")
