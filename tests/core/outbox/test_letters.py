import asyncio

import pytest

from core.messages import Chat, Event, Person, Reply, Status
from core.outbox.letters import LEASE_SECONDS, RETRY_SECONDS

ANN, TEACHER = Person(platform="test", id="ann-4711"), Person(platform="test", id="teacher")
NEWS = Reply.saying(Status.DONE, "Zenobia is stuck")


@pytest.fixture
def now():
    return [2e9]


@pytest.fixture
async def tutor(start_tutor, now):
    async with start_tutor(lambda: now[0]) as started:
        yield started


async def test_of_two_couriers_one_gets_a_letter_and_a_dead_one_loses_it(tutor, now):
    await tutor.outbox.send(ANN, NEWS)

    taken = await asyncio.gather(*(tutor.outbox.take(ANN) for _ in range(4)))
    assert sum(claimed is not None for claimed in taken) == 1

    now[0] += LEASE_SECONDS
    assert await tutor.outbox.due("test") == [ANN]
    await tutor.outbox.delivered(await tutor.outbox.take(ANN))
    assert await tutor.outbox.due("test") == [] and await tutor.outbox.take(ANN) is None


async def test_a_letter_waits_for_its_time(tutor, now):
    await tutor.outbox.send(ANN, NEWS, at=now[0] + 60 * 86_400)
    assert await tutor.outbox.due("test") == [] and await tutor.outbox.take(ANN) is None

    now[0] += 60 * 86_400

    assert await tutor.outbox.due("test") == [ANN]


async def test_after_its_last_try_a_letter_waits_for_its_reader(tutor, now):
    await tutor.outbox.send(ANN, NEWS)

    for seconds in (*RETRY_SECONDS, 86_400):
        assert await tutor.outbox.due("test") == [ANN]
        await tutor.outbox.returned(await tutor.outbox.take(ANN), try_again=True)
        now[0] += seconds

    assert await tutor.outbox.due("test") == []
    assert (await tutor.outbox.take(ANN)).letter.reply.lines == NEWS.lines


async def test_erasure_leaves_no_letter_or_held_reply_to_or_about_a_student(tutor, tmp_path):
    asked = Event(id="1", person=TEACHER, chat=Chat(id="group", direct=False), text="/review")
    await tutor.outbox.send(ANN, NEWS, once=f"due/{ANN.id}")
    await tutor.outbox.send(TEACHER, NEWS, once=f"stuck/{ANN.id}", about=ANN)
    await tutor.hold(asked, NEWS)

    def stored():
        return b"".join(path.read_bytes() for path in (tmp_path / "data").glob("*.db*"))

    assert b"Zenobia" in stored()
    await tutor.forget(ANN)
    await tutor._services.store.scrub()

    assert await tutor.outbox.due("test") == []
    assert b"Zenobia" not in stored() and ANN.id.encode() not in stored()


async def test_dropping_a_groups_posts_spares_the_one_that_is_kept(tutor):
    group = Chat(id="class", direct=False)
    for name in ("question", "ending"):
        await tutor.outbox.post("test", group, Reply.saying(Status.DONE, name), name)

    await tutor.outbox.drop_posts("test", group, keep="ending")

    assert await tutor.outbox.fate_of_post("test", group, "ending") == "waiting"
    assert await tutor.outbox.fate_of_post("test", group, "question") == "refused"
