"""What the tutor needs of a speech model."""

from dataclasses import dataclass, field
from typing import Protocol

from core.media.transcript import Progress

RATE = 16_000  # samples a second, which is what Whisper listens at


@dataclass(frozen=True)
class Sound:
    """Bare samples: mono, 16-bit, at RATE. Nothing else of the file is left."""

    samples: bytes = field(repr=False)

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / RATE


@dataclass(frozen=True)
class Segment:
    text: str
    log_probability: float | None  # the mean over its tokens, if the model says
    no_speech: float = 0


class SpeechModel(Protocol):
    name: str

    async def transcribe(
        self, sound: Sound, prompt: str, progress: Progress | None
    ) -> list[Segment]:
        """Write down what was said, in the style of the prompt. Raise ModelTrouble."""

    async def close(self) -> None: ...
