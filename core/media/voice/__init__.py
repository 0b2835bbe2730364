"""Voice notes, as the text and notation that a student would have typed."""

from core.media.voice.audio import MOST_BYTES, MOST_SECONDS, is_audio
from core.media.voice.listener import Listener

__all__ = ["MOST_BYTES", "MOST_SECONDS", "Listener", "is_audio"]
