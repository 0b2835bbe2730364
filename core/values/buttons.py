"""Button tokens: whose button, on which reply of which problem, and what it does."""

import hashlib
import re
from dataclasses import dataclass
from typing import Self

from core.values.acts import Act

_TOKEN = re.compile(r"([0-9a-f]{8})\.([0-9a-f]{1,16})\.(\d{1,6})\.([a-z]{1,12}\d{0,2})", re.ASCII)
_OPEN_TOKEN = re.compile(r"open\.([\w-]{1,40})\.([a-z]{1,12}\d{0,2})", re.ASCII)
_OTHER_READING = "reading"


@dataclass(frozen=True)
class Token:
    """A token proves nothing by itself. It acts only if the presser's own records list it."""

    owner: str
    problem: str
    turn: int
    action: str

    def __str__(self) -> str:
        return f"{self.owner}.{self.problem}.{self.turn}.{self.action}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        match = _TOKEN.fullmatch(text)
        return cls(match[1], match[2], int(match[3]), match[4]) if match else None

    def meaning(self) -> tuple[Act, int | None]:
        """Say what the button asks for, and which reading or question it picks."""
        numbered = {_OTHER_READING: Act.CHOOSE, Act.PICK: Act.PICK, Act.OPTION: Act.OPTION}
        for prefix, act in numbered.items():
            if self.action.startswith(prefix):
                return act, int(self.action.removeprefix(prefix)) - 1
        return Act(self.action), 0 if self.action == Act.CHOOSE else None


def owner_tag(namespace: str) -> str:
    """Tag a student briefly, to tell another's button from one that has expired."""
    return hashlib.sha256(namespace.encode()).hexdigest()[:8]


def item_action(index: int) -> str:
    """Name the button for a worksheet's question: `pick1`, `pick2` and so on."""
    return f"{Act.PICK}{index + 1}"


def option_action(index: int) -> str:
    """Name the button for one of a choice: `option1`, `option2` and so on."""
    return f"{Act.OPTION}{index + 1}"


def reading_action(index: int) -> str:
    """Name the button for a reading: `confirm` for the likeliest, then `reading2` and so on."""
    return f"{_OTHER_READING}{index + 1}" if index else Act.CHOOSE.value


@dataclass(frozen=True)
class OpenToken:
    """A button for anyone who sees it. What it is about is checked at each press."""

    subject: str
    action: str

    def __str__(self) -> str:
        return f"open.{self.subject}.{self.action}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        match = _OPEN_TOKEN.fullmatch(text)
        return cls(match[1], match[2]) if match else None
