"""What the tutor says about classes and their rules."""

from collections.abc import Sequence

from core.messages import LineKind
from core.values.acts import Act

BUTTONS = {Act.TEACHER: "🙋 Ask my teacher", Act.RESUME: "Carry on", Act.HOMEWORK: "Next question"}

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
WELCOME = (
    "This is a class: its teacher can see the work that you do here, and its rules also hold when"
    " you message me directly. /leave ends that."
)
HINT_FIRST = "In your class, a hint or a try comes first. Now you can ask for the solution."
HINTS_ONLY = (
    "Your teacher has chosen hints only, so I won't show the solution. I can mark your tries."
)
NO_GRAPHS = (
    "Your teacher has chosen hints only. Answers can be read off a graph, so I can't draw it."
)
BARE_GRAPH = "Here is the curve. Where does it cross the axes? Does it turn?"
SHOW_POINTS = "Show the points"
BUDGET_SPENT = (
    "You have used today's share of my help with questions in words. It comes back tomorrow."
)
WITH_NO_SOLUTION = {
    LineKind.LAST_HINT: "That's every hint I can give without giving it away. Have a go!",
    LineKind.KEPT_BACK: "That would give the answer away. Have a go, and I'll mark it.",
}


def exam_lock(until: str) -> str:
    return f"🔒 Your class has an exam until {until}, so I can't help until then. Good luck!"


# Asking a teacher
ASKED = (
    "I've sent this question and your last try to your teacher, and I'll write to you with the"
    " answer. To add a message, send: ask my teacher, and then your message."
)
NO_TEACHER = "I have no teacher to ask from here. Ask in your class, or send /join with its code."
NOTHING_TO_ASK = "Send the question like this: ask my teacher: why is 0! equal to 1?"
WHICH_TEACHER = "Which class's teacher shall I ask?"
TOO_MANY_WAITING = "Your teacher has many of your questions already. Wait for an answer to those."
CARRY_ON = "Send me your working or your next question when you are ready."
BY_TEACHER = "🍎 This is your teacher's answer."
APPROVED = "🍎 Your teacher has checked this."


def something_waits(name: str) -> str:
    return f"A student in {name} is waiting for you. Send /review to see."


# Worrying messages
PASSED_ON = (
    "I want you to know first: I'm going to pass your message and your name to an adult whose job"
    " is to keep students safe. You are not in trouble. They may not see it at once, so please"
    " don't wait for them."
)
CONCERN_WAITS = "A student has written something worrying. Send /review to read it."


CARRY_ON = "Press this to carry on."


def meets_elsewhere(name: str) -> str:
    return f"{name} meets in another group, so I did nothing. Send that there, or to me directly."


def written_directly(name: str) -> str:
    return f"{name} meets in another group, so I have sent you a button for that directly."
