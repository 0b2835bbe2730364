"""Hear a recording with the first model that works, and judge what it heard."""

import asyncio
import logging
import re
from collections.abc import Sequence

from core.media.transcript import MediaError, Progress, Transcript
from core.media.voice.audio import decode, is_silent
from core.media.voice.speech import Segment, Sound, SpeechModel
from core.media.voice.spoken import readings
from core.values.trouble import ModelTrouble, Trouble

NOT_SET_UP = "I can't listen to voice notes here, as that hasn't been set up. Could you type it?"
NO_MODEL = "I can't listen to voice notes, as my speech model wouldn't load. Could you type it?"
NOT_NOW = "I can't listen to voice notes just now. Could you type it, or try again in a minute?"
SILENCE = "I couldn't hear anyone speaking. Could you say it again?"
UNCLEAR = "I didn't catch that. Could you say it again, a little more slowly?"

# Whisper's mean log-probability of a token, in the least certain segment.
SURE_ABOVE = -0.1
UNCLEAR_BELOW = -0.7
NO_SPEECH_ABOVE = 0.6

# Whisper copies the prompt's style: operators stay words, and so keep their doubtful reach.
PROMPT = (
    "A maths question. Factorise 7y squared minus 13y. Differentiate cosine x over 19. "
    "Simplify the square root of 71, plus two ninths. Solve 17x cubed equals 23."
)
# What Whisper makes of silence and noise, having learnt from subtitles.
_PHANTOM = re.compile(
    r"(?:you|bye|so|oh|uh|um|hmm|thank you(?: very much)?|the end|music|applause|silence|"
    r"blank audio|a maths question| )*|.*\b(?:for watching|subscribe|subtitles by|amara org)\b.*"
)
_STUCK = re.compile(r"(\b\w.{1,60}? )\1{5}")
_LONGEST_ECHO = 24  # characters of the prompt that a student might really say

log = logging.getLogger(__name__)


class Listener:
    def __init__(self, models: Sequence[SpeechModel], *, is_english: bool = True) -> None:
        self._models = models
        self._prompt = PROMPT if is_english else ""

    async def listen(self, data: bytes, name: str, progress: Progress | None = None) -> Transcript:
        """Write down a recording, which is known by its content alone. Raise MediaError."""
        if not self._models:
            raise MediaError(NOT_SET_UP)
        sound = await asyncio.to_thread(decode, data)
        if await asyncio.to_thread(is_silent, sound):
            raise MediaError(SILENCE)
        reader, segments = await self._transcribe(sound, progress)
        return await asyncio.to_thread(_judged, segments, reader)

    async def close(self) -> None:
        for model in self._models:
            await model.close()

    async def _transcribe(
        self, sound: Sound, progress: Progress | None
    ) -> tuple[str, list[Segment]]:
        troubles = set()
        for model in self._models:
            try:
                return model.name, await model.transcribe(sound, self._prompt, progress)
            except ModelTrouble as error:
                log.warning("%s could not listen: %s", model.name, error.trouble)
                troubles.add(error.trouble)
        raise MediaError(NO_MODEL if troubles == {Trouble.RETIRED} else NOT_NOW)


def _judged(segments: Sequence[Segment], reader: str) -> Transcript:
    spoken = [segment for segment in segments if not _is_phantom(segment.text)]
    if all(segment.no_speech > NO_SPEECH_ABOVE for segment in spoken):
        raise MediaError(SILENCE)
    heard = " ".join(segment.text for segment in spoken)
    scores = [segment.log_probability for segment in spoken]
    if any(score is not None and score < UNCLEAR_BELOW for score in scores):
        raise MediaError(UNCLEAR)
    if _STUCK.search(f"{_words(heard)} "):
        raise MediaError(UNCLEAR)
    text, *others = readings(heard)
    is_clear = all(score is not None and score > SURE_ABOVE for score in scores)
    return Transcript(text, reader, sure=is_clear and not others, alternatives=tuple(others))


def _is_phantom(text: str) -> bool:
    words = _words(text)
    is_echo = len(words) > _LONGEST_ECHO and words in _words(PROMPT)
    return is_echo or _PHANTOM.fullmatch(words) is not None


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))
