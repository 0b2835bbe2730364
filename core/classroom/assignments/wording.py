"""What teachers and students are told about assignments."""

from collections.abc import Sequence

from core.classroom.assignments.records import Assignment
from core.classroom.assignments.times import show_time
from core.classroom.records import Classroom

# To a teacher
HOW_TO_ASSIGN = (
    "To set work, send /assign with one question on each line, and your own answer after a bar if"
    " you like:\n/assign solve 2x + 3 = 11 | 4\nfactorise x^2 - 9\ndue Friday 16:00",
    "Or attach a worksheet, or a CSV with the columns Question and Answer. Or name a skill, and"
    " each student gets their own questions: /assign 5 hard quadratics due Friday",
)
WORKING_OUT = "Working out the key…"
DUE_ASSUMED = " You gave no due time, so I chose this one."
MAY_BE_MISREAD = "This is how I read your file. Please check the powers and the signs."
CHANGE_THE_DUE = "To change it: /assign due Monday 9am, or /assign title Week 3"
NOTHING_TO_SET = (
    "There is nothing that I can mark yet. For a skill, name one such as fractions or quadratics."
)
KEPT_THE_REST = "I kept the rest. Send /assign due and the time, and I will show you the key."
DISCARDED = "Discarded. Nothing was changed."
NO_DRAFT = "I have no draft to work on. Send /assign with some questions, or alone for the list."
GONE = "That assignment has been withdrawn, or is too old."
ALREADY_OUT = (
    "Students already have these questions, so only the due time and the title can change. To mend"
    " one, send /assign, withdraw the assignment and set it again."
)
VARIANTS_ARE_FIXED = "These questions are made for each student, so they can't be edited."
NO_VARIANT = "I couldn't make a question on that just now. Please try again."

# To a student
NO_CLASS = "You're not in a class yet. Ask your teacher for the code, and send /join with it."
NO_HOMEWORK = "You have no homework."
WHICH_ONE = "Which one?"
FOR_WHICH_ONE = "Which one is that for? Press it, and then send your message again."
TEACHER_SEES = "Your teacher sees your answers to these, and the hints that you take."
ALL_DONE = "You've got them all right. Well done!"
TEACHERS_KEY = "This is your teacher's answer."
NOT_AN_ANSWER = "I couldn't read that as an answer to this question. Type just the maths."


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def heading(assignment: Assignment, room: Classroom) -> str:
    return f"“{assignment.title}” for {room.name}, due {show_time(assignment.due, room.zone)}."


def how_many(found: int, most: int) -> str:
    if not found:
        return "I found no questions there. Put one on each line."
    return f"That is {found} questions, and one assignment holds {most}. Please split it."


def no_such_question(label: str, assignment: Assignment) -> str:
    labels = ", ".join(task.label for task in assignment.tasks)
    return f"“{assignment.title}” has no question {label[:20]}. It has {labels or 'none'}."


def they_differ(labels: Sequence[str]) -> str:
    return (
        f"Your key and mine differ on {', '.join(labels)}. Choose whose to mark by, or take mine"
        f" for one question with /assign key {labels[0]}: yours"
    )


def need_keys(labels: Sequence[str]) -> str:
    return (
        f"I will leave out {', '.join(labels)} unless you give the answer, like this:"
        f" /assign key {labels[0]}: 12"
    )


def how_to_change(assignment: Assignment) -> str:
    n = assignment.tasks[0].label if assignment.tasks else "1"
    return (
        f"To change something first, send /assign and any of: due Monday 9am · title Week 3"
        f" · key {n}: x = 5 · change {n}: solve 3x = 15 · drop {n}"
    )


def due_has_passed(due: str) -> str:
    return f"The due time, {due}, has passed. Give another, such as /assign due Friday 16:00"


def is_set(assignment: Assignment, room: Classroom, told: int) -> tuple[str, str]:
    count = counted(len(assignment.tasks), "question")
    written = f" I am writing to the {counted(told, 'student')} who used /join." if told else ""
    return (
        f"Set: {heading(assignment, room)} It has {count}, and solutions unlock when it is due.",
        f"Tell the class to send /homework.{written}",
    )


def really_withdraw(assignment: Assignment) -> str:
    return f"Withdraw “{assignment.title}”? Students will no longer see it, nor you its scores."


def is_a_student(room: str) -> str:
    return (
        f"You are a student in {room}, where answers are kept back, so I can't show you a key."
        " If you are there by mistake, send /leave."
    )


def own_homework(label: str) -> str:
    return f"Question {label} is too like your own homework, so I can't show you its key yet."


def news(assignment: Assignment, room: Classroom) -> str:
    return f"Homework: {heading(assignment, room)} Send /homework to see it."


def how_to_answer(label: str, direct: bool) -> str:
    if direct:
        return "Type your answer, or your next line."
    return f"To answer privately, send /homework {label} and then your answer."
