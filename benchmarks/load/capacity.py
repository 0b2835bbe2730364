"""What a turn costs each kind of process, from which a deployment can be sized."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from statistics import median

import psutil

from benchmarks.load.baselines import bare_seconds, direct_questions, empty_graph
from benchmarks.load.figures import Figure
from benchmarks.load.growth import lesson
from benchmarks.load.stage import NO_RATE, staged
from benchmarks.load.waits import QUESTIONS, SOLVED, WARM_UP
from tests.rigs.models import facts, story, unknowns

STUDENTS = 10
ROUNDS = 10
TURNS_IN_A_ROUND = 6
NODES = 7  # in a direct turn


async def cost(on_redis: bool) -> AsyncIterator[Figure]:
    """A round is a hint with two tries, two direct questions and a word problem."""
    async with staged(on_redis, **NO_RATE) as stage:
        await stage.run()
        stage.models.script(facts=facts(), unknowns=unknowns())
        questions, lessons = (
            direct_questions(6),
            itertools.count(),
        )  # new ones, which no cache holds
        names = ("the gateway", "the worker") if on_redis else ("the process",)
        parts = {name: each.pid for name, each in zip(names, stage.processes, strict=True)}
        if stage.redis:
            parts["Redis"] = stage.redis.client.info()["process_id"]

        async def attend(student: int, rounds: int) -> None:
            for _ in range(rounds):
                await lesson(stage, student, next(lessons))
                for _ in range(2):
                    await stage.students.write(student, next(questions)[0]).seconds(SOLVED)
                await stage.students.write(student, story(next(lessons))).seconds("72 pears")

        async def used_after(rounds: int) -> dict[str, float]:
            await asyncio.gather(*(attend(100 + n, rounds) for n in range(STUDENTS)))
            return {name: _cpu_seconds(pid) for name, pid in parts.items()}

        before, after = await used_after(2), await used_after(ROUNDS)
        memory = {name: _megabytes(pid) for name, pid in parts.items()}
    turns = STUDENTS * ROUNDS * TURNS_IN_A_ROUND
    cpu = {name: (after[name] - before[name]) / turns for name in parts}
    if on_redis:
        graph = empty_graph(NODES)
        bare = [await bare_seconds(next(questions), graph) for _ in range(WARM_UP + QUESTIONS)]
        # The goal is a quarter of 57 ms, on cores where bare SymPy took 10.5 ms.
        gateway, least = cpu["the gateway"], median(bare[WARM_UP:])
        yield Figure("The gateway's CPU for a turn, against bare SymPy", gateway, least, "1.35")
    for name in parts:
        yield Figure(f"CPU for a turn in {name}, against all", cpu[name], sum(cpu.values()))
        yield Figure(f"Memory of {name}, against all", memory[name], sum(memory.values()), "", "MB")


def _family(pid: int) -> list[psutil.Process]:
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def _cpu_seconds(pid: int) -> float:
    times = (process.cpu_times() for process in _family(pid))
    return sum(t.user + t.system + t.children_user + t.children_system for t in times)


def _megabytes(pid: int) -> float:
    """Pages that the engine's processes share are counted in each, so this errs high."""
    return sum(process.memory_info().rss for process in _family(pid)) / 1e6
