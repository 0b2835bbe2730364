"""What `mathtutor doctor` reports, and what stops a bot from starting."""

from dataclasses import dataclass
from typing import Literal

from core.values.errors import SetupError


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "problem"]
    say: str
    mend: str = ""  # what the operator can do about it


class CannotStart(SetupError):
    """A bot cannot run as it is set up. The message says how to mend that, and holds no secret."""

    def __init__(self, say: str, mend: str = "") -> None:
        super().__init__(f"{say} {mend}".strip())
        self.finding = Finding("problem", say, mend)
