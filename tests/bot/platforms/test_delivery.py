"""What the tutor says arrives whole and as written, or the student is told why not."""

import asyncio
import logging

import pytest

from bot.delivery import SORRY
from bot.logs import JsonFormatter
from core.engine.client import Engine
from core.messages import Line, Reply, Status
from core.text import wording
from tests.rigs.classroom import until
from tests.rigs.models import WORD_PROBLEM, draft, step

AWKWARD = "a_1 = 2*r and a_2 = 3*r @everyone <b>bold</b> &amp; 🙂 ||x|| `y` ~~z~~ [a](b) \\pi"
REASON = "Count the pears in each of the boxes again, slowly, so that none is missed. " * 5
LONG_STEPS = [
    *(step(f"{REASON}That ends part {n}.", f"{n} + 1 = {n + 1}") for n in range(1, 13)),
    *draft()["steps"],
]


async def test_markup_mentions_and_emoji_arrive_as_typed_in_both_directions(room):
    room.tap.rewrite = lambda reply: Reply.saying(Status.DONE, room.tap.events[-1].text)

    (echo,) = await room.say("ann", AWKWARD)

    assert room.tap.events[0].text == AWKWARD
    assert echo.text == AWKWARD


async def test_a_5000_character_solution_is_split_between_steps(open_room, model_tutor, models):
    models.script(draft=draft(steps=LONG_STEPS))
    async with open_room(model_tutor) as room:
        await room.forbid_pictures()

        pages = await room.say("ann", WORD_PROBLEM)
        (follow_up,) = await room.say("ann", "next step", reply_to=pages[0])

    assert sum(len(page.text) for page in pages) > 5000
    assert all(len(page.text) <= room.limit for page in pages)
    for number, written in enumerate(LONG_STEPS, 1):
        whole = f"{number}. {written['say']}\n    "
        assert sum(whole in page.text for page in pages) == 1
    assert [bool(page.buttons) for page in pages] == [False] * (len(pages) - 1) + [True]
    assert "That ends part 1." in follow_up.text


async def test_a_5000_character_solution_is_typeset_over_several_pictures(
    open_room, model_tutor, models
):
    models.script(draft=draft(steps=LONG_STEPS))
    async with open_room(model_tutor) as room:
        *earlier, last = await room.say("ann", WORD_PROBLEM)

    assert earlier and all(page.picture and not page.buttons for page in earlier)
    assert last.picture and last.buttons and "72" in last.text


async def test_a_page_full_of_characters_that_count_double_still_fits(room):
    lines = tuple(Line(say=f"{number} " + "*🙂" * 100) for number in range(20))
    room.tap.rewrite = lambda reply: Reply(status=Status.DONE, lines=lines)

    pages = await room.say("ann", "hello")

    assert "\n".join(page.text for page in pages) == "\n".join(line.say for line in lines)


@pytest.mark.parametrize("by_command", [False, True])
async def test_without_the_right_to_attach_files_the_steps_come_as_text(typeset_room, by_command):
    room = typeset_room
    await room.forbid_pictures()

    asking = room.command("ann", "ask", "2x+3=11") if by_command else room.say("ann", "2x+3=11")
    (answer,) = await asking

    assert answer.picture is None and answer.buttons
    assert "2x = 8" in answer.text and "x = 4" in answer.text


async def test_a_failure_gets_a_kind_reply_and_a_log_that_quotes_nobody(room, monkeypatch, caplog):
    async def crash(engine, question):
        raise RuntimeError(question.text)

    monkeypatch.setattr(Engine, "solve", crash)
    caplog.handler.setFormatter(JsonFormatter([]))
    caplog.set_level(logging.DEBUG)

    (answer,) = await room.say("ann", "solve 98765x = 1")

    assert answer.text == wording.FAILED
    assert "RuntimeError" in caplog.text and "98765x" not in caplog.text


@pytest.mark.parametrize(("failures", "expected"), [(1, wording.GREETING), (2, SORRY)])
async def test_a_send_that_is_refused_is_tried_again_and_then_apologised_for(
    room, failures, expected
):
    room.fail_sends(failures, 400)

    (answer,) = await room.say("ann", "hello")

    assert answer.text == expected


async def test_the_bot_carries_on_after_an_answer_that_cannot_be_sent_at_all(room):
    room.fail_sends(3, 400)

    assert await room.say("ann", "hello") == []
    assert [answer.text for answer in await room.say("ann", "thanks")] == [wording.WELCOME]


@pytest.mark.parametrize("pictures", [True, False])
async def test_progress_edits_one_message_which_then_becomes_the_answer(typeset_room, pictures):
    room = typeset_room
    progress_ids = set()
    reports = []

    async def keep(event, progress):
        reports.append(progress)
        await finished.wait()

    finished = asyncio.Event()
    room.tap.before = keep
    if not pictures:
        await room.forbid_pictures()
    await room.write("ann", "2x+3=11")
    await until(lambda: reports)
    for text in ("Step 1 of 2…", "Step 2 of 2…"):
        await reports[0](text)
        await until(lambda text=text: [seen.text for seen in room.shown().values()] == [text])
        progress_ids |= {seen.id for seen in room.shown().values()}
    finished.set()

    (answer,) = await room.answers()
    assert progress_ids == {answer.id}
    assert "x = 4" in answer.text and answer.buttons and bool(answer.picture) == pictures


async def test_a_reply_with_no_lines_leaves_nothing_behind(room):
    async def report(event, progress):
        await progress("Thinking…")

    room.tap.before = report
    room.tap.rewrite = lambda reply: Reply(status=Status.DONE)

    assert await room.say("ann", "hello") == []
    assert await room.command("ann", "ask", "hello") == []
