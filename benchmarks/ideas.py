"""How often a question finds its lesson, and a chat message its intent.

python benchmarks/ideas.py          score ideas_held_out.toml, with the embedder and without
python benchmarks/ideas.py learn    save the embeddings of the lessons and of the intents
"""

import asyncio
import sys
from pathlib import Path

from bot.settings import load_settings
from bot.wiring.notes import build_local_embedder
from core.dispatch import intents
from core.knowledge.lessons import finding
from core.maths.catalogue import read_table
from core.safety.classifier import Classifier, read_examples

HELD_OUT = Path(__file__).with_name("ideas_held_out.toml")


async def main(arguments: list[str]) -> None:
    embedder = build_local_embedder(load_settings())
    if embedder is None:
        sys.exit("This needs the local embedder: pip install 'mathtutor[search]'")
    of_intents = Classifier(embedder, read_examples(intents.EXAMPLES), saved=intents.VECTORS)
    of_lessons = Classifier(embedder, finding.examples(), saved=finding.VECTORS)
    if not (await of_intents.prepare() and await of_lessons.prepare()):
        sys.exit("The embedder could not be downloaded or loaded.")
    if arguments != ["learn"]:
        await _score("With the embedder", of_intents, of_lessons)
        await _score("Without it", None, None)


async def _score(name: str, of_intents: Classifier | None, of_lessons: Classifier | None) -> None:
    search = finding.LessonSearch(of_lessons)
    for kind, rows in read_table(HELD_OUT).items():
        right = 0
        for text, wanted in rows.items():
            got = await intents.intent_of(text, of_intents)
            if got in (None, "elsewhere"):
                found = await search.find(text)
                got = found.lesson.name if found else ""
            right += got in wanted.split("|")
            if got not in wanted.split("|"):
                print(f"  {text!r}: {got or 'nothing'}")
        print(f"{name}, {kind}: {right} of {len(rows)}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
