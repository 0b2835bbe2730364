"""The command table."""

from dataclasses import dataclass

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
    handler: str | None = None  # "module:function"; without one, the graph does the act of its name
    teacher: bool = False  # for the teachers of a class alone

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
    Command(
        "practice",
        "Get a fresh question to try",
        "topic",
        "For example: quadratics hard",
        private=True,
    ),
    Command("plot", "Draw a graph", "maths", "For example: y = x^2 - 4"),
    Command(
        "tex",
        "See how I read your maths",
        "maths",
        "For example: 1/2x + sqrt 3",
        required=True,
        files=True,
    ),
    Command(
        "notes",
        "Add, list or remove notes that I answer from",
        "request",
        "Attach a file to add it. Leave this out to list your notes",
        private=True,
        files=True,
        handler="core.commands.student.notes:notes",
    ),
    Command(
        "progress",
        "See how you are doing, and what to study next",
        private=True,
        handler="core.commands.student.progress:progress",
    ),
    Command(
        "history",
        "List and reopen your problems",
        "search",
        "A number from the list, or words to look for",
        private=True,
        handler="core.commands.student.history:history",
    ),
    Command(
        "memory",
        "See a map of what I remember about you",
        private=True,
        handler="core.commands.student.memory:memory",
    ),
    Command(
        "settings",
        "Choose your level, language, detail and conventions",
        "change",
        "For example: level hard",
        private=True,
        handler="core.commands.student.settings:settings",
    ),
    Command(
        "homework",
        "See and do the work that your teacher set",
        "question",
        "Leave out for the list",
        private=True,
        handler="core.commands.student.homework:homework",
    ),
    Command(
        "join",
        "Join a class, and let its teacher see your work",
        "code",
        "The code that your teacher gave you",
        private=True,
        handler="core.commands.student.join:join",
    ),
    Command(
        "leave",
        "Leave a class",
        "class",
        "Leave out if you are in only one",
        private=True,
        handler="core.commands.student.join:leave",
    ),
    Command(
        "privacy",
        "See what I store, and who can see it",
        private=True,
        handler="core.commands.student.privacy:privacy",
    ),
    Command(
        "export",
        "Get a copy of all that I store about you",
        private=True,
        handler="core.commands.student.privacy:export",
    ),
    Command(
        "forget",
        "Erase all that I store about you",
        private=True,
        handler="core.commands.student.privacy:forget",
    ),
    Command("help", "See what I can do", private=True),
    Command(
        "setup",
        "Make this place a class, or change its details",
        "details",
        "For example: Year 9 Maths",
        private=True,
        handler="core.commands.teacher.setup:setup",
        teacher=True,
    ),
    Command(
        "policy",
        "Choose when answers show",
        "rule",
        "open, hints-first or hints-only",
        private=True,
        handler="core.commands.teacher.policy:policy",
        teacher=True,
    ),
    Command(
        "exam",
        "Lock the class for a while",
        "time",
        "For example: 45 minutes, or end",
        private=True,
        handler="core.commands.teacher.exam:exam",
        teacher=True,
    ),
    Command(
        "assign",
        "Set work for the class",
        "questions",
        "One question on each line, or a skill. Add a line such as: due Friday 16:00",
        private=True,
        multiline=True,
        files=True,
        handler="core.commands.teacher.assignments.assign:assign",
        teacher=True,
    ),
    Command(
        "stats",
        "See who is stuck, and why",
        "class",
        "Leave out if you teach only one",
        private=True,
        handler="core.commands.teacher.statistics:stats",
        teacher=True,
    ),
    Command(
        "student",
        "See one student's work in this class",
        "name",
        "Leave out for the roster",
        private=True,
        handler="core.commands.teacher.statistics:student",
        teacher=True,
    ),
    Command(
        "report",
        "Get the class's results as a spreadsheet",
        "class",
        "Leave out if you teach only one",
        private=True,
        handler="core.commands.teacher.statistics:report",
        teacher=True,
    ),
    Command(
        "review",
        "Approve or correct answers that wait for you",
        "answer",
        "Leave out for the queue",
        private=True,
        handler="core.commands.teacher.review:review",
        teacher=True,
    ),
)

BY_NAME = {command.name: command for command in COMMANDS}
BY_NAME |= {"start": BY_NAME["help"], "practise": BY_NAME["practice"]}
