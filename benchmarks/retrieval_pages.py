"""Add a folder of PDFs as notes, and see whether questions find the right page.

    python benchmarks/retrieval_pages.py FOLDER [QUESTIONS.jsonl]

A question is {"query", "pages": {"file.pdf": [3, 4]}}. One with no pages is about maths that the
notes do not cover, and should find nothing. retrieval_pages.jsonl holds model-labelled questions
on lecture notes by Luke Collins and Sho Iwamoto, which are not part of this project.
"""

import argparse
import asyncio
from pathlib import Path

from retrieval import CLASS, Case, library_of, read_cases, scratch_store

from bot.wiring.photos import build_photo_reader
from bot.wiring.voice import build_listener
from core.knowledge.library import class_namespace
from core.media.intake import Intake


async def measure(files: list[Path], cases: list[Case]) -> None:
    first = among = empty = 0
    async with scratch_store() as (settings, store), library_of(settings, store) as library:
        intake = Intake(build_photo_reader(settings), build_listener(settings))
        for file in files:
            await library.add_file(class_namespace(CLASS), file.name, file.read_bytes(), intake)
        await intake.close()
        for case in cases:
            right = {f"{name}, page {n}" for name, pages in case["pages"].items() for n in pages}
            found = await library.search(case["query"], None, [CLASS])
            cited = [passage.citation for passage in found]
            first += bool(right.intersection(cited[:1]))
            among += bool(right.intersection(cited))
            empty += not (right or cited)
            if not right.intersection(cited[:1]) and (right or cited):
                print(case["query"], "->", [f"{p.citation} ({p.score:.2f})" for p in found[:2]])
    covered = sum(bool(case["pages"]) for case in cases)
    print(f"The right page is first for {first} of {covered}, and in the first four for {among}.")
    print(f"Nothing is found for {empty} of {len(cases) - covered} that the notes do not cover.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "questions", type=Path, nargs="?", default=Path(__file__).with_suffix(".jsonl")
    )
    given = parser.parse_args()
    if not (files := sorted(given.folder.glob("*.pdf"))):
        parser.error(f"{given.folder} holds no PDF")
    asyncio.run(measure(files, read_cases(given.questions, "query", "pages")))


if __name__ == "__main__":
    main()
