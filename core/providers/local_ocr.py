"""PaddleOCR's recogniser of one line of text, from the file in RapidOCR's wheel."""

import string
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnxruntime

from core.errors import SetupError
from core.media.photos.ink import Pixels
from core.media.photos.strips import Character

MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
# The model knows 18,000 characters, and many of them look like a sign in a formula.
ALPHABET = frozenset(
    string.ascii_letters
    + string.digits
    + " !\"#$%&'()*+,-./:;<=>?[]^{|}’“”£€₹°±×÷−√∞∫∑∈∪∩∠≠≈≤≥→′½¼¾"
    + "αβγδθλμπσφωΔΣáàâäçéèêíîñóôöúüß⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉"
)


class PaddleRecogniser:
    def __init__(self) -> None:
        path = Path(str(distribution("rapidocr").locate_file(MODEL)))
        if not path.exists():
            raise SetupError("The installed RapidOCR does not hold the expected model.")
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # it would keep the memory of the longest line
        self._session = onnxruntime.InferenceSession(
            str(path), options, providers=["CPUExecutionProvider"]
        )
        listed = self._session.get_modelmeta().custom_metadata_map["character"].splitlines()
        known = ["", *listed, " "]  # the first class stands between characters
        self._classes = [n for n, text in enumerate(known) if not text or text in ALPHABET]
        self._texts = [known[n] for n in self._classes]
        shapes = np.array([text.lower().replace("×", "x") for text in self._texts])
        self._same_shape = (shapes[:, None] == shapes).astype(np.float32)

    def __call__(self, strip: Pixels) -> list[Character]:
        batch = np.tile(strip.astype(np.float32) / 127.5 - 1, (1, 3, 1, 1))
        frames = self._session.run(None, {"x": batch})[0][0][:, self._classes]
        step = strip.shape[1] / len(frames)
        best = frames.argmax(axis=1)
        likely = frames @ self._same_shape  # a doubt between x and X is no doubt about the shape
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        return [
            Character(text, (start + end) / 2 * step, float(likely[start:end, best[start]].max()))
            for start, end in zip(starts, [*starts[1:], len(best)], strict=True)
            if (text := self._texts[best[start]])
        ]
