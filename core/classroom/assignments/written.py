"""A question as the teacher wrote it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Written:
    label: str
    text: str
    keys: tuple[str, ...] = ()  # the readings of her answer, the likeliest first
