"""What a command declares. `core.commands.table` declares each one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

from core.values.acts import Act


@dataclass(frozen=True)
class Command:
    name: str
    summary: str  # at most 100 characters, which is Discord's limit
    argument: str | None = None  # the name of its one free-text argument
    argument_help: str = ""
    required: bool = False
    private: bool = False  # Discord must choose an ephemeral reply before the core runs
    multiline: bool = False  # Discord's options hold no line breaks, so it opens a modal
    files: bool = False  # a photo, a voice note or a document can stand in for the argument
    # From a `CommandCall` to a `Decision`. Without one, the graph does the act of its name.
    handler: Callable[[Any], Awaitable[Any]] | None = None
    open_in_exam: bool = False  # it shows no maths, so a student keeps it in an exam
    secret: str | None = None  # a pattern: an argument that has it holds an answer or a key
    read_only: bool = False  # so a held reply is made afresh when opened, and no copy is kept
    teacher: bool = False  # for the teachers of a class alone
    free_text: bool = False  # a class's name needs a colon: "9b + 3 = 12" does not name class 9B
    # Who may use a teacher's command without teaching a class.
    without_class: Literal["group managers", "safeguarding adults"] | None = None

    @property
    def act(self) -> Act:
        return Act(self.name)
