"""An embedder as search uses it: named vectors, and a floor that suits this model."""

import asyncio
import logging
import tomllib
from collections.abc import Sequence
from pathlib import Path

from core.knowledge.search.vectors import Embedding, pack, unpack
from core.providers.embedding import Embedder, Purpose
from core.providers.trouble import ModelTrouble, Trouble

log = logging.getLogger(__name__)

PROBES = Path(__file__).with_name("probes.toml")
FLOOR_HEIGHT = 0.5  # on the way from an unrelated pair's mean cosine to a related pair's


class Meaning:
    def __init__(self, embedder: Embedder, timeout: float, floor: float | None = None) -> None:
        self.embedder = embedder
        self._timeout, self._floor = timeout, floor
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

    async def floor(self) -> float | None:
        """Give the least cosine that counts as relevant, or None if it cannot be found just now."""
        try:
            async with asyncio.timeout(self._timeout), self._calibrating:
                if self._floor is None:
                    self._floor = await self._calibrate()
        except TimeoutError:
            log.info("Calibrating timed out", extra={"model": self.embedder.name})
        return self._floor

    async def _calibrate(self) -> float | None:
        pairs = tomllib.loads(await asyncio.to_thread(PROBES.read_text, "utf-8"))["pairs"]
        asked = await self.embed([question for question, _ in pairs], "query")
        told = asked and await self.embed([passage for _, passage in pairs], "document")
        if not (asked and told):
            return None
        cosines = unpack(each.vector for each in asked) @ unpack(each.vector for each in told).T
        related = cosines.diagonal().mean()
        unrelated = (cosines.sum() - cosines.trace()) / (cosines.size - len(pairs))
        return float(unrelated + FLOOR_HEIGHT * (related - unrelated))
