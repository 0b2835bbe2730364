"""What `mathtutor doctor` reports."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "problem"]
    say: str
    mend: str = ""  # what the operator can do about it
