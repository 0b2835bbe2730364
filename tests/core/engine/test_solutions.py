import asyncio

import pytest

from core.engine.pool import Pool
from core.maths.results import Conventions, Question
from core.values import recent
from tests.rigs.students import Student


@pytest.fixture
def solves(monkeypatch):
    """The questions that reach a worker."""
    asked, run = [], Pool.run

    async def noting(pool, function, *args):
        if function.endswith("engine:solve"):
            asked.append(args[0].text)
        return await run(pool, function, *args)

    monkeypatch.setattr(Pool, "run", noting)
    return asked


async def test_a_class_that_asks_together_is_solved_for_once(tutor, solves):
    replies = await asyncio.gather(*(Student(tutor, n).say("7x = 91") for n in ("a", "b", "c")))
    assert {reply.answer for reply in replies} == {"FiniteSet(Integer(13))"}
    assert len({reply.buttons[0].token for reply in replies}) == 3
    assert solves == ["7x = 91"]


async def test_an_erasure_leaves_no_solution_in_memory(tutor, solves):
    ann = Student(tutor)
    await ann.say("7x = 91")
    await tutor.forget(ann.person)
    await Student(tutor, "ben").say("7x = 91")
    assert len(solves) == 2


async def test_other_conventions_make_another_question(tutor):
    engine = tutor._services.engine
    ten, natural = [
        await engine.solve(Question("log(100)", conventions=Conventions(log=base)))
        for base in ("ten", "natural")
    ]
    assert ten.answer.maths.text == "2" != natural.answer.maths.text


def test_results_go_when_there_are_too_many_and_when_their_time_is_up(monkeypatch):
    kept = recent.Recent(2)
    for key in "abc":
        kept.put(key, key)
    assert [kept.get(key) for key in "abc"] == [None, "b", "c"]
    kept.clear()
    monkeypatch.setattr(recent, "KEPT_SECONDS", 0.01)
    kept.put("d", "d")
    if timer := kept._timer:
        timer.join()
    assert kept.get("d") is None
