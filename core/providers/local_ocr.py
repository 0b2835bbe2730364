"""PaddleOCR's detector of lines and its recogniser of one line, from RapidOCR's wheel."""

import string
import unicodedata
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image
from rapidocr import RapidOCR

from core.media.photos.recognition import Frames, Outline, Pixels
from core.values.errors import SetupError

DETECTOR = "rapidocr/models/PP-OCRv6_det_small.onnx"
RECOGNISER = "rapidocr/models/PP-OCRv6_rec_small.onnx"
# The model knows 18,000 characters, and many of them look like a sign in a formula.
ALPHABET = (
    "",
    *string.ascii_letters,
    *string.digits,
    *" !\"#$%&'()*+,-./:;<=>?[]^_{|}’“”£€₹°±×÷−√∞∫∑∈∪∩∠≠≈≤≥→⇒′½¼¾·",
    *"αβγδθλμπσφωΔΣáàâäçéèêíîñóôöúüß⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉",
)
_TWINS = dict(zip("一—–~十二〇χ∂⩽⩾≦≧", "----+=0xa≤≥≤≥", strict=True))


class PaddleModels:
    def __init__(self) -> None:
        onnxruntime.disable_telemetry_events()
        self._detector = RapidOCR(
            params={
                "Det.model_path": _installed(DETECTOR),
                "Det.limit_side_len": 32,  # the caller chooses the size
                "Global.use_vertical_padding": False,
                "Global.log_level": "critical",
                "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            }
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # it would keep the memory of the longest line
        # RapidOCR gives only its best guess at a line, and choosing needs the runners-up.
        self._recogniser = onnxruntime.InferenceSession(
            _installed(RECOGNISER), options, providers=["CPUExecutionProvider"]
        )
        listed = self._recogniser.get_modelmeta().custom_metadata_map["character"].splitlines()
        known = [_usual_form(text) for text in ("", *listed, " ")]
        self._classes = [n for n, text in enumerate(known) if text in ALPHABET]
        self._folding = np.eye(len(ALPHABET), dtype=np.float32)[
            [ALPHABET.index(known[n]) for n in self._classes]
        ]

    def find(self, photo: Image.Image) -> list[Outline]:
        boxes = getattr(self._detector(photo, use_cls=False, use_rec=False), "boxes", None)
        return [] if boxes is None else list(np.asarray(boxes, np.float32))

    def recognise(self, strip: Pixels) -> Frames:
        batch = np.tile(strip.astype(np.float32) / 127.5 - 1, (1, 3, 1, 1))
        chances = self._recogniser.run(None, {"x": batch})[0][0][:, self._classes]
        return Frames(ALPHABET, chances @ self._folding, strip.shape[1] / len(chances))


def _installed(name: str) -> str:
    path = Path(str(distribution("rapidocr").locate_file(name)))
    if not path.exists():
        raise SetupError("The installed RapidOCR does not hold the expected models.")
    return str(path)


def _usual_form(text: str) -> str:
    return text if text in ALPHABET else _TWINS.get(text, unicodedata.normalize("NFKC", text))
