import asyncio

import pytest

from core.memory import embedding
from core.memory.embedding import Slot, embed_new
from tests.rigs.classroom import until
from tests.rigs.embeddings import CohereServer, refusal
from tests.rigs.models import understanding

CAKE = "Ravi cuts a wedge from 48 grams of cake. What is left?"
DICE = "Find the longest side of the dice if the chance is 48 percent."
LADDER = "Find the longest side of the triangle if the base is 48 metres."


@pytest.fixture
async def cohere():
    async with CohereServer() as server:
        yield server


@pytest.fixture
def start(start_school, cohere, models):
    models.script(understand=understanding(skill="other"))
    return lambda **more: start_school(**cohere.settings, **models.settings, **more)


async def recalled_for(student, question):
    problem = (await student.say(question)).problem
    past = await student.past()
    (recall,) = [each for each in past.recalls if each.problem == problem]
    return [past.episodes[name].question for name in recall.episodes]


async def models_of(student):
    slots = (await student.records.read_all("vector/", Slot)).values()
    return {slot.embedding and slot.embedding.model for slot in slots}


async def test_direct_maths_calls_no_embedder_and_is_embedded_later_in_one_batch(start, cohere):
    async with start() as school:
        ann, ben = school.student("ann"), school.student("ben")
        for student, question in ((ann, "2x = 8"), (ann, "3x = 9"), (ben, "4x = 8")):
            await student.say(question)
        assert not cohere.requests and (await ann.past()).recalls
        assert [await embed_new(school.services) for _ in range(2)] == [3, 0]
        assert len(cohere.requests) == 1
        assert await models_of(ann) == await models_of(ben) == {school.services.library.model}


async def test_a_word_problem_recalls_by_meaning_even_after_a_change_of_model(start):
    async with start() as school:
        ann = school.student()
        for question in (CAKE, DICE):
            await ann.say(question)
        await embed_new(school.services)
    async with start(cohere_embed_model="another") as school:
        ann = school.student()
        assert await recalled_for(ann, LADDER) == [CAKE]
        assert await models_of(ann) == {school.services.library.model, None}
        await ann.say("/history probability")
        assert DICE in ann.sees and "of 1" in ann.sees


@pytest.mark.parametrize("trouble", [refusal(400), "hang"])
async def test_words_stand_in_when_the_embedder_fails(start, cohere, monkeypatch, trouble):
    monkeypatch.setattr(embedding, "WAIT_SECONDS", 0.2)
    cohere.script = [trouble] * 5
    async with start() as school:
        ann = school.student()
        for question in (CAKE, DICE):
            await ann.say(question)
        assert await recalled_for(ann, LADDER) == [DICE]
        assert ann.reply.answer


async def test_nothing_is_written_for_a_student_who_was_erased_meanwhile(start, cohere):
    cohere.script = ["hang"]
    async with start() as school:
        ann = school.student()
        await ann.say("2x = 8")
        chore = asyncio.create_task(embed_new(school.services))
        await until(lambda: cohere.requests)
        await school.tutor.forget(ann.person)
        cohere.released.set()
        assert await chore == 1
        assert await school.services.store.namespaces("student/") == []
