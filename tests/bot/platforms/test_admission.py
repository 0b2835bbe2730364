"""Only the school gets in, and a key does not stay where a class can read it."""

from dataclasses import replace

import pytest

from bot import audience
from bot.admission import examine_admission
from bot.settings import Settings
from core.inbox.wording import NOT_ADMITTED
from core.privacy.wording import ERASED
from tests.rigs.telegram import GROUP, telegram_classroom


async def test_only_named_places_and_their_members_are_answered(room, tutor):
    await room.say("ann", "/privacy")
    chat, platform = room.tap.events[0].chat, room.person("ann").platform
    room.add_group("elsewhere")
    if platform == "telegram":
        room.api.strangers.add(int(room.person("ben").id))
    else:
        room.guild.remove_member(room.people["ben"])
    tutor.operator = replace(tutor.operator, admitted=((platform, chat.server or chat.id),))
    await room.restart(tutor)

    for where in ("group", "direct"):
        assert "x = 4" in (await room.say("ann", "2x = 8", where=where))[0].text
    assert "MATHTUTOR_ADMIT" in (await room.say("ann", "2x = 8", where="elsewhere"))[0].text
    assert NOT_ADMITTED in (await room.say("ben", "2x = 8", where="direct"))[0].text
    (asked,) = await room.say("ben", "/forget", where="direct")
    assert (await room.press("ben", asked, "confirm"))[0].text == ERASED


def test_doctor_warns_of_an_open_door():
    def says(**settings):
        return examine_admission(Settings(_env_file=None, **settings), "telegram", True)

    assert "invite the bot, write to it and spend your keys" in says(groq_api_key="k").say
    assert says(mathtutor_admit="discord:1").level == "problem"
    assert says(mathtutor_admit="discord:1, Telegram:-1002").level == "ok"
    with pytest.raises(ValueError, match="with the minus"):
        says(mathtutor_admit="telegram:1002")


@pytest.mark.parametrize("may_delete", [True, False])
async def test_a_key_or_an_answer_is_taken_out_of_a_telegram_group(tutor, may_delete):
    async with telegram_classroom(tutor, typeset=False) as room:
        if may_delete:
            room.api.moderated.add(GROUP["id"])
        await room.privately("teacher", "setup", "Year 9")
        said = [
            *await room.command("teacher", "assign", "2x = 8 | 4"),
            *await room.command("ann", "homework", "1 x=4"),
        ]
        (harmless,) = await room.command("ann", "homework", "1")
        left = [m for m in room.api.messages.values() if m.get("text", "").endswith(("| 4", "=4"))]
    assert [seen.text for seen in said] == [
        audience.DELETED if may_delete else audience.NOT_DELETED
    ] * 2
    assert len(left) == (0 if may_delete else 2)
    assert "direct chat" not in harmless.text
