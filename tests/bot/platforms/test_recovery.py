"""An accepted message is answered after a restart, and through a platform's bad minutes."""

import asyncio

import pytest

from bot import delivery
from tests.rigs.classroom import EchoTutor, File, until


async def killed_in_mid_turn(room, ask, *, finished=False):
    """Cancel the turns as a kill would, before the tutor has run them or just after."""
    turns = []

    async def die(event, progress):
        if finished:
            await room.tap.tutor.handle(event)
        turns.append(asyncio.current_task())
        raise asyncio.CancelledError

    room.tap.before = die
    await ask
    await until(lambda: turns)
    await room.settle()
    room.tap.before = None


@pytest.mark.parametrize("finished", [False, True])
async def test_an_answer_that_was_owed_comes_after_a_restart(room, start_tutor, finished):
    asking = room.write("ann", "2x+3=11", where="thread")
    await killed_in_mid_turn(room, asking, finished=finished)
    assert await room.answers() == []

    async with start_tutor() as second:
        await room.restart(second)
        (answer,) = await room.answers()
        assert await second.owed(room.person("ann").platform) == []

    assert "x = 4" in answer.text and answer.where == "thread"


async def test_a_file_is_fetched_again_after_a_restart(room, start_tutor):
    await killed_in_mid_turn(room, room.write("ann", "4b", files=[File("sheet.pdf", b"page")]))

    async with start_tutor() as second:
        await room.restart(EchoTutor(second))
        (answer,) = await room.answers()

    assert answer.text == "Got 4b" and room.tap.events[-1].attachments[0].data == b"page"


async def test_a_private_command_is_still_private_after_a_restart(room, start_tutor):
    await killed_in_mid_turn(room, room.command("ann", "settings"))

    async with start_tutor() as second:
        await room.restart(second)
        await room.opened("ann", await room.answers())

    assert [seen.to for seen in room.shown().values() if "level" in seen.text.lower()] == ["ann"]


async def test_a_press_is_answered_after_a_restart(room, start_tutor):
    (hint,) = await room.command("ann", "hint", "x+2=9")
    pressing = room.click("ann", hint, room.token(hint, "solution"))
    room.expects_spinning = True
    await killed_in_mid_turn(room, pressing)

    async with start_tutor() as second:
        await room.restart(second)
        room.expects_spinning = False
        (solution,) = await room.answers()

    assert "x = 7" in solution.text


@pytest.mark.parametrize("status", [429, 502])
async def test_an_answer_outlasts_a_flood_limit_or_an_outage_and_keeps_its_place(room, status):
    room.fail_sends(len(delivery.RETRY_SECONDS), status)

    await room.write("ann", "2x+3=11")
    await room.write("ann", "3y=15")

    first, second = await room.answers()
    assert "x = 4" in first.text and "y = 5" in second.text


async def test_typing_does_not_show_until_the_message_is_stored(room, tutor, monkeypatch):
    monkeypatch.setattr("bot.turns.ACCEPT_SECONDS", 0)
    accept, release, arrived = tutor.accept, asyncio.Event(), []

    async def held(event, address):
        arrived.append(event)
        await release.wait()
        return await accept(event, address)

    monkeypatch.setattr(tutor, "accept", held)
    writing = asyncio.create_task(room.write("ann", "2x+3=11"))
    await until(lambda: arrived)
    await asyncio.sleep(0.2)
    assert room.acknowledgements() == 0
    release.set()
    await writing
    (answer,) = await room.answers()

    assert room.acknowledgements() >= 1 and "x = 4" in answer.text
