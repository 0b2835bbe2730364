"""An embedder as search uses it: named vectors, and a floor that suits this model."""

import asyncio
import logging
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from core.providers.embedding import Embedder, Purpose
from core.storage.packing import Embedding, pack, unpack
from core.values.trouble import ModelTrouble, Trouble

log = logging.getLogger(__name__)

PROBES = Path(__file__).with_name("probes.toml")
LOADING_SECONDS = 10  # that a question may wait, on top of the embedder's own time-out
# How far the floor's two ends lie on the way from unrelated pairs' mean cosine to related pairs'.
HEIGHTS = (0.75, 0.1)


@dataclass(frozen=True)
class Floor:
    """The least cosine that counts as relevant. The more the words agree, the lower it is."""

    alone: float
    with_all_words: float

    def under(self, cover: float) -> float:
        return self.alone + cover * (self.with_all_words - self.alone)


class Meaning:
    def __init__(self, embedder: Embedder, timeout: float, floor: float | None = None) -> None:
        self.embedder = embedder
        self._timeout = timeout + LOADING_SECONDS
        self._floor = None if floor is None else Floor(floor, floor)
        self._calibrating = asyncio.Lock()

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> list[Embedding] | None:
        """Give a vector for each text, or None while the embedder is out of action."""
        try:
            async with asyncio.timeout(self._timeout if purpose == "query" else None):
                vectors = pack(await self.embedder.embed(texts, purpose)) if texts else []
        except (ModelTrouble, TimeoutError) as error:
            trouble = getattr(error, "trouble", Trouble.SLOW)
            log.info("An embedder failed", extra={"model": self.embedder.name, "trouble": trouble})
            return None
        return [Embedding(model=self.embedder.name, vector=vector) for vector in vectors]

    async def floor(self) -> Floor | None:
        """Give this embedder's floor, or None if it cannot be found just now."""
        try:
            async with asyncio.timeout(self._timeout), self._calibrating:
                if self._floor is None:
                    self._floor = await self._calibrate()
        except TimeoutError:
            log.info("Calibrating timed out", extra={"model": self.embedder.name})
        return self._floor

    async def _calibrate(self) -> Floor | None:
        pairs = tomllib.loads(await asyncio.to_thread(PROBES.read_text, "utf-8"))["pairs"]
        asked = await self.embed([question for question, _ in pairs], "query")
        told = asked and await self.embed([passage for _, passage in pairs], "document")
        if not (asked and told):
            return None
        cosines = unpack(each.vector for each in asked) @ unpack(each.vector for each in told).T
        related = cosines.diagonal().mean()
        unrelated = (cosines.sum() - cosines.trace()) / (cosines.size - len(pairs))
        return Floor(*(float(unrelated + height * (related - unrelated)) for height in HEIGHTS))
