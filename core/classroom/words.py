"""What the tutor says about classes and their rules."""

from collections.abc import Sequence

# Who may
NOT_ITS_TEACHER = "Only a teacher of that class can do that, and only while the class is running."
TEACHES_NOTHING = (
    "That command is for teachers. To start a class, send /setup NAME in a group or server that"
    " you manage. If you already have one, send any command there first."
)
NO_CLASS_HERE = "This isn't a class yet. Send /setup NAME first, for example: /setup 9B."


def teachers_only(command: str) -> str:
    if command == "setup":
        return "Only someone who manages this group or server, or a co-teacher, can use /setup."
    return f"Only this class's teachers can use /{command}."


def which_class(command: str, names: Sequence[str]) -> str:
    return f"Which class: {', '.join(names)}? You can put it first, as in /{command} {names[0]}: …"


# What the rules hold back
def exam_lock(until: str) -> str:
    return f"🔒 Your class has an exam until {until}, so I can't help until then. Good luck!"
