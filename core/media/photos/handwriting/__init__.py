"""A line that keeps to no baseline, read as its few likeliest meanings."""

from core.media.photos.handwriting.habits import oddness
from core.media.photos.handwriting.search import Guess, read_by_hand

__all__ = ["Guess", "oddness", "read_by_hand"]
