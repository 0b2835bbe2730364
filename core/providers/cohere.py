"""Embeddings from Cohere."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import httpx
from pydantic import SecretStr

from core.providers.embedding import Purpose, Rows
from core.values.trouble import ModelTrouble, Trouble

MOST_TEXTS = 96  # in one request
MOST_WAIT = 60.0  # seconds; the limits are by the minute
TRIES = 3  # for documents. A question is not kept waiting.
REST_SECONDS = {Trouble.REJECTED: 600.0, Trouble.RETIRED: 600.0}
SHORT_REST = 30.0

_BY_STATUS = {
    401: Trouble.REJECTED,
    402: Trouble.REJECTED,
    403: Trouble.REJECTED,
    404: Trouble.RETIRED,
    429: Trouble.BUSY,
    498: Trouble.REJECTED,
}


class CohereEmbedder:
    """Rests after a failure, so that only one question waits for a service that is down."""

    batch = MOST_TEXTS

    def __init__(
        self,
        key: SecretStr,
        base_url: str,
        model: str,
        timeout: float,
        mask: Callable[[str], str],
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self.name = f"cohere/{model}"
        self._key, self._base_url, self._model, self._timeout = key, base_url, model, timeout
        self._mask, self._clock, self._sleep = mask, clock, sleep
        self._connection: tuple[Any, httpx.AsyncClient] | None = None
        self._connecting = asyncio.Lock()
        self._resting = (float("-inf"), Trouble.DOWN)

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> Rows:
        until, trouble = self._resting
        if self._clock() < until:
            raise ModelTrouble(trouble)
        rows: list[Sequence[float]] = []
        try:
            for start in range(0, len(texts), MOST_TEXTS):
                rows += await self._patiently(texts[start : start + MOST_TEXTS], purpose)
        except ModelTrouble as error:
            rest = error.retry_after or REST_SECONDS.get(error.trouble, SHORT_REST)
            self._resting = (self._clock() + min(rest, 3600), error.trouble)
            raise
        return rows

    async def close(self) -> None:
        if self._connection:
            await self._connection[1].aclose()

    async def _patiently(self, texts: Sequence[str], purpose: Purpose) -> Rows:
        masked = await asyncio.to_thread(lambda: [self._mask(text) for text in texts])
        for _ in range(TRIES - 1 if purpose == "document" else 0):
            try:
                return await self._request(masked, purpose)
            except ModelTrouble as error:
                wait = error.retry_after or MOST_WAIT / 2
                if error.trouble is not Trouble.BUSY or wait > MOST_WAIT:
                    raise
                await self._sleep(wait)
        return await self._request(masked, purpose)

    async def _request(self, texts: list[str], purpose: Purpose) -> Rows:
        async with self._connecting:
            self._connection = self._connection or await asyncio.to_thread(self._connect)
        from cohere.core.api_error import ApiError

        try:
            async with asyncio.timeout(self._timeout):
                reply = await self._connection[0].embed(
                    model=self._model,
                    texts=texts,
                    input_type=f"search_{purpose}",
                    embedding_types=["float"],
                    truncate="END",
                )
            return _checked(reply.embeddings.float_, len(texts))
        except (TimeoutError, httpx.TimeoutException):
            raise ModelTrouble(Trouble.SLOW) from None
        except httpx.HTTPError:
            raise ModelTrouble(Trouble.DOWN) from None
        except ApiError as error:
            wait = (error.headers or {}).get("retry-after", "")
            trouble = _BY_STATUS.get(error.status_code or 0, Trouble.DOWN)
            raise ModelTrouble(trouble, float(wait) if wait.isdecimal() else None) from None
        except (ValueError, TypeError, AttributeError):
            raise ModelTrouble(Trouble.GARBLED) from None

    def _connect(self) -> tuple[Any, httpx.AsyncClient]:
        from cohere import AsyncClientV2

        http = httpx.AsyncClient(timeout=self._timeout)
        client = AsyncClientV2(
            api_key=self._key.get_secret_value(),
            base_url=self._base_url,
            timeout=self._timeout,
            max_retries=0,
            httpx_client=http,
        )
        return client, http


def _checked(rows: Rows, count: int) -> Rows:
    is_whole = len(rows) == count and len({len(row) for row in rows}) == 1
    if not is_whole or not all(any(row) and math.isfinite(sum(row)) for row in rows):
        raise ModelTrouble(Trouble.GARBLED)
    return rows
