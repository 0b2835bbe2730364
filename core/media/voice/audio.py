"""Decode a recording to bare samples, which leaves its metadata and any video behind."""

import io
import re
from itertools import chain
from typing import TYPE_CHECKING

from core.media.transcript import MediaError
from core.media.voice.speech import RATE, Sound

if TYPE_CHECKING:
    from av.container import InputContainer

MOST_BYTES = 20_000_000  # all that Telegram lets a bot download
MOST_SECONDS = 120

EMPTY = "That recording is empty. Could you say it again?"
TOO_BIG = f"That recording is too big. I can take up to {MOST_BYTES // 10**6} MB."
TOO_LONG = f"That recording is too long. I can listen for up to {MOST_SECONDS // 60} minutes."
NOT_AUDIO = "That isn't a recording that I can play. Try a voice note, or an MP3, M4A or WAV file."
DAMAGED = "That recording is damaged, so I can't play it. Could you record it again?"
NO_SOUND = "That video has no sound."

_QUIET = 100  # of 32,768: a peak below this is silence
# FFmpeg is told the format and never guesses: a playlist could make it open files and addresses.
_FORMATS = {
    "ogg": rb"OggS",
    "flac": rb"fLaC",
    "wav": rb"RIFF....WAVE",
    "aiff": rb"FORM....AIF",
    "caf": rb"caff\x00\x01",
    "amr": rb"#!AMR",
    "matroska": rb"\x1aE\xdf\xa3",
    "mp4": rb"\0...ftyp(?!hei|hev|mif|msf|avif|avis|crx)",  # those are photos
    "mp3": rb"ID3[\2-\4]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "aac": rb"\xff[\xf0\xf1\xf8\xf9]",
}


def is_audio(data: bytes) -> bool:
    """Say from its first bytes whether a file is a recording or a video."""
    return _format(data) is not None


def decode(data: bytes) -> Sound:
    """Decode the first sound track. This blocks, and raises MediaError."""
    if not data or len(data) > MOST_BYTES:
        raise MediaError(TOO_BIG if data else EMPTY)
    if not is_audio(data):
        raise MediaError(NOT_AUDIO)
    import av

    try:
        with av.open(io.BytesIO(data), "r", _format(data), metadata_errors="ignore") as container:
            if not container.streams.audio:
                raise MediaError(NO_SOUND if container.streams.video else DAMAGED)
            if (container.duration or 0) > MOST_SECONDS * av.time_base:
                raise MediaError(TOO_LONG)
            samples = _samples(container)
    except (av.FFmpegError, ValueError, OSError):
        raise MediaError(DAMAGED) from None
    if not samples or _is_cut_short(data):
        raise MediaError(DAMAGED)
    return Sound(samples)


def is_silent(sound: Sound) -> bool:
    return not any(abs(sample) > _QUIET for sample in memoryview(sound.samples).cast("h")[::8])


def _format(data: bytes) -> str | None:
    starts = _FORMATS.items()
    return next((name for name, start in starts if re.match(start, data, re.DOTALL)), None)


def _samples(container: "InputContainer") -> bytes:
    from av import AudioResampler

    resampler = AudioResampler("s16", "mono", RATE)
    samples = bytearray()
    for frame in chain(container.decode(audio=0), [None]):  # None flushes the resampler
        for resampled in resampler.resample(frame):
            samples += bytes(resampled.planes[0])[: 2 * resampled.samples]
        if len(samples) > 2 * RATE * (MOST_SECONDS + 1):  # a header can lie, or give no length
            raise MediaError(TOO_LONG)
    return bytes(samples)


def _is_cut_short(data: bytes) -> bool:
    """Spot an Ogg file that ends within a page. It would play, but as part of the question."""
    if _format(data) != "ogg":
        return False
    page = data[data.rfind(b"OggS") :]
    return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
