"""Time /stats for a class, and for classes of ten times its size."""

import asyncio
import random
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from bot.app import open_tutor
from bot.settings import Settings
from core.agent.kit import Kit
from core.classroom.records import Seat
from core.classroom.register import classes_in
from core.classroom.roster import put_seat
from core.classroom.statistics.work import Try, Work
from core.messages import Chat, Event, Person, Status
from core.tutor import Tutor

STUDENTS, QUESTIONS = 35, 20  # questions for each student
MOST_RATIO = 12
RUNS = 15
TEACHER = Person(platform="bench", id="teacher")


async def command(tutor: Tutor, group: str, text: str) -> float:
    """Give the CPU-seconds that a teacher's command takes, which other programs do not move."""
    chat = Chat(id=group, direct=False)
    event = Event(id=uuid4().hex, person=TEACHER, chat=chat, text=text, admin=True)
    started = time.process_time()
    reply = await tutor.handle(event)
    spent = time.process_time() - started
    assert reply.status is Status.DONE and (reply.chart or text != "/stats"), reply
    return spent


async def fill(kit: Kit, group: str, students: int, questions: int) -> None:
    (room,), dice = await classes_in(kit, "bench", group), random.Random(0)
    for n in range(students):
        person = Person(platform="bench", id=f"{group}-{n}", name=f"Student {n}")
        await put_seat(kit, room.id, Seat(person=person))
        notebook = kit.notebook(person)
        for number in range(questions):
            at = kit.clock() - dice.uniform(0, 20 * 86_400)
            wrong = Try(at=at, outcome="wrong", answer="2x = 14", misconception="one_side_only")
            tries = (wrong,) * dice.randrange(3) + (Try(at=at, outcome="right", answer="4"),)
            skill = dice.choice(("linear_equations", "fractions", "expanding"))
            work = Work(question="2x + 3 = 11", skill=skill, started=at, updated=at, tries=tries)
            notebook.put(f"work/{room.id}/{number}", work, 1)
        await notebook.save()


async def measure() -> dict[str, float]:
    """Give the median time at each size. The sizes take turns, in one store."""
    sizes = {
        "a class": (STUDENTS, QUESTIONS),
        "ten times the students": (10 * STUDENTS, QUESTIONS),
        "ten times the work": (STUDENTS, 10 * QUESTIONS),
    }
    with TemporaryDirectory() as folder:
        settings = Settings(_env_file=None, mathtutor_data_dir=Path(folder), embedding_model="off")
        async with open_tutor(settings) as tutor:
            for name, size in sizes.items():
                await command(tutor, name, "/setup Year 9")
                await fill(tutor._kit, name, *size)
            runs = [[await command(tutor, name, "/stats") for name in sizes] for _ in range(RUNS)]
    return dict(zip(sizes, map(statistics.median, zip(*runs, strict=True)), strict=True))


def main() -> int:
    times = asyncio.run(measure())
    for name, seconds in times.items():
        print(f"{name}: {1000 * seconds:.0f} ms, {seconds / times['a class']:.1f} times")
    return int(max(times.values()) > MOST_RATIO * times["a class"])


if __name__ == "__main__":
    sys.exit(main())
