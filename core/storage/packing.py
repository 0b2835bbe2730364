"""Vectors as they are stored."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pydantic import ConfigDict, Field

from core.values.record import Record

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class Embedding(Record):
    """A text's meaning. It may be compared only with another from the same model."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    model: str
    vector: bytes = Field(repr=False)  # of length one, as little-endian float16

    @property
    def array(self) -> NDArray[np.float32]:
        return unpack([self.vector])[0]


def pack(rows: ArrayLike) -> list[bytes]:
    """Scale each row to length one, and write it compactly."""
    import numpy as np

    matrix = np.asarray(rows, np.float32)
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True).clip(min=1e-12)
    return [row.tobytes() for row in (matrix / lengths).astype("<f2")]


def unpack(vectors: Iterable[bytes]) -> NDArray[np.float32]:
    """Read vectors of one length as the rows of a matrix."""
    import numpy as np

    return np.stack([np.frombuffer(vector, "<f2") for vector in vectors]).astype(np.float32)
