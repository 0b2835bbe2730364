"""An ONNX model's files: in a folder, or from Hugging Face without anyone waiting for them."""

import hashlib
import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

log = logging.getLogger(__name__)

WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
TOKENIZER = "tokenizer.json"
POOLING = "1_Pooling/config.json"
SECONDS_BETWEEN_DOWNLOADS = 600


@dataclass(frozen=True)
class Files:
    weights: Path
    tokenizer: Path
    pooling: Path | None


class ModelFiles:
    def __init__(
        self, source: str, downloads: Path, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.source = source
        self._folder = Path(source).expanduser()
        self._downloads, self._clock = downloads, clock
        self._download: threading.Thread | None = None
        self._next_download = float("-inf")

    def name(self) -> str:
        """Name the model. A folder's name alone would stay the same with another model in it."""
        if self._is_on_hub() or not (files := self.find()):
            return self.source
        with files.weights.open("rb") as weights:
            weights.seek(files.weights.stat().st_size // 2)
            return f"{self._folder.name}@{hashlib.sha256(weights.read(2**20)).hexdigest()[:12]}"

    def find(self) -> Files | None:
        """Look on this machine only."""
        weights = next(filter(None, map(self._local, WEIGHTS)), None)
        tokenizer = self._local(TOKENIZER)
        return Files(weights, tokenizer, self._local(POOLING)) if weights and tokenizer else None

    def fetch(self) -> None:
        """Start a download, unless one is under way or has just failed."""
        is_running = self._download and self._download.is_alive()
        if not is_running and self._clock() >= self._next_download:
            self._next_download = self._clock() + SECONDS_BETWEEN_DOWNLOADS
            # A daemon, so that a hub that hangs cannot keep the process from ending.
            self._download = threading.Thread(target=self._fetch, name="download", daemon=True)
            self._download.start()

    def wait(self) -> None:
        """Block until a download that is under way has ended."""
        if self._download:
            self._download.join()

    def _is_on_hub(self) -> bool:
        is_a_path = self._folder.is_absolute() or self.source.startswith(".")
        return not is_a_path and not self._folder.is_dir()

    def _local(self, name: str) -> Path | None:
        if not self._is_on_hub():
            return path if (path := self._folder / name).is_file() else None
        from huggingface_hub import try_to_load_from_cache

        cached = try_to_load_from_cache(self.source, name, cache_dir=self._downloads)
        return Path(cached) if isinstance(cached, str) else None

    def _fetch(self) -> None:
        # The tokenizer comes last, so that `find` never sees a part of the model.
        if self._is_on_hub() and any(map(self._got, WEIGHTS)):
            self._got(POOLING)
            if self._got(TOKENIZER):
                return
        log.warning("Cannot get a model for search", extra={"model": self.source})

    def _got(self, name: str) -> bool:
        from huggingface_hub import hf_hub_download
        from huggingface_hub.utils import disable_progress_bars

        disable_progress_bars()
        try:
            hf_hub_download(self.source, name, cache_dir=self._downloads)
        except Exception:  # the hub and its HTTP client share no base
            return False
        return True
