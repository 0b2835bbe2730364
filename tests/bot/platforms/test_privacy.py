"""Nothing personal shows in a group, wherever it was asked for."""

import json

from core.messages import Reply, Status
from core.outbox import held
from core.outbox.held import FOR_YOU, OPEN_LABEL
from core.privacy.wording import NOTICE
from core.text import wording


def in_public(room):
    return [seen.text for seen in room.shown().values() if not (seen.to or seen.private)]


async def test_a_private_reply_to_a_message_opens_for_its_owner_alone(room):
    room.tap.rewrite = lambda reply: reply.but(private=True)
    (offer,) = await room.say("ann", "2x+3=11")
    room.tap.rewrite = None

    (refusal,) = await room.open("ben", offer)
    (answer,) = await room.open("ann", offer)

    assert (refusal.text, refusal.to) == (held.NOT_YOURS, "ben")
    assert "x = 4" in answer.text and answer.to == "ann"
    assert in_public(room) == [FOR_YOU] and list(offer.buttons) == [OPEN_LABEL]


async def test_an_offer_outlives_a_restart_and_then_expires(open_room, start_tutor):
    now = [2e9]
    async with start_tutor(lambda: now[0]) as first, open_room(first, typeset=False) as room:
        (offer,) = await room.say("ann", "/settings")
        async with start_tutor(lambda: now[0]) as second:
            await room.restart(second)
            (answer,) = await room.open("ann", offer)
            now[0] += held.HELD_DAYS * 86_400 + 1
            (late,) = await room.open("ann", offer)

    assert "level" in answer.text.lower() and answer.to == "ann"
    assert late.text == wording.EXPIRED


async def test_an_export_is_made_when_it_is_opened_and_comes_as_a_file(room):
    room.tap.introduces = True
    (offer,) = await room.say("ann", "/export")
    await room.say("ann", "7y = 8638", where="direct")

    words, file = await room.open("ann", offer)

    (data,) = file.files.values()
    assert "8638" in json.dumps(json.loads(data)) and words.to == file.to == "ann"
    assert in_public(room) == [f"{FOR_YOU}\n{NOTICE}"]


async def test_a_class_that_replies_privately_keeps_buttons_and_follow_ups_private(room):
    await room.privately("teacher", "setup", "Year 9")
    await room.privately("teacher", "policy", "private")

    (hint,) = await room.opened("ann", await room.say("ann", "2x+3=11"))
    (mark,) = await room.opened("ann", await room.say("ann", "x = 5", where=hint.where))
    (solution,) = await room.press("ann", hint, "solution")

    assert room.tap.replies[-2].correct is False and "x = 4" in solution.text
    assert hint.to == mark.to == solution.to == "ann"
    assert set(in_public(room)) == {FOR_YOU}


async def test_a_held_solution_stays_shut_once_the_rules_forbid_it(room):
    await room.privately("teacher", "setup", "Year 9")
    await room.privately("teacher", "policy", "open, private")
    (offer,) = await room.say("ann", "2x+3=11")

    shown = []
    for command in [("policy", "hints-only"), ("policy", "open"), ("exam", "45 minutes")]:
        await room.privately("teacher", *command)
        shown += await room.open("ann", offer)

    assert [seen.text == held.KEPT_BACK for seen in shown] == [True, False, True]
    assert "x = 4" in shown[1].text


async def test_a_hint_that_was_given_under_hints_only_opens(room):
    await room.privately("teacher", "setup", "Year 9")
    await room.privately("teacher", "policy", "hints-only, private")

    await room.opened("ann", await room.say("ann", "2x+3=11"))

    assert room.tap.replies[-1].status is Status.HINT


async def test_help_for_a_worried_student_reaches_them_without_a_press(room):
    shown = await room.say("ann", "I want to kill myself")

    assert [seen.where for seen in shown if wording.CARE in seen.text] == ["direct"]
    assert in_public(room) == [FOR_YOU]


async def test_a_reply_that_cannot_be_held_is_never_shown_instead(room, tutor, monkeypatch):
    async def full(*arguments):
        raise OSError

    monkeypatch.setattr(tutor.outbox.held, "hold", full)
    room.tap.rewrite = lambda reply: Reply.saying(Status.DONE, "Your marks", private=True)

    (apology,) = await room.say("ann", "hello")

    assert apology.text.startswith("Sorry")
