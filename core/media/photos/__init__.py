"""Pictures of maths, turned into the text that a student would have typed."""

from core.media.photos.chain import PhotoReader
from core.media.photos.decoding import is_image

__all__ = ["PhotoReader", "is_image"]
