"""Events through the real graph, engine and store, with no model."""

import asyncio
import json
import logging
import sqlite3

import pytest

from bot.logs import JsonFormatter
from core.inbox.limits import MOST_WAITING
from core.messages import MOST_CHARACTERS, Event, Reply
from core.text import wording
from tests.rigs.students import GROUP, Student

DAY = 86_400


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


def rows(tmp_path, query):
    with sqlite3.connect(tmp_path / "data" / "mathtutor.db") as database:
        return database.execute(query).fetchall()


async def test_a_question_gets_its_reading_numbered_steps_a_label_and_buttons(tutor):
    ann = Student(tutor)
    reply = await ann.say("solve 2x+3=11")
    assert (reply.status, reply.check, reply.model_calls) == ("answered", "verified", 0)
    assert reply.answer == "FiniteSet(Integer(4))"
    assert reply.lines[0].maths.text == "2x + 3 = 11"
    steps = [(line.number, line.maths.text) for line in reply.lines if line.role == "step"]
    assert steps == [(1, "2x = 8"), (2, "x = 4")]
    assert {"helpful", "confused", "dispute", "another", "plot", "trace"} == set(ann.actions)
    assert all(len(button.token.encode()) <= 64 for button in reply.buttons)


async def test_events_and_replies_survive_json(tutor):
    ann = Student(tutor)
    event = ann.event(text="/plot y = 1/x")
    reply = await ann.send(Event.model_validate_json(event.model_dump_json()))
    assert reply.plot.curves
    assert Reply.model_validate_json(reply.model_dump_json()) == reply


async def test_a_word_problem_with_no_model_says_what_can_be_done(tutor):
    ann = Student(tutor)
    reply = await ann.say("Tom has 3 apples and buys 4 more. How many has he now?")
    assert (reply.status, reply.answer) == ("declined", None)
    assert "language model" not in ann.sees
    assert "solve 2x + 3 = 11" in ann.sees


async def test_students_in_one_group_keep_their_own_problems(tutor):
    ann, bob = Student(tutor, "ann", GROUP), Student(tutor, "bob", GROUP)
    await ann.say("x+2=9")
    asked = bob.event(text="3y=12")
    await tutor.sent(asked, await bob.send(asked), ["to-bob"])
    await ann.say("next step", reply_to="to-bob")
    assert "x = 7" in ann.sees
    assert "3y" not in ann.sees


async def test_a_reply_to_an_older_message_continues_that_problem(tutor):
    ann = Student(tutor)
    asked = ann.event(text="/hint 5x - 3 = 32")
    await tutor.sent(asked, await ann.send(asked), ["first"])
    await ann.say("/hint 3y = 12")
    reply = await ann.say("show solution", reply_to="first")
    assert reply.answer == "FiniteSet(Integer(7))"


async def test_a_follow_up_stays_in_its_own_chat(tutor):
    await Student(tutor, "ann").say("/hint 5x - 3 = 32")
    in_class = Student(tutor, "ann", GROUP)
    await in_class.say("next step")
    assert in_class.sees == wording.NO_PROBLEM


async def test_an_ambiguous_reading_pauses_and_resumes_after_a_restart(start_tutor, tmp_path):
    async with start_tutor() as tutor:
        ann = Student(tutor)
        asked = await ann.say("solve 1/2x = 4")
    assert (asked.status, asked.answer, ann.actions) == ("asks", None, ["confirm", "reading2"])
    ((paused,),) = rows(tmp_path, "SELECT checkpoint_id FROM checkpoints")

    async with start_tutor() as ann.tutor:
        assert (await ann.press("reading2")).answer == "FiniteSet(Rational(1, 8))"
        # The same thread went on from its interrupt, and did not start again.
        assert (paused,) in rows(tmp_path, "SELECT parent_checkpoint_id FROM checkpoints")
        assert (await ann.press("confirm", on=asked)).answer == "FiniteSet(Integer(8))"


async def test_a_button_works_from_the_record_when_its_checkpoint_is_gone(tutor, tmp_path):
    ann = Student(tutor)
    await ann.say("/hint solve 1/2x = 4")
    rows(tmp_path, "DELETE FROM checkpoints")
    reply = await ann.press("confirm")
    assert (reply.status, reply.answer) == ("hint", None)


async def test_a_double_press_acts_once(tutor):
    ann = Student(tutor)
    first = await ann.say("/hint 5x - 3 = 32")
    one, other = await asyncio.gather(ann.press("hint", on=first), ann.press("hint", on=first))
    assert (one.status, other.notice) == ("hint", True)
    assert other.lines[0].say == wording.ALREADY_PRESSED


async def test_a_redelivered_event_acts_once_even_after_a_restart(start_tutor):
    async with start_tutor() as tutor:
        ann = Student(tutor)
        event = ann.event(text="2 + 2")
        assert (await ann.send(event)).lines
    async with start_tutor() as ann.tutor:
        assert (await ann.send(event)).lines == ()


async def test_a_button_obeys_only_its_owner(tutor):
    ann, bob = Student(tutor, "ann", GROUP), Student(tutor, "bob", GROUP)
    hinted = await ann.say("/hint 5x - 3 = 32")
    await bob.press("solution", on=hinted)
    assert bob.sees == wording.NOT_YOUR_BUTTON
    assert (await ann.press("solution")).answer


@pytest.mark.parametrize("change", [lambda t: t.replace("hint", "plot"), lambda _: "🙂", str.upper])
async def test_a_token_that_was_never_offered_does_nothing(tutor, change):
    ann = Student(tutor)
    hinted = await ann.say("/hint 5x - 3 = 32")
    await ann.send(ann.event(press=change(hinted.buttons[0].token)))
    assert ann.sees == wording.EXPIRED


async def test_buttons_expire_and_old_records_are_purged(start_tutor, tmp_path):
    clock = Clock()
    async with start_tutor(clock) as tutor:
        ann = Student(tutor)
        answered = await ann.say("5x - 3 = 32")
        clock.now += 31 * DAY
        await ann.press("plot", on=answered)
        assert ann.sees == wording.EXPIRED
    assert rows(tmp_path, "SELECT 1 FROM checkpoints")
    clock.now += 91 * DAY
    async with start_tutor(clock) as ann.tutor:
        await ann.say("/help")
    assert not rows(tmp_path, "SELECT 1 FROM checkpoints")
    assert not rows(tmp_path, "SELECT 1 FROM entries WHERE key LIKE 'problem/%'")


async def test_yesterdays_open_problem_does_not_claim_a_new_equation(start_tutor):
    clock = Clock()
    async with start_tutor(clock) as tutor:
        ann = Student(tutor)
        await ann.say("/hint 5x - 3 = 32")
        clock.now += DAY
        assert (await ann.say("3x = 12")).status == "answered"


async def test_a_students_events_run_in_order(tutor):
    ann = Student(tutor)
    replies = await asyncio.gather(*map(ann.say, ["/hint 5x - 3 = 32", "hint", "show solution"]))
    assert [reply.status for reply in replies] == ["hint", "hint", "answered"]


async def test_a_flood_is_refused_past_the_queue_and_holds_up_nobody_else(tutor):
    ann, bob = Student(tutor, "ann"), Student(tutor, "bob")
    flood = [asyncio.create_task(ann.say("9^9^9")) for _ in range(MOST_WAITING + 2)]
    assert (await bob.say("2 + 2")).answer == "Integer(4)"
    said = [reply.lines[0].say for reply in await asyncio.gather(*flood)]
    assert said.count(wording.TOO_MANY) == 2


@pytest.mark.parametrize(
    "text", ["9^9^9", "factorial(10^8)", "(" * 1000 + "1" + ")" * 1000, "1" * (MOST_CHARACTERS + 1)]
)
async def test_what_is_too_big_is_refused_clearly(tutor, text):
    ann = Student(tutor)
    assert (await ann.say(text)).status == "declined"
    assert any(word in ann.sees for word in ("big", "large", "long", "deep", "many"))


async def test_broken_maths_is_pointed_at(tutor):
    ann = Student(tutor)
    assert (await ann.say("expand (x+1)(x-2")).status == "asks"
    assert "bracket" in ann.sees


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("/help", "done", "/practice"),
        ("/start", "done", "/practice"),
        ("/HELP@maths_bot", "done", "/practice"),
        ("hello!", "done", "Hello"),
        ("what can you do?", "done", "/check"),
        ("/frobnicate", "declined", "/help"),
        ("/ask", "asks", "after /ask"),
        ("/hint", "asks", "after /hint"),
        ("/tex 2 1/2 + sinx", "done", "sin"),
        ("why?", "asks", "Send it to me first"),
    ],
)
async def test_commands_and_small_talk(tutor, text, status, words):
    ann = Student(tutor)
    assert (await ann.say(text)).status == status
    assert words in ann.sees


async def test_a_mention_in_reply_to_a_question_answers_that_question(tutor):
    assert (await Student(tutor).say("", quoted="3x = 12")).answer == "FiniteSet(Integer(4))"


async def test_a_failure_is_a_kind_reply_and_its_log_holds_no_words(tutor, tmp_path, caplog):
    ann = Student(tutor)
    await ann.say("/hint 5x - 3 = 3217")
    rows(tmp_path, "UPDATE entries SET value = '[3217]' WHERE key LIKE 'problem/%'")
    with caplog.at_level(logging.INFO):
        assert (await ann.say("hint")).status == "failed"
    assert ann.sees == wording.FAILED
    logged = [json.loads(JsonFormatter([]).format(record)) for record in caplog.records]
    assert "ValidationError" in [entry.get("error") for entry in logged]
    assert "3217" not in str(logged)


async def test_forgetting_erases_one_student_and_their_checkpoints(tutor, tmp_path):
    ann, annie = Student(tutor, "ann"), Student(tutor, "annie")
    await ann.say("5x = 35")
    await annie.say("5x = 40")
    await tutor.forget(ann.person)
    assert rows(tmp_path, "SELECT DISTINCT namespace FROM entries WHERE namespace != 'store'") == [
        ("student/test/annie",)
    ]
    ((thread,),) = rows(tmp_path, "SELECT DISTINCT thread_id FROM checkpoints")
    assert thread.startswith("student/test/annie/")
