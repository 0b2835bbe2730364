"""What the tutor says when a class is set up, ruled, joined and left."""

from collections.abc import Sequence

from core.classroom.assignments.times import show_time
from core.classroom.classes import INVITATION_DAYS
from core.classroom.details import LEVELS
from core.classroom.records import Classroom, Window

POLICIES = {
    "open": "a question gets its solution",
    "hints-first": "a question gets a hint, and the solution shows after a hint or a try",
    "hints-only": "hints and marking, but no solutions and no graphs",
}
REPLIES = {"channel": "where they were asked", "thread": "in a thread", "private": "privately"}

# /setup
NOT_ALLOWED = "Whoever runs me has limited who may set up a class. Ask them to add you."
NOT_ANONYMOUSLY = (
    "Whoever runs me has limited who may set up a class, and I can't tell who an anonymous admin"
    " is. Turn off “Remain anonymous” and send it again."
)
NEEDS_A_NAME = "Give the class a name, as in: /setup 9B"
ONE_PLACE = "A class is one channel or one role. Name only one."
TAKEN = (
    "That is already another teacher's class. Ask them to make you a co-teacher, or archive it if"
    " they have gone."
)
UNFIT_NAME = "The safety rules would stop students from seeing that name. Choose another."
HOW_TO_CHANGE = (
    "To change it, send /setup and one or more of: name 9C, zone London, level easy, web off,"
    " angles radians, log natural, decimal comma, new code. Or one of: teacher, remove NAME,"
    " archive."
)
ONE_AT_A_TIME = "Send teacher, remove or archive by itself."
MANAGERS_ONLY = "Only someone who manages the group can add or remove a teacher."
STAYS_A_TEACHER = "They teach this class because they manage the group. Change that in the group."
WHO_TO_REMOVE = "Say who, as in: /setup remove Ann"
ARCHIVE = "Archive it"
RENAME = "Rename it"
ARCHIVED = "The class is archived. Its rules no longer hold, and nobody can see its work."


def created(name: str) -> str:
    return f"{name} is now a class."


def summary(room: Classroom, now: float, teachers: Sequence[str], students: int) -> str:
    site, conventions = room.site, room.conventions
    whole = "the whole server" if site.is_server else "the whole group"
    level = next((word for word, n in LEVELS.items() if n == room.level), "auto")
    return "\n".join(
        [
            f"{room.name}: {whole if site.kind == 'group' else f'the {site.kind} {site.name}'}",
            f"Join code: {room.code}. Students send me /join {room.code} to let you see their work"
            " in direct messages too.",
            f"Students: {students}. Teachers: {', '.join(teachers) or 'its admins'}.",
            f"Policy: {room.answers} ({POLICIES[room.answers]}).",
            f"Time there now: {show_time(now, room.zone)}",
            f"Level: {level}. Web: {'on' if room.web else 'off'}. Angles: {conventions.angles}."
            f" Log: {conventions.log}. Decimal: {conventions.decimal}.",
        ]
    )


def already_a_class(name: str, new: str) -> str:
    return f"This is already the class {name}. Shall I rename it to “{new}”?"


def name_in_use(name: str) -> str:
    return f"There is already a class called {name} here. Choose another name."


def unknown_detail(piece: str) -> str:
    return f"I don't know the detail “{piece[:60]}”. {HOW_TO_CHANGE}"


def confirm_archive(days: int) -> str:
    return (
        "Archiving ends the class for good: its rules stop, and no teacher can see its work again."
        f" Its notes and assignments are erased after {days} days. Get a /report first if you need"
        " one."
    )


def invitation(name: str, code: str) -> str:
    return (
        f"To add a co-teacher to {name}, give them this in private: /join {code}\nIt works once,"
        f" within {INVITATION_DAYS} days, and shows all of the class's work to whoever uses it."
    )


def now_teaches(person: str, name: str) -> str:
    return f"{person} is now a co-teacher of {name}."


def removed(person: str, name: str) -> str:
    return (
        f"{person} is no longer in {name}. They could come back by asking there, or with the join"
        " code: /setup new code changes that."
    )


def nobody_called(typed: str) -> str:
    return f"Nobody in this class is called “{typed[:60]}”."


def several_called(people: Sequence[str]) -> str:
    return f"That could be {' or '.join(people)}. Send /setup remove with the id in brackets."


# /policy
HOW_TO_RULE = (
    "To change it, send /policy and one or more of: open, hints-first or hints-only; replies"
    " channel, thread or private; budget 20000 or budget off."
)


def rules(room: Classroom) -> str:
    budget = "no limit" if room.budget is None else f"{room.budget:,} tokens a day for each student"
    return (
        f"{room.name} is {room.answers}: {POLICIES[room.answers]}.\n"
        f"Replies go {REPLIES[room.replies]}.\nLanguage model: {budget}."
        f" Web: {'on' if room.web else 'off'}."
    )


# /exam
END_IT = "End it"
HOW_TO_LOCK = "To lock it: /exam 45m, /exam until 10:30 or /exam Friday 9:00 to 10:30."
NOT_STOPPED = (
    "It holds here, and in direct messages for students on the roster. It can't stop another"
    " account, another app, or a student who sends /leave."
)


def exam(room: Classroom, window: Window, now: float) -> str:
    minutes = round((window.end - max(window.start, now)) / 60)
    end = f"{show_time(window.end, room.zone)}: {minutes} minute{'s' * (minutes != 1)}"
    if window.start <= now:
        return f"🔒 {room.name} is locked from now until {end}."
    return f"🔒 {room.name} will be locked from {show_time(window.start, room.zone)} until {end}."


def replaces(room: Classroom, window: Window) -> str:
    return f"That replaces the exam that was to end on {show_time(window.end, room.zone)}."


def not_locked(room: Classroom) -> str:
    return f"{room.name} is not locked, and no exam is planned. Its policy is {room.answers}."


# /join and /leave
NEEDS_A_CODE = "Send /join and the code that your teacher gave you, or send /join in your class."
NO_SUCH_CODE = "No class has that code. Check it with your teacher, since codes can change."
IN_NO_CLASS = "You aren't in a class."
WHICH_TO_LEAVE = "Which class do you want to leave?"
JOIN_AS_YOURSELF = "I can't tell who an anonymous admin is. Send that to me directly."


def joined(room: Classroom) -> str:
    return (
        f"You have joined {room.name}. Its teachers can see your name and the maths that you do"
        " with me from now on, in the class and in direct messages. Its rule is:"
        f" {POLICIES[room.answers]}. /leave ends this at any time."
    )


def you_teach(name: str) -> str:
    return f"You are a teacher of {name}. /help lists the teachers' commands."


def left(name: str) -> str:
    return (
        f"You have left {name}. Its teachers can see that you left, but not your work, and its"
        " rules no longer follow you. Asking in the class puts you back in it. If you come back,"
        " they see when you were away, and work that was set before then counts as done with help."
    )


def stopped_teaching(name: str) -> str:
    return f"You are no longer a co-teacher of {name}."


def not_in(typed: str, names: Sequence[str]) -> str:
    return f"You aren't in a class called “{typed[:60]}”. You are in: {', '.join(names)}."
