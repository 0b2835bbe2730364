"""What the models of search offer."""

from collections.abc import Sequence
from typing import Literal, Protocol

Purpose = Literal["document", "query"]
Rows = Sequence[Sequence[float]]


class Embedder(Protocol):
    name: str  # it is stored with each vector
    batch: int  # the most texts in one call

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> Rows:
        """Give one vector for each text, or raise ModelTrouble."""

    async def close(self) -> None: ...


class Reranker(Protocol):
    async def scores(self, query: str, texts: Sequence[str]) -> list[float]:
        """Give the log-odds that each text answers the query, or raise ModelTrouble."""
