"""Who is a teacher, and of which class."""

import pytest

from core.commands import wording
from core.commands.table import COMMANDS
from core.messages import Chat, Place
from core.text import class_wording
from tests.rigs.school import OTHER_ROOM, QUESTION, ROOM, Member, keeps_back, pupil_of, teacher_of

TEACHERS_COMMANDS = [f"/{command.name}" for command in COMMANDS if command.teacher]
ALGEBRA, GEOMETRY, GENERAL = (Chat(id=name, direct=False, server="school") for name in "agx")
LOOKS = ("/stats", "/student", "/report", "/review", "/policy", "/exam", "/assign")


async def class_in(tutor, name, teacher, kind, place_id):
    """Set up a channel or a role of the server as a class."""
    member = Member(tutor, teacher, GENERAL, manages=[GENERAL])
    place = Place(kind=kind, id=place_id, name="place")
    await member.say(f"/setup {name} {'#' if kind == 'channel' else '@'}place", places=(place,))
    assert wording.created(name) in member.sees
    return member


async def test_a_student_can_run_no_teacher_s_command_anywhere(tess, ann):
    for chat in (ROOM, ROOM.but(thread="t"), OTHER_ROOM, ann.direct().chat):
        for command in TEACHERS_COMMANDS:
            for argument in ("", " open", " 9B: open"):
                assert (await ann.at(chat).say(command + argument)).status == "declined"
    await tess.say("/policy")
    assert "9B is hints-first" in tess.sees


async def test_a_student_cannot_press_a_teacher_s_button(tess, ann):
    offered = await tess.say("/policy")
    assert offered.private
    assert (await ann.press("open", offered)).status == "declined"
    assert keeps_back(await ann.say(QUESTION))


async def test_a_button_is_checked_when_it_is_pressed(tess):
    offered = await tess.say("/exam 30m")
    tess.manages.clear()
    for chat in (tess.direct().chat, ROOM):
        await tess.at(chat).press("end", offered)
        assert class_wording.NOT_ITS_TEACHER in tess.sees
    assert await tess.tutor.groups_of(tess.person) == []
    tess.manages.add(ROOM.id)
    assert (await tess.press("end", offered)).status == "done"
    assert await tess.tutor.groups_of(tess.person) == [ROOM]


async def test_a_platform_that_was_not_asked_makes_nobody_a_teacher(tess):
    assert (await tess.direct().say("/policy", manages=None)).status == "declined"
    assert (await tess.say("/policy")).status == "done"


async def test_one_teacher_cannot_see_another_s_class(school, tess, ann):
    await ann.say(QUESTION)
    await ann.press("teacher")
    omar = await teacher_of(school, "10A", OTHER_ROOM, "omar")
    for command in LOOKS:
        assert (await omar.at(ROOM).say(command)).status == "declined", command
    for chat in (OTHER_ROOM, omar.direct().chat):
        for text in (*LOOKS, "/stats 9B", "/student Ann", "/review 9B", "/review 1", "/setup"):
            reply = await omar.at(chat).say(text)
            assert reply.status != "failed", text
            shown = omar.sees.replace("“Ann”", "") + str([file.data for file in reply.files])
            assert "Ann" not in shown, text
            assert "182" not in shown, text
    await tess.say("/review")
    assert "Ann" in tess.sees


async def test_managers_of_one_server_do_not_share_their_channels_classes(school):
    tess = await class_in(school, "9B", "tess", "channel", ALGEBRA.id)
    omar = await class_in(school, "10A", "omar", "channel", GEOMETRY.id)
    ann = await pupil_of(school, ALGEBRA.but(thread="t"))
    await ann.say(QUESTION)
    await ann.press("teacher")
    for text in ("/review", "/review 9B", "/student", "/setup", "/setup Mine", "/setup teacher"):
        await omar.at(ALGEBRA).say(text)
        assert "Ann" not in omar.sees, text
        assert "9B:" not in omar.sees, text
    await tess.say("/review")
    assert "Ann" in tess.sees
    assert not keeps_back(await Member(school, "ben", GENERAL).say(QUESTION))


async def test_a_manager_can_archive_a_class_whose_teacher_has_gone(school):
    await class_in(school, "9B", "tess", "channel", ALGEBRA.id)
    omar = Member(school, "omar", ALGEBRA, manages=[GENERAL])
    await omar.say("/setup Mine")
    assert wording.TAKEN in omar.sees
    await omar.press("confirm")
    assert not keeps_back(await Member(school, "ann", ALGEBRA).say(QUESTION))


async def test_a_founder_who_manages_again_teaches_again(school):
    tess = await class_in(school, "9B", "tess", "channel", ALGEBRA.id)
    tess.manages.clear()
    await tess.at(ALGEBRA).say(QUESTION)
    assert (await tess.say("/policy")).status == "declined"
    tess.manages.add("school")
    assert (await tess.say("/policy")).status == "done"


async def test_a_role_s_class_holds_for_those_with_the_role_in_every_channel(school):
    tess = await class_in(school, "Set 1", "tess", "role", "r1")
    omar = await class_in(school, "Club", "omar", "channel", GEOMETRY.id)
    await omar.say("/policy open")
    await tess.say("/policy hints-only")
    for chat in (GEOMETRY, ALGEBRA):
        assert keeps_back(await Member(school, "ann", chat, roles=("r1",)).say(QUESTION))
        assert not keeps_back(await Member(school, "ben", chat, roles=("r2",)).say(QUESTION))


async def test_a_teacher_of_several_classes_names_one_or_presses_it(school, tess):
    tess.manages.add(OTHER_ROOM.id)
    await tess.at(OTHER_ROOM).say("/setup Year 10")
    assert (await tess.direct().say("/policy open")).status == "asks"
    (choice,) = [button for button in tess.reply.buttons if button.label == "Year 10"]
    await tess.press(choice.action)
    assert "Year 10 is open" in tess.sees
    for text in ("/policy 9b hints-only", "/policy 9B: hints-only", "/policy 9B"):
        await tess.say(text)
        assert "9B is hints-only" in tess.sees


async def test_a_co_teacher_comes_by_a_code_that_works_once(school, tess, clock):
    await tess.say("/setup teacher")
    code, omar, eve = tess.code, Member(school, "omar").direct(), Member(school, "eve").direct()
    await omar.say(f"/join {code}")
    assert (await omar.say("/policy open")).status == "done"
    assert (await eve.say(f"/join {code}")).status == "asks"
    await omar.say("/setup teacher")
    assert wording.MANAGERS_ONLY in omar.sees
    await tess.say("/setup remove omar")
    assert (await omar.say("/policy")).status == "declined"

    await tess.say("/setup teacher")
    clock.wait(days=8)
    assert (await eve.say(f"/join {tess.code}")).status == "asks"


async def test_a_co_teacher_comes_by_a_mention_but_not_by_being_replied_to(tess, ann):
    await tess.say("/setup level easy", mentions=(ann.person,))
    assert (await ann.say("/policy")).status == "declined"
    await tess.say("/setup teacher @Ann", mentions=(ann.person,))
    assert (await ann.say("/policy")).status == "done"
    await ann.say("/leave")
    assert (await ann.say("/policy")).status == "declined"


async def test_an_anonymous_admin_can_rule_a_class_and_is_on_no_list(school):
    group = Member(school, "the group", manages=[ROOM])
    for text in ("/setup 9B", "/policy hints-only", QUESTION, "/setup"):
        await group.say(text, anonymous=True)
    assert "Students: 0. Teachers: its admins." in group.sees
    assert "Policy: hints-only" in group.sees
    assert (await Member(school, "tess", manages=[ROOM]).direct().say("/review")).status == "done"


async def test_a_class_follows_its_group_to_a_new_id(school, tess, ann):
    await tess.say("/policy hints-only")
    new = ROOM.but(id="supergroup")
    for _ in range(2):
        moved = await Member(school, "group", new).say("", moved_from=ROOM.id, anonymous=True)
        assert not moved.lines
    assert keeps_back(await Member(school, "ben", new).say(QUESTION))
    assert await school.groups_of(tess.person) == [new]
    tess.manages = {new.id}
    await tess.direct().say("/setup")
    assert "Students: 2" in tess.sees


@pytest.mark.parametrize(
    ("name", "anonymous", "expected"),
    [
        ("tess", False, wording.created("9B")),
        ("omar", False, wording.NOT_ALLOWED),
        ("group", True, wording.NOT_ANONYMOUSLY),
    ],
)
async def test_the_operator_can_limit_who_sets_up(start_tutor, name, anonymous, expected):
    async with start_tutor(mathtutor_teachers="telegram:id-tess") as tutor:
        member = Member(tutor, name, manages=[ROOM])
        member.person = member.person.but(platform="telegram")
        await member.say("/setup 9B", anonymous=anonymous)
        assert expected in member.sees
