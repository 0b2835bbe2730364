"""Whisper, hosted by Groq."""

import io
import wave
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from core.media.transcript import Progress
from core.media.voice.speech import RATE, Segment, Sound
from core.providers.openai_wire import troubles_of

if TYPE_CHECKING:
    from groq import AsyncGroq


class GroqSpeech:
    def __init__(
        self, key: SecretStr, base_url: str, model: str, language: str | None, timeout: float
    ) -> None:
        self.name = f"Groq's {model}"
        self._key, self._base_url, self._timeout = key, base_url, timeout
        self._options: dict[str, Any] = {"model": model} | (
            {"language": language} if language else {}
        )

    @cached_property
    def _client(self) -> "AsyncGroq":
        from groq import AsyncGroq

        return AsyncGroq(
            api_key=self._key.get_secret_value(),
            base_url=self._base_url,
            timeout=self._timeout,
            max_retries=0,
        )

    async def transcribe(
        self, sound: Sound, prompt: str, progress: Progress | None
    ) -> list[Segment]:
        import groq

        with troubles_of(groq):
            reply = await self._client.audio.transcriptions.create(
                file=("voice.wav", _as_wav(sound), "audio/wav"),
                prompt=prompt,
                response_format="verbose_json",
                temperature=0,
                **self._options,
            )
            segments = getattr(reply, "segments", None) or [{"text": reply.text}]
            return [_segment(segment) for segment in segments]

    async def list_models(self) -> list[str]:
        import groq

        with troubles_of(groq):
            return [model.id for model in (await self._client.models.list()).data]

    async def close(self) -> None:
        if "_client" in vars(self):
            await self._client.close()


def _segment(sent: dict[str, Any]) -> Segment:
    """Check a segment, which the SDK passes on untyped."""
    mean = sent.get("avg_logprob")
    return Segment(
        sent["text"].strip(),
        None if mean is None else float(mean),
        float(sent.get("no_speech_prob") or 0),
    )


def _as_wav(sound: Sound) -> bytes:
    saved = io.BytesIO()
    with wave.open(saved, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(sound.samples)
    return saved.getvalue()
