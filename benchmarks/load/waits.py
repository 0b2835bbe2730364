"""How long a student waits: from their message's arrival at Telegram to the answer's."""

import asyncio
import itertools
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.load.baselines import bare_seconds, chain_seconds, direct_questions, empty_graph
from benchmarks.load.figures import Figure
from benchmarks.load.stage import NO_RATE, Stage, environment, staged
from bot.app import open_tutor
from bot.wiring.storage import open_store
from core.records.problems import Problem
from tests.rigs.discord import discord_classroom
from tests.rigs.models import facts, story, unknowns
from tests.rigs.students import Student

WARM_UP = 15
QUESTIONS = 60
CLASS = 35
FLOOD_PER_SECOND = 20
SOLVED = "Verified"


async def direct(on_redis: bool) -> AsyncIterator[Figure]:
    questions, times, again, bare = direct_questions(1), [], [], []
    async with staged(on_redis, **NO_RATE) as stage:
        await stage.run()
        graph = empty_graph(await _nodes_in_a_turn(stage))
        for number, question in zip(range(WARM_UP + QUESTIONS), questions, strict=False):
            times.append(await stage.students.write(100 + number % 10, question[0]).seconds(SOLVED))
            await asyncio.sleep(0.05)  # for the bot to finish its bookkeeping
            again.append(await stage.students.write(200 + number % 10, question[0]).seconds(SOLVED))
            await asyncio.sleep(0.05)
            bare.append(await bare_seconds(question, graph))
        chain = await chain_seconds(stage.models)
        stage.close()
        core, discord = await _in_this_process(stage)
    took, least = median(times[WARM_UP:]), median(bare[WARM_UP:])
    yield Figure("Direct maths on Telegram, against the chain", took, chain, "35 times faster")
    yield Figure("Direct maths on Discord, against the chain", discord, chain, "35 times faster")
    yield Figure("With no adapter and no picture, against bare SymPy", core, least, "at most 5")
    yield Figure(
        "A question that a classmate has just asked, against the first time",
        median(again[WARM_UP:]),
        took,
        "at most 0.33",
    )


async def _nodes_in_a_turn(stage: Stage) -> int:
    async with open_store(stage.settings) as store:
        (stored,) = (await store.scan("student/telegram/1", "problem/")).values()
    return len(Problem.model_validate_json(stored).trace) + 2  # and then `remember` and `wait`


async def _in_this_process(stage: Stage) -> tuple[float, float]:
    """Time `Tutor.handle` alone, and the Discord adapter, whose stand-in has no wire."""
    questions, core, discord = direct_questions(2), [], []
    settings = stage.settings
    async with open_tutor(settings) as tutor, discord_classroom(tutor) as room:
        ann = Student(tutor)
        for _ in range(WARM_UP + QUESTIONS):
            started = time.perf_counter()
            await ann.say(next(questions)[0])
            core.append(time.perf_counter() - started)
            started = time.perf_counter()
            await room.write("ann", next(questions)[0], where="direct")
            await room.env.settle()
            discord.append(time.perf_counter() - started)
            if SOLVED not in ann.sees or SOLVED not in (await room.answers())[-1].text:
                raise RuntimeError("A direct question was not solved")
    return median(core[WARM_UP:]), median(discord[WARM_UP:])


async def words(on_redis: bool) -> AsyncIterator[Figure]:
    async with staged(on_redis) as stage:
        await stage.run()
        stage.models.script(facts=facts(), unknowns=unknowns())
        newcomers = itertools.count(100)

        async def at_once(count: int) -> float:
            students = itertools.islice(newcomers, count)
            asked = [stage.students.write(number, story(number)) for number in students]
            return max([await each.seconds("72 pears") for each in asked])

        await at_once(3)
        alone = median([await at_once(1) for _ in range(5)])
        together = median([await at_once(CLASS) for _ in range(3)])
        chain = await chain_seconds(stage.models)
    yield Figure("A word problem, against the chain", alone, chain, "4.5 times faster")
    yield Figure(f"{CLASS} word problems at once, against one", together, alone, "at most 3")


async def flood(on_redis: bool) -> AsyncIterator[Figure]:
    async with staged(on_redis) as stage:
        await stage.run()
        questions, others = direct_questions(3), itertools.cycle(range(100, 150))

        async def ask(count: int) -> list[float]:
            return [
                await stage.students.write(next(others), next(questions)[0]).seconds(SOLVED)
                for _ in range(count)
            ]

        async def keep_flooding(student: int) -> None:
            while True:
                stage.students.write(student, "9^9^9")
                await asyncio.sleep(1 / FLOOD_PER_SECOND)

        await ask(WARM_UP)
        calm, flooded = [], []
        for flooder in range(900, 905):  # a new one each time, who is not yet held to the rate
            calm += await ask(20)
            flooding = asyncio.create_task(keep_flooding(flooder))
            flooded += await ask(20)
            flooding.cancel()
            await asyncio.sleep(0.5)
    worst = (quantiles(times, n=20)[-1] for times in (flooded, calm))
    yield Figure("Others' 95th percentile in a flood, against none", *worst, "at most 2")


async def cold(on_redis: bool) -> AsyncIterator[Figure]:
    ask = [str(Path(sys.executable).with_name("mathtutor")), "ask", "solve 2x+3=11"]
    imports = [sys.executable, "-c", "import sympy, langgraph.graph"]

    def seconds(command: list[str]) -> float:
        with TemporaryDirectory() as folder:
            env, started = environment({"mathtutor_data_dir": folder}), time.perf_counter()
            subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
            return time.perf_counter() - started

    pairs = [[await asyncio.to_thread(seconds, c) for c in (ask, imports)] for _ in range(8)]
    asked, imported = map(median, zip(*pairs[1:], strict=True))
    yield Figure("`mathtutor ask` from cold, against the imports", asked, imported, "at most 1.5")
