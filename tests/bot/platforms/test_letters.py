"""What the tutor starts reaches its reader once, privately, however long that takes."""

import pytest

from bot.courier import WAITING
from core.messages import Attachment, Reply, Status
from core.outbox.letters import RETRY_SECONDS

NEWS = Reply.saying(Status.DONE, "Your teacher has answered.")


@pytest.fixture
def now():
    return [2e9]


@pytest.fixture
async def tutor(start_tutor, now):
    async with start_tutor(lambda: now[0]) as started:
        yield started


def read(shown):
    return [(seen.to, seen.text) for seen in shown]


async def test_a_letter_from_another_process_arrives_once_with_its_file(room, start_tutor, now):
    marks = NEWS.but(files=(Attachment(name="marks.csv", data=b"4,5"),))
    async with start_tutor(lambda: now[0]) as worker:
        await worker.outbox.send(room.person("ann"), marks, once="case 1")
        words, file = await room.answers()
        await worker.outbox.send(room.person("ann"), marks, once="case 1")

    assert (words.where, words.to, words.text) == ("direct", "ann", "Your teacher has answered.")
    assert file.files == {"marks.csv": b"4,5"} and await room.answers() == []


async def test_a_letter_is_tried_again_after_an_outage_and_keeps_its_place(room, tutor, now):
    room.fail_sends(1)
    for text in ("First", "Second"):
        await tutor.outbox.send(room.person("ann"), Reply.saying(Status.DONE, text))
    assert await room.answers() == await room.answers() == []

    now[0] += RETRY_SECONDS[0]

    assert read(await room.answers()) == [("ann", "First"), ("ann", "Second")]


async def test_with_direct_messages_closed_a_letter_is_pointed_out_at_the_next_contact(room, tutor):
    room.close_direct("ann")
    await tutor.outbox.send(room.person("ann"), NEWS)
    assert await room.answers() == [] and await tutor.outbox.due(room.person("ann").platform) == []

    _, offer = await room.say("ann", "thanks")
    assert len(await room.say("ann", "thanks")) == 1
    _, letter = await room.open("ann", offer)

    assert read([offer, letter]) == [(None, WAITING), ("ann", "Your teacher has answered.")]
    assert len(await room.open("ann", offer)) == 1


async def test_a_letter_that_was_refused_follows_the_next_answer_in_the_direct_chat(room, tutor):
    room.close_direct("ann")
    await tutor.outbox.send(room.person("ann"), NEWS)
    await room.answers()
    room.close_direct("ann", closed=False)

    _, letter = await room.say("ann", "thanks", where="direct")

    assert letter.text == "Your teacher has answered."


async def test_a_letters_buttons_and_replies_go_on_with_its_problem(room, tutor):
    await room.command("ann", "hint", "x+2=9")
    await tutor.outbox.send(room.person("ann"), room.tap.replies[-1])
    (letter,) = await room.answers()

    (step,) = await room.say("ann", "next step", where="direct", reply_to=letter)
    (solution,) = await room.press("ann", letter, "solution")

    assert step.text != letter.text and room.tap.replies[-2].problem == room.tap.replies[0].problem
    assert "x = 7" in solution.text and solution.where == "direct"
