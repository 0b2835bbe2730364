"""Real recordings, and a loopback server for the real Groq SDK to send them to."""

import io
import subprocess
import wave
from dataclasses import dataclass, field

import av
import numpy as np
from aiohttp import web

from tests.rigs.server import StandInServer

KEY = "gsk_test"
MODEL = "whisper-large-v3"
CODECS = {
    "ogg": "libopus",
    "webm": "libopus",
    "mp4": "aac",
    "adts": "aac",
    "mp3": "mp3",
    "flac": "flac",
    "wav": "pcm_s16le",
}


def encoded(samples, rate, container="ogg", *, title="", video=False, sound=True):
    """Encode 16-bit samples. The default is OGG/Opus, as both platforms send voice notes."""
    saved = io.BytesIO()
    with av.open(saved, "w", container) as file:
        file.metadata["title"] = title
        film = file.add_stream("mpeg4", rate=1, width=32, height=32) if video else None
        track = file.add_stream(CODECS[container], rate=48000, layout="mono") if sound else None
        if film:
            file.mux([*film.encode(av.VideoFrame(32, 32, "yuv420p")), *film.encode(None)])
        if track:
            frame = av.AudioFrame.from_ndarray(samples[None], format="s16", layout="mono")
            frame.rate = rate
            file.mux([*track.encode(frame), *track.encode(None)])
    return saved.getvalue()


def tone(seconds=1, container="ogg", *, loudness=8000, **options):
    """A recording with no words, for a scripted server to find some in."""
    samples = loudness * np.sin(np.arange(int(8000 * seconds)) / 3)
    return encoded(samples.astype(np.int16), 8000, container, **options)


def spoken(words):
    """A voice note in which espeak-ng says the words."""
    command = ["espeak-ng", "-v", "en-us", "-s", "140", "--stdout", words]
    said = subprocess.run(command, capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(said)) as wav:
        return encoded(np.frombuffer(wav.readframes(2**24), np.int16), wav.getframerate())


def heard(*texts, confidence=-0.05, no_speech=0.01):
    """Groq's verbose reply, with a segment for each text."""
    segments = [
        {"id": at, "text": f" {text}", "avg_logprob": confidence, "no_speech_prob": no_speech}
        for at, text in enumerate(texts)
    ]
    return {"text": " ".join(texts), "segments": segments}


@dataclass
class SpeechServer(StandInServer):
    """Set `reply` to a dict, a page of text, an error's status, or None for no reply at all."""

    reply: object = field(default_factory=lambda: heard("Solve 2x plus 3 equals 11."))
    seen: list = field(default_factory=list)

    @property
    def settings(self):
        return {"groq_api_key": KEY, "groq_base_url": self.url, "whisper_model": "off"}

    def routes(self):
        return [
            web.post("/openai/v1/audio/transcriptions", self._transcribe),
            web.get("/openai/v1/models", self._list),
        ]

    async def _list(self, request):
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return _error(401)
        model = {"id": MODEL, "object": "model", "created": 0, "owned_by": "test"}
        return web.json_response({"object": "list", "data": [model]})

    async def _transcribe(self, request):
        form = dict(await request.post())
        with form["file"].file as upload:
            self.seen.append(form | {"file": upload.read(), "name": form["file"].filename})
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return _error(401)
        if form["model"] != MODEL:
            return _error(404, "model_not_found")
        if self.reply is None:
            await self.released.wait()
        if isinstance(self.reply, int):
            return _error(self.reply)
        if isinstance(self.reply, str):
            return web.Response(text=self.reply, content_type="text/html")
        return web.json_response(self.reply)


def _error(status, code=None):
    error = {"message": "The server says no.", "type": "error", "code": code}
    return web.json_response({"error": error}, status=status, headers={"retry-after": "2"})
