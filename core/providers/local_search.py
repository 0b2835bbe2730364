"""An embedder and a re-ranker on this machine, through ONNX Runtime."""

import asyncio
import json
import logging
import re
import time
from collections.abc import Callable, Sequence
from typing import Any

from core.providers.embedding import Purpose, Rows
from core.providers.model_files import Files, ModelFiles
from core.values.trouble import ModelTrouble, Trouble

log = logging.getLogger(__name__)

MOST_TOKENS = 256
SECONDS_BETWEEN_LOADS = 600


class LocalModel:
    """Loads on first use. While its files are still on their way, a call fails at once."""

    def __init__(self, files: ModelFiles, clock: Callable[[], float] = time.monotonic) -> None:
        self.name = files.name()
        self._files, self._clock = files, clock
        self._session: Any = None
        self._tokenizer: Any = None
        self._takes_first_token = False
        self._next_load = float("-inf")
        self._loading = asyncio.Lock()

    async def prepare(self) -> None:
        """Load the model, waiting for its download if need be. Raise ModelTrouble."""
        try:
            await self._load()
        except ModelTrouble:
            await asyncio.to_thread(self._files.wait)
            await self._load()

    async def close(self) -> None:
        self._session = None

    async def _outputs(self, inputs: Sequence[str | tuple[str, str]]) -> list[Any]:
        await self._load()
        try:
            return await asyncio.to_thread(lambda: [self._run(each) for each in inputs])
        except Exception as error:  # the runtime's errors share no base
            log.warning("A model for search failed: %s", type(error).__name__)
            raise ModelTrouble(Trouble.DOWN) from None

    async def _load(self) -> None:
        async with self._loading:
            if self._session is None and self._clock() >= self._next_load:
                try:
                    if files := await asyncio.to_thread(self._files.find):
                        await asyncio.to_thread(self._open, files)
                    else:
                        self._files.fetch()
                except Exception as error:
                    self._next_load = self._clock() + SECONDS_BETWEEN_LOADS
                    log.warning("Cannot load %s: %s", self.name, type(error).__name__)
        if self._session is None:
            raise ModelTrouble(Trouble.RETIRED)

    def _open(self, files: Files) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(files.tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        pooling = json.loads(files.pooling.read_bytes()) if files.pooling else {}
        self._takes_first_token = bool(pooling.get("pooling_mode_cls_token"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the other cores are for other students
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            str(files.weights), options, providers=["CPUExecutionProvider"]
        )

    def _run(self, text: str | tuple[str, str]) -> Any:
        """Run one text alone: in a batch, a quantised model lets each text colour the others."""
        import numpy as np

        encoded = self._tokenizer.encode(*((text,) if isinstance(text, str) else text))
        known = {
            "input_ids": encoded.ids,
            "attention_mask": encoded.attention_mask,
            "token_type_ids": encoded.type_ids,
        }
        wanted = (needed.name for needed in self._session.get_inputs())
        return self._session.run(None, {n: np.array([known[n]], np.int64) for n in wanted})[0][0]


class LocalEmbedder(LocalModel):
    batch = 32

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> Rows:
        prefix = ""
        if re.search(r"\be5\b", self.name, re.IGNORECASE):  # that family was trained with these
            prefix = "query: " if purpose == "query" else "passage: "
        return [self._pooled(rows) for rows in await self._outputs([prefix + t for t in texts])]

    def _pooled(self, rows: Any) -> Any:
        if rows.ndim == 1:
            return rows
        return rows[0] if self._takes_first_token else rows.mean(axis=0)


class LocalReranker(LocalModel):
    async def scores(self, query: str, texts: Sequence[str]) -> list[float]:
        outputs = await self._outputs([(query, text) for text in texts])
        if any(output.size != 1 for output in outputs):  # it is no cross-encoder
            raise ModelTrouble(Trouble.GARBLED)
        return [float(output.item()) for output in outputs]
