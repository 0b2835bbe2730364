"""Whisper on this machine, through faster-whisper."""

import asyncio
import logging
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.media.transcript import Progress
from core.media.voice.speech import Segment, Sound
from core.values.trouble import ModelTrouble, Trouble

GETTING_READY = "Getting ready to listen. The first time can take a few minutes…"
SECONDS_BETWEEN_LOADS = 300  # so that each voice note does not wait on a hub that is down
WINDOW = 30  # seconds that Whisper hears at a time

_SIZE = re.compile(
    r"(?:openai/whisper-)?((?:tiny|base|small|medium)(?:\.en)?|large-v\d(?:-turbo)?)"
)

log = logging.getLogger(__name__)


class LocalSpeech:
    """Loads its model on first use, and hears one recording at a time."""

    name = "Whisper, on this server"

    def __init__(
        self,
        model: str,
        language: str | None,
        downloads: Path,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._source, self._language, self._downloads = model, language, downloads
        self._clock = clock
        self._model: Any = None
        self._next_load = float("-inf")
        self._turn = asyncio.Lock()

    async def transcribe(
        self, sound: Sound, prompt: str, progress: Progress | None
    ) -> list[Segment]:
        if progress and self._model is None and self._clock() >= self._next_load:
            await progress(GETTING_READY)
        async with self._turn:
            await self.load()
            try:
                return await asyncio.to_thread(self._transcribe, sound, prompt)
            except (RuntimeError, ValueError, MemoryError) as error:
                log.warning("The speech model failed: %s", type(error).__name__)
                raise ModelTrouble(Trouble.DOWN) from None

    async def load(self) -> None:
        """Load the model, downloading it if need be. Raise ModelTrouble if it cannot be had."""
        if self._model is None and self._clock() >= self._next_load:
            try:
                self._model = await asyncio.to_thread(self._load)
            except Exception as error:  # the hub, its HTTP client and the runtime share no base
                self._next_load = self._clock() + SECONDS_BETWEEN_LOADS
                log.warning("Cannot load WHISPER_MODEL %s: %s", self._source, type(error).__name__)
        if self._model is None:
            raise ModelTrouble(Trouble.RETIRED)

    async def close(self) -> None:
        self._model = None

    def _load(self) -> Any:
        from faster_whisper import WhisperModel

        source = str(Path(self._source).expanduser()) if self._source[0] == "~" else self._source
        options = {"device": "cpu", "compute_type": "int8", "download_root": str(self._downloads)}
        size = _SIZE.fullmatch(source)
        converted = self._downloads / f"whisper-{size[1]}-int8" if size else None
        if converted and converted.is_dir():
            return WhisperModel(str(converted), **options)
        with suppress(OSError, RuntimeError):  # not downloaded yet, or only in part
            return WhisperModel(source, local_files_only=True, **options)
        try:
            return WhisperModel(source, **options)
        except Exception:  # the hub, its HTTP client and the runtime share no base
            if not (size and converted):
                raise
        from core.providers.whisper_conversion import download_and_convert

        log.info("Converting OpenAI's Whisper weights, as the ready-made ones cannot be had")
        download_and_convert(f"openai/whisper-{size[1]}", converted)
        return WhisperModel(str(converted), **options)

    def _transcribe(self, sound: Sound, prompt: str) -> list[Segment]:
        import numpy as np

        segments, _ = self._model.transcribe(
            np.frombuffer(sound.samples, np.int16).astype(np.float32) / 2**15,
            language=self._language,
            initial_prompt=prompt or None,
            temperature=0,
            vad_filter=True,
            without_timestamps=sound.seconds <= WINDOW,  # they stop a window from cutting a word
            # Whisper would drop a doubtful stretch unasked, and leave part of a question.
            no_speech_threshold=None,
        )
        return [Segment(s.text.strip(), s.avg_logprob, s.no_speech_prob) for s in segments]
