"""A small classifier of short texts, learnt from labelled examples that are kept as data.

Nothing is loaded until the first text comes. The examples' embeddings are saved, so only a new
example or another embedder costs more than a fraction of a second.
"""

import asyncio
import logging
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

from core.providers.local_search import LocalEmbedder
from core.values.errors import SetupError
from core.values.trouble import ModelTrouble, Trouble

if TYPE_CHECKING:
    from core.safety.kernel import Fitted

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8  # how long the first texts wait for a download, or for the learning


class Classifier:
    def __init__(
        self,
        embedder: LocalEmbedder,
        examples: Mapping[str, Sequence[str]],
        saved: Path,
        shipped: Path | None = None,
    ) -> None:
        """The examples are by label. Embeddings are `saved`, unless they are all `shipped`."""
        self.embedder = embedder
        self.examples = examples
        self.fitted: Fitted | None = None
        self._saved, self._shipped = saved, shipped
        self._preparing: asyncio.Task[None] | None = None
        self._patient_until = 0.0

    async def scores(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """Score each text for each label, from about 0 to 1. Raise ModelTrouble if not ready."""
        if self.fitted is None:
            preparing = self._start()
            patience = self._patient_until - asyncio.get_running_loop().time()
            await asyncio.wait([preparing], timeout=max(patience, 0))
        if self.fitted is None:
            raise ModelTrouble(Trouble.DOWN)
        vectors = await self.embedder.embed(texts, "query")
        return await asyncio.to_thread(self.fitted.scores, texts, vectors)

    async def prepare(self) -> bool:
        """Get ready, however long that takes, and say whether it worked."""
        if self.fitted is None:
            await asyncio.wait([self._start()])
        return self.fitted is not None

    async def close(self) -> None:
        if self._preparing:
            self._preparing.cancel()
            await asyncio.wait([self._preparing])

    def _start(self) -> asyncio.Task[None]:
        if self._preparing is None:
            self._patient_until = asyncio.get_running_loop().time() + PATIENCE_SECONDS
        if self._preparing is None or self._preparing.done():
            self._preparing = asyncio.create_task(self._prepare())
        return self._preparing

    async def _prepare(self) -> None:
        from core.safety.kernel import Fitted

        with suppress(ModelTrouble):  # the embedder has logged why
            await self.embedder.prepare()
            texts = [text for texts in self.examples.values() for text in texts]
            known = await asyncio.to_thread(self._known)
            if new := [text for text in texts if text not in known]:
                for text in new:
                    known[text] = _as_bytes((await self.embedder.embed([text], "query"))[0])
                await asyncio.to_thread(self._save, texts, [known[text] for text in texts])
            self.fitted = await asyncio.to_thread(Fitted, self.examples, [known[t] for t in texts])

    def _known(self) -> dict[str, Any]:
        import numpy as np

        known: dict[str, Any] = {}
        for path in filter(None, (self._shipped, self._saved)):
            with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(path) as stored:
                if stored["embedder"] == self.embedder.name:
                    known.update(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
        return known

    def _save(self, texts: list[str], vectors: list[Any]) -> None:
        import numpy as np

        try:
            self._saved.parent.mkdir(parents=True, exist_ok=True)
            np.savez_compressed(
                self._saved, embedder=self.embedder.name, texts=texts, vectors=vectors
            )
        except OSError as error:
            log.warning("A classifier's embeddings could not be saved: %s", error.strerror)


def read_examples(*paths: Path) -> dict[str, list[str]]:
    """Join TOML files in which each label has lines of examples. The first names the labels."""
    examples: dict[str, list[str]] = {}
    for path in paths:
        try:
            found = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            raise SetupError(f"Cannot read the examples in {path}: save it as UTF-8.") from error
        except (OSError, tomllib.TOMLDecodeError) as error:
            raise SetupError(f"Cannot read the examples in {path}: {error}") from error
        labels = list(examples or found)
        for label, texts in found.items():
            if label not in labels or not isinstance(texts, str | list):
                raise SetupError(f"In {path}, {label} must be lines under {' or '.join(labels)}.")
            lines = texts.splitlines() if isinstance(texts, str) else map(str, texts)
            examples.setdefault(label, []).extend(filter(None, map(str.strip, lines)))
    return examples


def _as_bytes(vector: Sequence[float]) -> Any:
    """Only a vector's direction counts, and a byte to a dimension holds that."""
    import numpy as np

    return np.round(np.multiply(vector, 127 / (np.abs(vector).max() or 1))).astype(np.int8)
