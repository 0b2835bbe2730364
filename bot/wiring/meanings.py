"""The classifiers of intents and of lessons. They share the local embedder, and load when asked."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from bot.settings import Settings
from core.dispatch import intents
from core.knowledge.lessons import finding
from core.providers.local_search import LocalEmbedder
from core.safety.classifier import Classifier, read_examples


@asynccontextmanager
async def open_meanings(
    settings: Settings, embedder: LocalEmbedder | None
) -> AsyncIterator[tuple[Classifier | None, finding.LessonSearch]]:
    if embedder is None:
        yield None, finding.LessonSearch()
        return

    def classifier(name: str, examples: Mapping[str, Sequence[str]], shipped: Path) -> Classifier:
        saved = settings.mathtutor_data_dir / "models" / f"{name}.npz"
        return Classifier(embedder, examples, saved, shipped)

    of_intents = classifier("intents", read_examples(intents.EXAMPLES), intents.VECTORS)
    of_lessons = classifier("lessons", finding.examples(), finding.VECTORS)
    try:
        yield of_intents, finding.LessonSearch(of_lessons)
    finally:
        await of_intents.close()
        await of_lessons.close()
