"""What a turn costs each kind of process, from which a deployment can be sized."""

import asyncio
from collections.abc import AsyncIterator

import psutil

from benchmarks.load.baselines import direct_questions
from benchmarks.load.figures import Figure
from benchmarks.load.growth import NO_RATE, lesson
from benchmarks.load.stage import staged
from benchmarks.load.waits import SOLVED
from tests.rigs.models import WORD_PROBLEM

STUDENTS = 10
ROUNDS = 10
TURNS_IN_A_ROUND = 6


async def cost(on_redis: bool) -> AsyncIterator[Figure]:
    """A round is a hint with two tries, two direct questions and a word problem."""
    async with staged(on_redis, **NO_RATE) as stage:
        await stage.run()
        questions = direct_questions(6)
        names = ("the gateway", "the worker") if on_redis else ("the process",)
        parts = {name: each.pid for name, each in zip(names, stage.processes, strict=True)}
        if stage.redis:
            parts["Redis"] = stage.redis.client.info()["process_id"]

        async def attend(student: int, rounds: int) -> None:
            for number in range(rounds):
                await lesson(stage, student, student * ROUNDS + number)
                for _ in range(2):
                    await stage.students.write(student, next(questions)[0]).seconds(SOLVED)
                await stage.students.write(student, WORD_PROBLEM).seconds("72 pears")

        async def used_after(rounds: int) -> dict[str, float]:
            await asyncio.gather(*(attend(100 + n, rounds) for n in range(STUDENTS)))
            return {name: _cpu_seconds(pid) for name, pid in parts.items()}

        before, after = await used_after(2), await used_after(ROUNDS)
        memory = {name: _megabytes(pid) for name, pid in parts.items()}
    turns = STUDENTS * ROUNDS * TURNS_IN_A_ROUND
    cpu = {name: (after[name] - before[name]) / turns for name in parts}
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
