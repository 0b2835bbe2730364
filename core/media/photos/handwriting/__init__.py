"""A line that keeps to no baseline, read as its few likeliest meanings."""

from core.media.photos.handwriting.habits import is_odd
from core.media.photos.handwriting.search import Guess, read_by_hand

__all__ = ["Guess", "is_odd", "read_by_hand"]
