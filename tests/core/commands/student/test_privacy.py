import json

from bot.render.text import plain_text
from core.messages import Person
from core.privacy.wording import NOTICE
from tests.rigs.students import GROUP, Student


async def test_the_notice_comes_once_with_the_first_answer(start_tutor):
    async with start_tutor() as tutor:
        ann = Student(tutor)
        assert (await ann.say("solve 2x = 8")).answer == "FiniteSet(Integer(4))"
        assert NOTICE in plain_text(ann.reply)
    async with start_tutor() as ann.tutor:
        await ann.say("solve 2x = 10")
        assert NOTICE not in plain_text(ann.reply)


async def test_a_guest_of_whom_nothing_is_kept_gets_no_notice(tutor):
    guest = Student(tutor)
    guest.person = Person(platform="guest", id="1")
    await guest.say("solve 2x = 8")
    assert "x = 4" in guest.sees
    assert NOTICE not in plain_text(guest.reply)


async def test_privacy_with_no_keys_names_no_service(tutor):
    ann = Student(tutor, chat=GROUP)
    assert (await ann.say("/privacy")).private
    for truth in ("90 days", "not stored encrypted", "No other service"):
        assert truth in ann.sees


async def test_privacy_follows_the_settings(start_tutor, models):
    async with start_tutor(
        **models.settings,
        tavily_api_key="key",
        tavily_base_url="http://127.0.0.1:9/mcp/",
        mathtutor_retention_days=14,
        mathtutor_storage_key="a long enough storage key",
        mathtutor_safeguarding="discord:1",
    ) as tutor:
        ann = Student(tutor)
        await ann.say("/privacy")
    for truth in ("14 days", "is stored encrypted", "language model", "Tavily", "in danger"):
        assert truth in ann.sees
    assert "Cohere" not in ann.sees
    assert "Google" not in ann.sees


async def test_export_holds_a_students_own_work_and_nobody_elses(tutor):
    ann, ben = Student(tutor, chat=GROUP), Student(tutor, "ben", GROUP)
    await ann.say("/hint 3x = 7731")
    await ann.say("x = 5")
    await ben.say("solve 3x = 9942")
    reply = await ann.say("/export")
    (file,) = reply.files
    records = json.loads(file.data)["records"]
    assert reply.private
    assert [problem["question"] for problem in records["problem"].values()] == ["3x = 7731"]
    assert [attempt["outcome"] for attempt in records["attempt"].values()] == ["wrong"]
    assert b"9942" not in file.data


async def test_forget_waits_for_a_yes_and_a_no_is_final(tutor):
    ann = Student(tutor)
    await ann.say("solve 3x = 7731")
    asked = await ann.say("/forget")
    assert (asked.status, ann.actions) == ("asks", ["confirm", "cancel"])
    await ann.press("cancel")
    assert (await ann.press("confirm", on=asked)).status == "declined"
    assert (await Student(tutor, "ben").press("confirm", on=asked)).status == "declined"
    assert b"7731" in (await ann.say("/export")).files[0].data


async def test_export_is_no_way_past_a_policy(tutor):
    teacher, ann = Student(tutor, "teacher", GROUP), Student(tutor, chat=GROUP)
    await teacher.say("/setup 9B", admin=True)
    await teacher.say("/policy open", admin=True)
    await ann.say("solve 3x = 7731")
    assert b"2577" in (await ann.say("/export")).files[0].data
    await teacher.say("/policy hints-only", admin=True)
    await ann.say("solve 3x = 9942")
    data = (await ann.say("/export")).files[0].data
    assert b"9942" in data
    assert b"2577" not in data
    assert b"3314" not in data
    assert "keeping back" in ann.sees
