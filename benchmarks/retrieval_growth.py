"""Time the adding of a note, and of one ten times its size, as Markdown and as a PDF.

    python benchmarks/retrieval_growth.py [--sections 25]

It goes from the file's bytes to the stored vectors, with the configured embedder.
"""

import argparse
import asyncio
import random
import time
from statistics import median

import typst
from retrieval import library_of, scratch_store

from bot.wiring.photos import build_photo_reader
from bot.wiring.voice import build_listener
from core.knowledge.library import class_namespace
from core.knowledge.search.vocabulary import maths_terms
from core.media.intake import Intake

ROUNDS = 3


def made_up(sections: int, kind: str, seed: int) -> bytes:
    """Write sections of ten sentences, each with a formula. A PDF has one to a page."""
    chance, words = random.Random(seed), sorted(maths_terms())

    def sentence() -> str:
        formula = f"$x^2 + {chance.randint(2, 99)} x = {chance.randint(2, 99)}$"
        return f"The {' '.join(chance.sample(words, 12))} gives {formula}."

    start = "#pagebreak(weak: true)\n=" if kind == "pdf" else "#"
    source = "\n\n".join(
        f"{start} Section {number}\n\n" + " ".join(sentence() for _ in range(10))
        for number in range(sections)
    ).encode()
    return typst.compile(source, ignore_system_fonts=True) if kind == "pdf" else source


async def measure(sections: int) -> None:
    async with scratch_store() as (settings, store), library_of(settings, store) as library:
        intake = Intake(build_photo_reader(settings), build_listener(settings))

        async def seconds(size: int, kind: str, seed: int) -> float:
            data, owner = made_up(size, kind, seed), class_namespace(f"{size}{kind}{seed}")
            started = time.process_time()
            await library.add_file(owner, f"notes.{kind}", data, intake)
            return time.process_time() - started

        for kind in ("md", "pdf"):
            await seconds(1, kind, 0)
            rounds = [
                (await seconds(sections, kind, seed), await seconds(10 * sections, kind, seed))
                for seed in range(ROUNDS)
            ]
            small, large = map(median, zip(*rounds, strict=True))
            print(
                f"{kind}: {sections} sections in {small:.2f} s of CPU, {10 * sections} in"
                f" {large:.2f} s, which is {large / small:.1f} times as long"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sections", type=int, choices=range(1, 31), default=25, metavar="1..30")
    asyncio.run(measure(parser.parse_args().sections))
