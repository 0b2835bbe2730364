import asyncio

import pytest

from core.messages import Chat, Event, Person, Reply, Status
from core.post import LEASE_SECONDS, RETRY_SECONDS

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
    await tutor.post.send(ANN, NEWS)

    taken = await asyncio.gather(*(tutor.post.take(ANN) for _ in range(4)))
    assert sum(parcel is not None for parcel in taken) == 1

    now[0] += LEASE_SECONDS
    assert await tutor.post.due("test") == [ANN]
    await tutor.post.delivered(await tutor.post.take(ANN))
    assert await tutor.post.due("test") == [] and await tutor.post.take(ANN) is None


async def test_a_letter_waits_for_its_time(tutor, now):
    await tutor.post.send(ANN, NEWS, at=now[0] + 60 * 86_400)
    assert await tutor.post.due("test") == [] and await tutor.post.take(ANN) is None

    now[0] += 60 * 86_400

    assert await tutor.post.due("test") == [ANN]


async def test_after_its_last_try_a_letter_waits_for_its_reader(tutor, now):
    await tutor.post.send(ANN, NEWS)

    for seconds in (*RETRY_SECONDS, 86_400):
        assert await tutor.post.due("test") == [ANN]
        await tutor.post.returned(await tutor.post.take(ANN), try_again=True)
        now[0] += seconds

    assert await tutor.post.due("test") == []
    assert (await tutor.post.take(ANN)).letter.reply.lines == NEWS.lines


async def test_erasure_leaves_no_letter_or_held_reply_to_or_about_a_student(tutor, tmp_path):
    asked = Event(id="1", person=TEACHER, chat=Chat(id="group", direct=False), text="/review")
    await tutor.post.send(ANN, NEWS, once=f"due/{ANN.id}")
    await tutor.post.send(TEACHER, NEWS, once=f"stuck/{ANN.id}", about=ANN)
    await tutor.post.asides.hold(asked, NEWS)

    def stored():
        return b"".join(path.read_bytes() for path in (tmp_path / "data").glob("*.db*"))

    assert b"Zenobia" in stored()
    await tutor.forget(ANN)
    await tutor._kit.store.scrub()

    assert await tutor.post.due("test") == []
    assert b"Zenobia" not in stored() and ANN.id.encode() not in stored()
