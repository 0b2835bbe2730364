"""Setting a class up, and what joining, leaving and archiving mean for a student."""

import asyncio
import json

from bot.app import open_services
from bot.settings import Settings
from core.classroom.upkeep import tidy_classes
from core.commands import wording
from core.text import class_wording
from tests.rigs.files import on_disk
from tests.rigs.school import OTHER_ROOM, QUESTION, ROOM, Member, keeps_back, pupil_of, teacher_of


async def seen_of_ann(teacher):
    await teacher.say("/student Ann")
    assert teacher.reply.status != "failed"
    return teacher.sees


async def test_asking_enrols_and_says_so_once_but_a_greeting_does_not(school, tess):
    ann = Member(school, "ann")
    await ann.say("hello")
    assert not keeps_back(await ann.direct().say(QUESTION))
    await ann.at(ROOM).say(QUESTION)
    assert class_wording.WELCOME in ann.sees
    await ann.say(QUESTION)
    assert class_wording.WELCOME not in ann.sees
    assert keeps_back(await ann.direct().say(QUESTION))


async def test_direct_work_shows_only_between_join_and_leave(tess, ann):
    code = tess.code
    await ann.say("3x = 111")
    await ann.direct().say("solve 3x = 222")
    await ann.say(f"/join {code[:4].lower()} {code[4:]}")
    await ann.say("solve 3x = 333")
    await ann.at(OTHER_ROOM).say("3x = 444")
    seen = await seen_of_ann(tess)
    assert [number in seen for number in ("111", "222", "333", "444")] == [True, False, True, False]

    await ann.direct().say("/leave")
    assert not keeps_back(await ann.say(QUESTION))
    seen = await seen_of_ann(tess)
    assert "left" in seen
    assert "3x" not in seen


async def test_reopening_a_direct_problem_in_class_does_not_show_it(tess, ann):
    await ann.direct().say("3x = 222")
    await ann.at(ROOM).say("/history 1")
    assert "222" in ann.sees
    await ann.say("hint")
    assert "222" not in await seen_of_ann(tess)


async def test_asking_again_after_leaving_does_not_bring_direct_work_back(tess, ann, clock):
    await ann.direct().say(f"/join {tess.code}")
    await ann.say("3x = 333")
    clock.wait(minutes=1)
    await ann.say("/leave")
    await ann.at(ROOM).say("3x = 111")
    seen = await seen_of_ann(tess)
    assert "111" in seen
    assert "333" not in seen


async def test_a_student_chooses_which_class_to_leave(school, tess):
    await teacher_of(school, "Club, open", OTHER_ROOM, "omar")
    ann = (await pupil_of(school, ROOM, OTHER_ROOM)).direct()
    await ann.say("/leave 9C")
    assert "You are in" in ann.sees
    await ann.say("/leave")
    (choice,) = [button for button in ann.reply.buttons if button.label == "9B"]
    await ann.press(choice.action)
    assert not keeps_back(await ann.say(QUESTION))


async def test_a_new_code_ends_the_old_one(school, tess):
    old, ann = tess.code, Member(school, "ann").direct()
    await tess.say("/setup new code")
    assert (await ann.say(f"/join {old}")).status == "asks"
    assert (await ann.say(f"/join {tess.code}")).status == "done"


async def test_archiving_ends_the_rules_the_code_and_the_teacher_s_view(tess, ann):
    code = tess.code
    assert keeps_back(await ann.say(QUESTION))
    await tess.say("/policy hints-only")
    await tess.say("/setup archive")
    await tess.press("confirm")
    assert not keeps_back(await ann.press("solution"))
    assert not keeps_back(await ann.direct().say(QUESTION))
    assert (await ann.say(f"/join {code}")).status == "asks"
    assert (await tess.say("/student")).status == "declined"
    await tess.say("/setup 9B")
    assert "Students: 0" in tess.sees


async def test_a_class_s_conventions_and_level_reach_its_students(tess, ann):
    await tess.say("/setup log natural, level hard, open")
    assert (await ann.say("log(e^3)")).answer == "Integer(3)"
    await ann.direct().say("/practice fractions")
    assert "(hard)" in ann.sees


async def test_a_mistake_in_one_detail_changes_none(tess):
    assert (await tess.say("/setup web off, zone Atlantis")).status == "asks"
    assert (await tess.say("/setup 9C")).status == "asks"
    await tess.say("/setup")
    assert "9B: the whole group" in tess.sees
    assert "Web: on" in tess.sees


async def test_a_new_name_is_offered_as_a_rename(tess):
    await tess.say("/setup 9C")
    await tess.press("rename")
    assert "9C: the whole group" in tess.sees
    await tess.say("/setup name www.example.com")
    assert wording.UNFIT_NAME in tess.sees


async def test_two_teachers_at_once_make_one_class_and_lose_no_change(school):
    tess, omar = (Member(school, name, manages=[ROOM]) for name in ("tess", "omar"))
    await asyncio.gather(tess.say("/setup 9B"), omar.say("/setup 9C"))
    assert sum("is now a class" in each.sees for each in (tess, omar)) == 1
    await asyncio.gather(tess.say("/policy hints-only"), omar.say("/policy budget 5k"))
    await tess.say("/policy")
    assert "is hints-only" in tess.sees
    assert "5,000" in tess.sees


async def test_export_lists_and_forget_erases_what_classes_hold(start_tutor, tmp_path):
    async with start_tutor(mathtutor_safeguarding="telegram:1") as tutor:
        tess, zuleika = await teacher_of(tutor, "9B"), Member(tutor, "zuleika")
        await zuleika.say("ask my teacher: how do quokkas share 91 figs?")
        await tess.say("/review 1 correct 13")
        await zuleika.say("ask my teacher: and wombats?")
        await zuleika.say("I want to die")
        (file,) = (await zuleika.say("/export")).files
        exported = json.dumps(json.loads(file.data))
        assert all(word in exported for word in ("9B", "quokkas", "wombats", "want to die"))
        await zuleika.say("/forget")
        await zuleika.press("confirm")
        await tess.say("/setup")
        assert "Students: 0" in tess.sees
    left = on_disk(tmp_path / "data").lower()
    assert b"id-tess" in left
    assert [word for word in (b"zuleika", b"quokka", b"wombat", b"to die") if word in left] == []


async def test_names_and_classes_that_nobody_needs_are_let_go(school, tess, clock, pool, tmp_path):
    await pupil_of(school, name="stays")
    await (await pupil_of(school, name="goes")).say("/leave")
    settings = Settings(_env_file=None, mathtutor_data_dir=tmp_path / "data")
    async with open_services(settings, clock, pool) as services:

        async def after(days):
            clock.wait(days=days)
            await tidy_classes(services)
            classes = await services.store.namespaces("class/")
            return [key for name in classes for key in await services.store.scan(name)]

        assert len(await after(89)) == 4
        assert await after(2) == ["class", "person/test/id-stays", "person/test/id-tess"]
        assert await after(300) == ["class"]
        assert await after(91) == []
        assert await services.store.scan("codes") == {}
