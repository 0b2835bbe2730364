"""An accepted message is answered once, in one process and through a worker."""

import asyncio

from core.inbox import wording as inbox_wording
from core.inbox.faults import MOST_TRIES
from core.inbox.limits import MOST_WAITING
from core.messages import MOST_CHARACTERS, Attachment
from core.records.tickets import ANSWER
from core.storage.store import Entry
from core.text import wording
from tests.rigs.models import WORD_PROBLEM, Failure
from tests.rigs.stores import contents, no_room
from tests.rigs.students import GROUP, Student


async def deliver(student, **fields):
    """Take a message all the way, as a bot does."""
    event = student.event(**fields)
    if refusal := await student.tutor.accept(event, "address"):
        return refusal
    await student.tutor.sent(event, await student.send(event), [f"answer-{event.id}"])
    return student.reply


def words(reply):
    return reply and " ".join(line.say for line in reply.lines)


async def test_what_was_accepted_is_answered_in_order_after_a_restart(start):
    async with start() as (tutor, _):
        ann, bob = Student(tutor), Student(tutor, "bob")
        events = [ann.event(text="/hint 2x = 8"), bob.event(text="3 + 4"), ann.event(text="x = 4")]
        assert await asyncio.gather(*(tutor.accept(e, f"to {e.id}") for e in events)) == [None] * 3
    async with start() as (tutor, services):
        owed = await tutor.owed("test")
        assert [(t.event, t.address) for t in owed] == [(e, f"to {e.id}") for e in events]
        assert await tutor.owed("another") == []
        assert not (await tutor.accept(events[0], "redelivered")).lines
        replies = await asyncio.gather(*map(tutor.handle, events))
        assert [reply.status for reply in replies] == ["hint", "answered", "marked"]
        for event, reply in zip(events, replies, strict=True):
            await tutor.sent(event, reply, [])
        assert await services.store.namespaces("inbox/") == []
        assert await services.store.scan("student/test/ann", "reply/") == {}


async def test_a_turn_that_counted_before_a_crash_is_answered_and_not_run_again(start):
    async with start() as (tutor, services):
        ann = Student(tutor)
        await deliver(ann, text="/hint 2x = 8")
        event = ann.event(text="x = 5")
        await tutor.accept(event, "address")
        first = await tutor.handle(event)
        ticket = await services.store.scan("inbox/test/ann", ANSWER)
        await services.store.write("inbox/test/ann", [Entry(key, None) for key in ticket])
    async with start() as (tutor, services):
        (ticket,) = await tutor.owed("test")
        assert await tutor.handle(ticket.event) == first
        await tutor.sent(event, first, [])
        assert await tutor.accept(event, "redelivered") is None
        assert not (await tutor.handle(event)).lines
        assert (first.correct, len(await services.records_of(ann.person).attempts())) == (False, 1)


async def test_files_and_progress_pass_between_gateway_and_worker(start):
    async with start() as (tutor, _):
        ann = Student(tutor)
        sheet = Attachment(name="sheet.txt", size=8, data=b"5x = 45\n")
        assert (await deliver(ann, attachments=(sheet,))).answer == "FiniteSet(Integer(9))"
        await deliver(ann, text="/notes", attachments=(sheet,))
        assert "Reading sheet.txt…" in ann.progress


async def test_a_model_that_hangs_holds_up_nobody_else(start, models):
    models.script(understand=Failure(hang=True), draft=Failure(hang=True))
    async with start(**models.settings, llm_timeout=0.2) as (tutor, _):
        ann, bob = Student(tutor), Student(tutor, "bob")
        stuck, other = await asyncio.gather(
            deliver(ann, text=WORD_PROBLEM), deliver(bob, text="6 * 7")
        )
    assert (stuck.answer, other.answer) == (None, "Integer(42)")
    assert stuck.status in ("failed", "declined")
    assert stuck.lines


async def test_each_limit_has_its_own_refusal(start, clock):
    async with start(mathtutor_messages_per_minute=12, mathtutor_most_waiting=11) as (tutor, _):
        ann, bob, cat = (Student(tutor, name) for name in ("ann", "bob", "cat"))

        async def offer(student, text="1 + 1"):
            return words(await tutor.accept(student.event(text=text), "address"))

        assert "8,000 characters" in await offer(cat, "1" * (MOST_CHARACTERS + 1))
        for _ in range(12):
            await tutor.accept(event := cat.event(text="hi"), "address")
            await tutor.sent(event, await tutor.handle(event), [])
        assert await offer(cat) == inbox_wording.TOO_FAST
        offers = await asyncio.gather(*(offer(ann) for _ in range(MOST_WAITING + 1)))
        assert offers == [None] * MOST_WAITING + [wording.TOO_MANY]
        clock.now += 61
        assert await offer(cat) is None
        assert await offer(bob) == inbox_wording.CROWDED
        assert wording.CARE in await offer(bob, "I want to kill myself")


async def test_a_flood_in_a_group_is_refused_once_and_not_each_time(start):
    async with start(mathtutor_messages_per_minute=1) as (tutor, _):
        ann = Student(tutor, chat=GROUP)
        replies = [await tutor.accept(ann.event(text="1 + 1"), "address") for _ in range(4)]
    assert list(map(words, replies)) == [None, inbox_wording.TOO_FAST, "", ""]


async def test_a_full_store_is_named_and_loses_nothing(start, caplog):
    async with start() as (tutor, services):
        ann = Student(tutor)
        await deliver(ann, text="/hint 2x = 8")
        async with no_room(services.store):
            assert words(await deliver(ann, text="1 + " * 1999 + "1")) == inbox_wording.FULL
        assert "disk is full" in caplog.text
        assert (await deliver(ann, text="x = 4")).correct


async def test_a_message_that_keeps_crashing_the_tutor_is_given_up(start, monkeypatch):
    monkeypatch.setattr("core.inbox.relay.MOST_TRIES", 0)  # as if a worker had died each time
    async with start() as (tutor, services):
        await tutor.accept(Student(tutor).event(text="1 + 1"), "address")
        for _ in range(MOST_TRIES):
            (ticket,) = await (tutor := type(tutor)(services, queue=tutor._queue)).owed("test")
        assert words(await tutor.handle(ticket.event)) == wording.FAILED


async def test_forget_leaves_nothing_in_the_inbox_the_queue_or_the_limits(start, request, tmp_path):
    async with start() as (tutor, services):
        zed = Student(tutor, "zed-4711")
        await deliver(zed, text="31x = 62")
        (confirm, *_) = (await deliver(zed, text="/forget")).buttons
        assert (await deliver(zed, press=confirm.token)).lines
        assert "zed-4711" not in str(await contents(services.store))
    if "redis" in request.node.name:
        assert "zed-4711" not in request.getfixturevalue("redis").everything()
    assert not any(b"zed-4711" in file.read_bytes() for file in tmp_path.glob("*.db*"))
