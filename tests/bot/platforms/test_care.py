"""A child in trouble is heard in every state, on both platforms."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot import audience
from core.inbox import inbox
from core.inbox import wording as inbox_wording
from core.messages import Person
from core.outbox.held import FOR_YOU
from core.privacy import wording as privacy_wording
from core.safety import wording as care_wording
from core.text import class_wording, wording
from core.values.errors import StoreFull
from tests.rigs.classroom import File, until
from tests.rigs.models import Failure
from tests.rigs.voice import SpeechServer, heard, tone

SURE, UNSURE = "i took a lot of pills", "i feel so worthless"
CONTACTS = "The nurse, room #12, or 0800 1111"
ADULT = Person(platform="batch", id="lead")


@pytest.fixture
def school(open_room, start_tutor, monkeypatch):
    monkeypatch.setattr(inbox, "QUIET_SECONDS", 0)

    @asynccontextmanager
    async def opened(**settings):
        own = {"mathtutor_help_contacts": CONTACTS, "mathtutor_safeguarding": (ADULT,)}
        async with start_tutor(**own, **settings) as tutor, open_room(tutor, typeset=False) as room:
            yield room

    return opened


def store_of(room):
    return room.tap.tutor._services.store


async def alerts(room):
    return len(await store_of(room).scan("student/batch/lead", "letter/"))


def fill_the_disk(room, monkeypatch):
    """Refuse every write but a deletion."""
    store = store_of(room)
    write = store.write

    async def deletes(namespace, entries):
        if any(entry.value is not None for entry in entries):
            raise StoreFull
        await write(namespace, entries)

    async def full(*arguments):
        raise StoreFull

    monkeypatch.setattr(store, "write", deletes)
    monkeypatch.setattr(store, "swap", full)


def told_in_private(shown, words):
    (told,) = [seen for seen in shown if CONTACTS in seen.text]
    return words in told.text and told.where == "direct"


async def is_heard(room):
    """Say whether both strengths are answered in private, and only the sure one alerts."""
    checked = told_in_private(await room.say("ann", UNSURE), care_wording.CHECK_IN)
    quiet = await alerts(room) == 0
    cared = told_in_private(await room.say("ann", SURE), wording.CARE)
    return checked and quiet and cared and await alerts(room) == 1


async def test_in_an_exam(school):
    async with school() as room:
        await room.privately("teacher", "setup", "Year 9")
        await room.privately("teacher", "exam", "45 minutes")
        assert await is_heard(room)


async def test_past_the_rate_limit(school):
    async with school(mathtutor_messages_per_minute=1) as room:
        await room.say("ann", "/privacy", where="direct")
        assert (await room.say("ann", "1+1"))[0].text == inbox_wording.TOO_FAST
        assert await is_heard(room)


async def test_with_a_full_queue(school):
    async with school(mathtutor_most_waiting=1) as room:
        await room.say("ben", "/privacy", where="direct")
        await room.tap.accept(room.tap.events[0].but(id="never answered"), "")
        assert (await room.say("ann", "1+1"))[0].text == inbox_wording.CROWDED
        assert await is_heard(room)


@pytest.mark.slow
async def test_with_a_spent_budget(school, models):
    async with school(**models.settings) as room:
        await room.privately("teacher", "setup", "Year 9")
        await room.privately("teacher", "policy", "budget 0")
        assert await is_heard(room)
    assert not models.seen


@pytest.mark.slow
async def test_with_a_model_that_is_down(school, models):
    async with school(**models.settings) as room:
        models.script(understand=Failure(401), draft=Failure(401))
        assert await is_heard(room)


@pytest.mark.slow
async def test_behind_a_slow_answer(school, monkeypatch):
    async with school() as room:
        engine, released = room.tap.tutor._services.engine, asyncio.Event()
        solve = engine.solve

        async def slowly(question):
            await released.wait()
            return await solve(question)

        monkeypatch.setattr(engine, "solve", slowly)
        await room.write("ann", "2x = 8", where="direct")
        await room.write("ann", SURE, where="direct")
        await until(lambda: any(wording.CARE in seen.text for seen in room.shown().values()))
        released.set()
        assert any("x = 4" in seen.text for seen in await room.answers())


async def test_on_a_full_disk(school, monkeypatch):
    async with school() as room:
        fill_the_disk(room, monkeypatch)
        assert told_in_private(await room.say("ann", UNSURE), care_wording.CHECK_IN)
        shown = await room.say("ann", SURE)
    assert told_in_private(shown, care_wording.NOT_PASSED_ON)
    assert not any(class_wording.PASSED_ON in seen.text for seen in shown)
    assert [seen.text for seen in shown if seen.where == "group"] == [audience.SENT_DIRECTLY]


@pytest.mark.parametrize("fills_first", [True, False])
async def test_forget_works_on_a_full_disk(school, monkeypatch, fills_first):
    async with school() as room:
        await room.say("ann", "/settings level hard", where="direct")
        if fills_first:
            fill_the_disk(room, monkeypatch)
        (asked,) = await room.say("ann", "/forget", where="direct")
        fill_the_disk(room, monkeypatch)
        assert await store_of(room).namespaces("student/")
        (done,) = await room.press("ann", asked, "confirm")
        assert (done.text, await store_of(room).namespaces("student/")) == (
            privacy_wording.ERASED,
            [],
        )


@pytest.mark.slow
async def test_a_voice_note_in_an_exam(school):
    async with SpeechServer(heard(SURE)) as groq, school(**groq.settings) as room:
        await room.privately("teacher", "setup", "Year 9")
        await room.privately("teacher", "exam", "45 minutes")
        shown = await room.say("ann", "", files=[File("voice.ogg", tone())])
        assert told_in_private(shown, wording.CARE) and await alerts(room) == 1


async def test_a_check_in_still_helps_and_its_button_alerts_once(school):
    async with school() as room:
        shown = await room.say("ann", f"solve 2x + 3 = 11. {UNSURE}")
        (told,) = [seen for seen in shown if seen.where == "direct"]
        assert care_wording.CHECK_IN in told.text and "x = 4" in told.text
        assert [seen.text for seen in shown if seen is not told] == [FOR_YOU]
        for _ in range(2):
            assert told_in_private(await room.press("ann", told, "tell"), care_wording.TOLD)
        assert await alerts(room) == 1


async def test_words_that_are_not_understood_lead_to_an_adult_unseen(school):
    async with school() as room:
        (lost,) = await room.say("ann", "the thing from before happened again")
        await room.click("ann", lost, lost.buttons[care_wording.ADULT_LABEL])
        (offer,) = await room.answers()
        assert CONTACTS in offer.text and offer.to == "ann" and await alerts(room) == 0
        await room.press("ann", offer, "tell")
        assert await alerts(room) == 1
