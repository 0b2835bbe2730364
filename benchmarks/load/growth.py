"""What happens as there is more: students, work, notes and turns."""

import asyncio
import itertools
import random
from collections.abc import AsyncIterator
from dataclasses import replace
from statistics import median

import psutil

from benchmarks.load.baselines import direct_questions
from benchmarks.load.figures import Figure
from benchmarks.load.stage import NO_RATE, Stage, staged
from benchmarks.load.stand_ins import user
from benchmarks.load.waits import QUESTIONS, SOLVED, WARM_UP
from bot.wiring.storage import open_store
from core.storage.sqlite import FILE_NAME
from tests.rigs.models import facts, story, unknowns

WORK_EACH = 40  # questions that a student has done in class
PROBLEMS = 100


async def lesson(stage: Stage, student: int, number: int, group: int | None = None) -> None:
    """Ask for a hint, slip, and get it right."""
    a, root = 2 + number % 17, 2 + number % 89
    await stage.students.write(student, f"/hint {a}x + 3 = {a * root + 3}", group).seconds("💡")
    await stage.students.write(student, f"x = {root + 1}", group).seconds()
    await stage.students.write(student, f"x = {root}", group).seconds("right")


async def students(on_redis: bool) -> AsyncIterator[Figure]:
    async with staged(on_redis) as few, staged(on_redis) as many:
        times: dict[int, list[float]] = {100: [], 10_000: []}
        stages = dict(zip(times, (few, many), strict=True))
        for count, stage in stages.items():
            await stage.run()
            await lesson(stage, 1, 0)
            async with open_store(stage.settings) as store:
                records = await store.entries("student/telegram/1")
                for student in range(2, count + 1):
                    await store.write(f"student/telegram/{student}", records)
        for number, (text, _) in zip(range(WARM_UP + QUESTIONS), direct_questions(4), strict=False):
            for count, stage in stages.items():
                student = 2 + number * (count // 100)
                times[count].append(await stage.students.write(student, text).seconds(SOLVED))
                await asyncio.sleep(0.05)
    small, large = (median(taken[WARM_UP:]) for taken in times.values())
    yield Figure("A turn with 10,000 students stored, against 100", large, small, "at most 1.2")


async def stats(on_redis: bool) -> AsyncIterator[Figure]:
    async with staged(on_redis, **NO_RATE) as stage:
        await stage.run()
        teachers = [await _fill_a_class(stage, size) for size in (20, 200)]
        rounds = [
            [
                await stage.students.write(teacher, "/stats").seconds("Weakest")
                for teacher in teachers
            ]
            for _ in range(8)
        ]
    small, large = map(median, zip(*rounds[1:], strict=True))
    yield Figure("/stats for 200 students, against 20", large, small, "at most 12")


async def _fill_a_class(stage: Stage, size: int) -> int:
    """Have each student of a new class do a question, and copy it many times. Give the teacher."""
    teacher, group = size * 1000, -size
    stage.students.api.admins[group].append(user(teacher))
    await stage.students.write(teacher, f"/setup Class {size}", group).seconds()
    pupils = range(teacher + 1, teacher + 1 + size)
    await asyncio.gather(*(lesson(stage, pupil, pupil, group) for pupil in pupils))
    async with open_store(stage.settings) as store:
        for namespace in (f"student/telegram/{pupil}" for pupil in pupils):
            (work,) = [e for e in await store.entries(namespace) if e.key.startswith("work/")]
            copies = [replace(work, key=f"{work.key}{n}") for n in range(WORK_EACH - 1)]
            await store.write(namespace, copies)
    return teacher


async def ingestion(on_redis: bool) -> AsyncIterator[Figure]:
    async with staged(on_redis) as stage:
        await stage.run()
        people = itertools.count(100)

        async def add(sections: int) -> float:
            student = next(people)
            data = stage.students.api.files[str(student)] = _notes(sections, student)
            file = {"file_id": str(student), "file_unique_id": str(student), "file_name": "a.md"}
            return await stage.students.write(
                student, "/notes", document=file | {"file_size": len(data)}
            ).seconds("a.md")

        await add(5)
        rounds = [[await add(sections) for sections in (40, 400)] for _ in range(3)]
    small, large = map(median, zip(*rounds, strict=True))
    yield Figure("Adding notes of 400 sections, against 40", large, small, "at most 12")


def _notes(sections: int, seed: int) -> bytes:
    draw = random.Random(seed)
    words = "the a of each root slope angle curve term ratio limit gives meets bounds area".split()

    def paragraph() -> str:
        return " ".join(" ".join(draw.choices(words, k=12)).capitalize() + "." for _ in range(10))

    return "\n\n".join(f"# Topic {n}\n\n{paragraph()}" for n in range(sections)).encode()


async def memory(on_redis: bool) -> AsyncIterator[Figure]:
    """Turns come in tens: a lesson, a word problem at every tenth, and remarks on the way."""
    async with staged(on_redis, **NO_RATE) as stage:
        process, tens = await stage.run(), itertools.count()
        stage.models.script(facts=facts(), unknowns=unknowns())

        async def ten_turns(number: int) -> None:
            student = 100 + number % 500
            await lesson(stage, student, number)
            asked = story(number) if number % 10 == 0 else f"{number} + 17"
            for text in (asked, "thanks", "/history", "9^9^9", "expand (x+1", "/settings", "hi"):
                await stage.students.write(student, text).seconds()

        async def after(turns: int) -> float:
            numbers = itertools.islice(tens, turns // 10)

            async def keep_asking() -> None:
                for number in numbers:
                    await ten_turns(number)

            await asyncio.gather(*(keep_asking() for _ in range(10)))
            return psutil.Process(process.pid).memory_info().rss / 1e6

        early, late = await after(1000), await after(9000)
    yield Figure("Memory at turn 10,000, against turn 1,000", late, early, "at most 1.1", "MB")


async def storage(on_redis: bool) -> AsyncIterator[Figure]:
    """Measure the database's own growth, its indexes and checkpoints included."""
    async with staged(on_redis, **NO_RATE) as stage:
        await stage.run()
        questions = direct_questions(5)
        stories = map(story, itertools.count())
        stage.models.script(facts=facts(), unknowns=unknowns())

        async def solved(student: int) -> None:
            await stage.students.write(student, next(questions)[0]).seconds(SOLVED)

        async def worded(student: int) -> None:
            await stage.students.write(student, next(stories)).seconds("72 pears")

        async def hinted(student: int) -> None:
            await lesson(stage, student, student)

        kinds = {"direct question": solved, "word problem": worded, "hint and two tries": hinted}
        for name, ask in kinds.items():
            before = await _kilobytes(stage)
            for _ in range(PROBLEMS // 25):
                await asyncio.gather(*map(ask, range(100, 125)))
            each = (await _kilobytes(stage) - before) / PROBLEMS
            yield Figure(f"Storage for a {name}", each, 8, "at most 1", "KB")


async def _kilobytes(stage: Stage) -> float:
    await asyncio.sleep(1)  # for the last tickets to close
    if stage.redis:
        client = stage.redis.client
        return sum(client.memory_usage(key, 0) or 0 for key in client.scan_iter()) / 1000
    async with open_store(stage.settings) as store:
        await store.scrub()
    return (stage.settings.mathtutor_data_dir / FILE_NAME).stat().st_size / 1000
