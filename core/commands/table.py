"""The command table."""

from dataclasses import dataclass

from core.acts import Act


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

    @property
    def act(self) -> Act:
        return Act(self.name)


COMMANDS = (
    Command(
        "ask",
        "Get a checked solution",
        "question",
        "For example: solve 2x+3=11",
        required=True,
        files=True,
    ),
    Command(
        "hint",
        "Get a hint, not the answer",
        "question",
        "Leave out for your last question",
        files=True,
    ),
    Command(
        "check",
        "Find the first wrong line in your working",
        "working",
        "The question first, then one step on each line",
        required=True,
        multiline=True,
        files=True,
    ),
    Command("practice", "Get a fresh question to try", "topic", "For example: quadratics hard"),
    Command("plot", "Draw a graph", "maths", "For example: y = x^2 - 4"),
    Command(
        "tex",
        "See how I read your maths",
        "maths",
        "For example: 1/2x + sqrt 3",
        required=True,
        files=True,
    ),
    Command("help", "See what I can do", private=True),
)
