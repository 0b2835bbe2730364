"""What memory costs: bytes for a finished problem, and a turn's time after a heavy term.

python benchmarks/memory.py
"""

import asyncio
import random
import secrets
import tempfile
import time
from pathlib import Path
from statistics import median

from bot.app import open_services
from bot.settings import Settings
from core.memory.embedding import UNEMBEDDED, VECTORS, embed_new
from core.memory.episodes import EPISODES, RECALLS
from core.memory.evidence import EVIDENCE
from core.memory.slips import SLIPS
from core.messages import Chat, Event, Person, Reply
from core.services.services import Services
from core.storage.store import Entry
from core.tutor import Tutor

PROBLEMS = 30
COPIES = 30  # of each, which makes ten a day for the whole retention period
TURNS = 40
MEMORY = (EPISODES, VECTORS, UNEMBEDDED, RECALLS, EVIDENCE, SLIPS)
TOPICS = ("fractions", "linear equations", "quadratics", "expanding", "differentiation")


def person(name: str) -> Person:
    return Person(platform="benchmark", id=name)


async def say(tutor: Tutor, name: str, text: str) -> Reply:
    event = Event(id=secrets.token_hex(8), person=person(name), chat=Chat(id=name), text=text)
    return await tutor.handle(event)


async def storage(tutor: Tutor, services: Services) -> None:
    """Set practice, take a hint and answer it; then count the keys and values."""
    records = services.records_of(person("regular"))
    for number in range(PROBLEMS):
        reply = await say(tutor, "regular", f"/practice {TOPICS[number % len(TOPICS)]}")
        problem = await records.problem(reply.problem)
        assert problem and problem.solution and problem.solution.answer
        await say(tutor, "regular", "hint")
        assert (await say(tutor, "regular", problem.solution.answer.maths.text)).correct
    embedded = await embed_new(services)
    rows = await services.store.scan(records.namespace)
    sizes = {key: len(f"{records.namespace}{key}{value}".encode()) for key, value in rows.items()}
    own = sum(size for key, size in sizes.items() if key.startswith(MEMORY))
    print(f"{PROBLEMS} problems, {embedded} embedded by {services.library.model}")
    print(f"Bytes a problem: {sum(sizes.values()) // PROBLEMS}, of which memory {own // PROBLEMS}")


async def speed(tutor: Tutor, services: Services) -> None:
    """Time the same questions from new students and from one with a full memory, turn about."""
    rows = await services.store.scan(services.records_of(person("regular")).namespace)
    own = {key: value for key, value in rows.items() if key.startswith(MEMORY)}
    copies = [Entry(f"{key}{n}", value) for key, value in own.items() for n in range(COPIES)]
    await services.store.write(services.records_of(person("heavy")).namespace, copies)
    seconds: dict[str, list[float]] = {"new": [], "heavy": []}
    for number in range(TURNS):
        question = f"solve {number + 2}x + 3 = {number + 5}"
        await say(tutor, f"new{number}", "hello")
        await say(tutor, "warming", question)
        for kind, name in (("new", f"new{number}"), ("heavy", "heavy")):
            started = time.perf_counter()
            assert (await say(tutor, name, question)).answer
            seconds[kind].append(time.perf_counter() - started)
    new, heavy = median(seconds["new"]), median(seconds["heavy"])
    print(
        f"Median turn: {new * 1000:.0f} ms with no memory, {heavy * 1000:.0f} ms with"
        f" {PROBLEMS * COPIES} problems ({heavy / new:.2f} times)"
    )


async def main() -> None:
    random.seed(0)
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(_env_file=None, mathtutor_data_dir=Path(folder), redis_url=None)
        async with open_services(settings) as services:
            tutor = Tutor(services)
            await services.library.embed(["Load the model"])
            await storage(tutor, services)
            await speed(tutor, services)


if __name__ == "__main__":
    asyncio.run(main())
