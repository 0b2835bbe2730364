from argparse import Namespace
from math import exp, log

import pytest

from bot.operator.prune import prune as prune_command
from bot.settings import Settings
from core.inbox.chores import CHORES
from core.memory import pruning
from core.memory.episodes import Episode, strength
from core.memory.pruning import prune
from core.memory.similarity import most_similar
from core.storage.records import DAY

EARLIER = {
    "bracket": ("Solve: 4(y − 1) = 20", "linear_equations"),
    "plain": ("Solve: 7t + 1 = 15", "linear_equations"),
    "sides": ("Solve: 5x + 1 = 2x + 10", "linear_equations"),
    "fraction": ("Solve: x/3 − x/4 = 2", "linear_equations"),
    "quadratic": ("Solve: x² + 3x = 10", "quadratic_equations"),
    "slope": ("Differentiate: d/dx (sin 3x)", "chain_rule"),
    "train": ("A train travels 120 km in 2 hours. What is its speed?", None),
}


@pytest.mark.parametrize(
    ("question", "skill", "first", "count"),
    [
        ("Solve: 2x + 3 = 11", "linear_equations", "plain", 3),
        ("Solve: 3(x − 2) = 9", "linear_equations", "bracket", 3),
        ("A car travels 90 km in 3 hours. Find its speed.", None, "train", 1),
        ("Is it prime? 91", "primes", None, 0),
    ],
)
def test_the_most_similar_go_by_skill_and_shape(question, skill, first, count):
    episodes = {
        name: Episode(question=text, skill=its_skill, outcome="shown", at=0)
        for name, (text, its_skill) in EARLIER.items()
    }
    found = most_similar(question, skill, episodes, {})
    assert (next(iter(found), None), len(found)) == (first, count)


def test_the_decay():
    assert strength(0) == pytest.approx(log(2))
    assert strength(45 * DAY, 3) == pytest.approx(exp(-1.5) * log(5))


async def test_three_come_back_and_are_counted(ann):
    await ann.say("/check 3x + 1 = 7\nx = 2")
    for question in ("4x + 1 = 9", "differentiate x^3", "5x + 2 = 12", "x/2 - x/3 = 1"):
        await ann.say(question)
    before = (await ann.past()).times_recalled
    await ann.say("solve 2x + 3 = 11")
    past = await ann.past()
    assert {past.episodes[name].question for name in past.times_recalled - before} == {
        "Solve: 3x + 1 = 7",
        "Solve: 4x + 1 = 9",
        "Solve: 5x + 2 = 12",
    }
    assert "You solved one like it just now. Solve: 3x + 1 = 7" in ann.sees


async def test_what_has_faded_is_pruned_and_what_came_back_lasts_longer(school, ann, clock):
    recalled = (await ann.say("/check 2x = 8\nx = 4")).problem
    faded = (await ann.say("solve 3x = 12")).problem
    clock.wait(78)  # exp(-78/30) ln 2 is 0.0515
    assert await prune(school.services) == 0
    clock.wait(1)
    assert await prune(school.services) == 1
    assert (await ann.past()).episodes.keys() == {recalled}
    assert [key.split("/")[0] for key in await ann.stored() if faded in key] == ["evidence"]
    assert await ann.mastery()

    clock.wait(12)  # it is still above 0.05, but past the retention period
    await prune(school.services)
    assert not [key for key in await ann.stored() if recalled in key]
    assert await ann.mastery() == {}
    assert pruning.prune in [chore.job for chore in CHORES]


async def test_the_operators_command_applies_a_lowered_retention(
    start_school, tmp_path, clock, capsys, monkeypatch
):
    async with start_school() as school:
        ann = school.student()
        await ann.lose_signs()
        clock.wait(10)
        kept = (await ann.say("differentiate x^3")).problem

    monkeypatch.setattr("bot.operator.prune.time.time", clock)
    folder = tmp_path / "data"
    settings = Settings(_env_file=None, mathtutor_data_dir=folder, mathtutor_retention_days=7)
    assert await prune_command(Namespace(), settings) == 0
    assert "Deleted 2 faded problems" in capsys.readouterr().out

    async with start_school() as school:
        ann = school.student()
        assert [problem.id for problem in await ann.records.problems()] == [kept]
        assert (
            await ann.mastery() == await ann.stored("slip/") == await ann.stored("attempt/") == {}
        )
