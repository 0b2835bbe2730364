import json

import pytest

from core.maths.results import Conventions
from core.records.profile import Profile, read_profile
from tests.rigs.models import WORD_PROBLEM, Failure

QUESTION = "solve 2x + 3 = 11"


async def test_a_setting_may_be_written_in_many_ways(ann):
    natural = Conventions(log="natural")
    for text, profile in {
        "level hard": Profile(level=3),
        "Level: 2": Profile(level=2),
        "set my level to easy": Profile(level=1),
        "detail=full, language Español": Profile(detail="full", language="Spanish"),
        "हिंदी": Profile(language="Hindi"),
        "natural log": Profile(conventions=natural),
        "log base e": Profile(conventions=natural),
        "radians; log 10": Profile(conventions=Conventions("radians", "ten")),
        "level hard level auto": Profile(),
    }.items():
        await ann.say(f"/settings {text}")
        assert await read_profile(ann.records) == profile, text
        await ann.say("/settings reset")


async def test_an_unclear_change_names_its_fault_and_changes_nothing(ann):
    for text, named in {
        "detail full level hrad": "Did you mean hard?",
        "level": "easy, medium, hard or auto",
        "colour blue": "“colour”",
        "language Klingon": "“klingon”",
        "medium": "which setting",
    }.items():
        assert (await ann.say(f"/settings {text}")).status == "asks"
        assert named in ann.sees
    assert await read_profile(ann.records) == Profile()


async def test_level_and_detail_change_replies_after_a_restart(start_school):
    async with start_school() as school:
        ann = school.student()
        menu = await ann.say("/settings")
        await ann.press("hard", menu)
        await ann.press("brief", menu)
    async with start_school() as school:
        ann = school.student()
        for topic, level in (("", 3), ("fractions", 3), ("fractions easy", 1)):
            await ann.say(f"/practice {topic}")
            assert (await ann.problem()).level == level
        brief = await ann.say(QUESTION)
        assert "Usual mistake" not in ann.sees and "2x = 8" in ann.sees and "Verified" in ann.sees
        await ann.say("/settings detail full")
        assert (await ann.say(QUESTION)).answer == brief.answer
        assert "Usual mistake" in ann.sees and "like a balance" in ann.sees


@pytest.mark.parametrize(
    ("change", "question", "usual", "theirs"),
    [("log natural", "log(100)", "Answer: 2", "4.605"), ("radians", "sin 30", "1/2", "0.988")],
)
async def test_conventions_change_what_a_question_means(ann, change, question, usual, theirs):
    await ann.say(question)
    assert usual in ann.sees
    await ann.say(f"/settings {change}")
    assert (await ann.say(question)).assumed
    assert theirs in ann.sees


async def test_with_no_model_it_says_that_it_cannot_change_language(ann):
    await ann.say("/settings language French")
    assert "I'll reply in English" in ann.sees
    assert (await ann.say(QUESTION)).check == "verified"


async def test_a_model_writes_in_the_language_at_the_level(model_school, models):
    ann = model_school.student()
    await ann.say("/settings language Spanish level easy")
    await ann.say(WORD_PROBLEM)
    (asked,) = models.of("draft")
    assert "Write in Spanish" in asked.text and "very simple words" in asked.text
    assert "translate" not in models.kinds


async def test_the_engines_words_are_translated_and_its_maths_is_not(model_school, models):
    ann = model_school.student()
    await ann.say("/settings Spanish")
    models.script(translate={"lines": ["too few"]})
    english = await ann.say(QUESTION)
    assert "Subtract 3 from both sides" in ann.sees

    sent = json.loads(models.of("translate")[0].body["messages"][-1]["content"])["lines"]
    spanish = {
        "Subtract 3 from both sides": "Resta 3 a ambos lados",
        "Divide both sides by 2": "Divide ambos lados entre 5",
    }
    models.script(translate={"lines": [spanish.get(line, line) for line in sent]})
    reply = await ann.say(QUESTION)
    assert "Resta 3 a ambos lados" in ann.sees
    assert "Divide both sides by 2" in ann.sees  # its number was changed
    assert [line.maths for line in reply.lines] == [line.maths for line in english.lines]
    assert reply.model_calls == 1

    models.script(translate=Failure())
    assert (await ann.say(QUESTION)).lines == english.lines
