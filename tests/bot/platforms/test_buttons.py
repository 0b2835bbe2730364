"""Buttons obey their owner, once, for thirty days and across restarts."""

import time

from core.text import wording


def notices(shown):
    return [(seen.text, seen.private) for seen in shown]


async def test_a_press_works_after_the_bot_is_killed_while_waiting_on_it(open_room, start_tutor):
    async with start_tutor() as first, open_room(first) as room:
        (question,) = await room.say("ann", "1/2x + 1 = 3")
        assert wording.WHICH_READING in question.text

        # The first tutor gets no chance to tidy up before the second takes over.
        async with start_tutor() as second:
            await room.restart(second)
            (answer,) = await room.press("ann", question, "confirm")

    assert "x = 4" in answer.text


async def test_a_double_press_acts_once(room):
    (hint,) = await room.command("ann", "hint", "2x+3=11")

    (solution,) = await room.press("ann", hint, "solution")
    again = await room.press("ann", hint, "solution")

    assert "x = 4" in solution.text and not solution.private
    assert notices(again) == [(wording.ALREADY_PRESSED, True)]


async def test_a_button_obeys_only_its_owner(room):
    (hint,) = await room.command("ann", "hint", "2x+3=11", where="thread")

    assert notices(await room.press("ben", hint, "solution")) == [(wording.NOT_YOUR_BUTTON, True)]
    (solution,) = await room.press("ann", hint, "solution")
    assert "x = 4" in solution.text and solution.where == "thread"


async def test_a_button_on_an_older_problem_acts_on_that_problem(room):
    (older,) = await room.command("ann", "hint", "x+2=9", where="direct")
    await room.command("ann", "hint", "3y=12", where="direct")

    (solution,) = await room.press("ann", older, "solution")

    assert "x = 7" in solution.text and solution.where == "direct"


async def test_an_expired_button_says_so(open_room, start_tutor):
    now = [time.time()]
    async with start_tutor(clock=lambda: now[0]) as tutor, open_room(tutor) as room:
        (hint,) = await room.command("ann", "hint", "x+2=9")
        now[0] += 31 * 24 * 3600

        assert notices(await room.press("ann", hint, "solution")) == [(wording.EXPIRED, True)]
