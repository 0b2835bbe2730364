"""What teachers and students are told about assignments."""

from collections.abc import Sequence

from core.classroom.assignments.records import Assignment
from core.classroom.assignments.task import Task
from core.classroom.assignments.times import show_time
from core.classroom.records import Classroom
from core.classroom.statistics.work import Work
from core.maths.results import Mark
from core.maths.skills import Skill, skills

# To a teacher
HOW_TO_ASSIGN = (
    "To set work, send me /assign directly, so that the class can't read your answers. Put one"
    " question on each line, and your own answer after a bar if you like:\n"
    "/assign solve 2x + 3 = 11 | 4\nfactorise x^2 - 9\ndue Friday 16:00",
    "Or attach a worksheet, a spreadsheet or a Moodle file. Or name topics, and each student gets"
    " their own questions: /assign 5 hard quadratics, 3 surds due Friday\n"
    "/assign topics lists them, and /assign 5 weakest follows each student's own gaps.",
)
OPEN_BY_NAME = "To open one, press it, or send /assign and its title."
WORKING_OUT = "Working out the key…"
DUE_ASSUMED = " You gave no due time, so I chose this one."
MAY_BE_MISREAD = "This is how I read your file. Please check the powers and the signs."
NOTHING_TO_SET = "There is nothing that I can mark yet. For topics, see /assign topics."
KEPT_THE_REST = "I kept the rest. Send /assign due and the time, and I will show you the key."
DISCARDED = "Discarded. Nothing was changed."
NO_DRAFT = "I have no draft to work on. Send /assign with some questions, or alone for the list."
GONE = "That assignment has been withdrawn, or is too old."
ALREADY_OUT = (
    "Students already have these questions, so their words and numbers stay. You can change a key,"
    " or stop a question from counting, as in: /assign marks 2: 0"
)
VARIANTS_ARE_FIXED = "These questions are made for each student, so I give their words and keys."
EVERYONE_HAS_IT = "The whole class has this already."
SET_IT_FIRST = "Set it first, and then give the extension."
OTHERS_SEE_SOLUTIONS = "The rest of the class still gets the solutions at its own due time."
WHICH_PICTURE = "Say which question the picture is for, as in: /assign picture 2"
ONE_PICTURE = "Attach one picture to that message."
CANNOT_PRINT = "Each student's weakest skills differ, so there is no one sheet. Name some topics."
HOW_TO_MARK = (
    "Give the student, the question and the mark: /mark Ann 2: 1\nThe mark can also be right or"
    " wrong, or auto to take yours back. To name the work, put it first: /mark Week 3 Ann 2: right"
)
NOTHING_TO_MARK = "There is no work to mark. /assign sets some."
IN_WHICH_ONE = "In which one? To skip this, put its title first."
NO_VARIANT = "I couldn't make a question on that just now. Please try again."

# To a student
NO_CLASS = "You're not in a class yet. Ask your teacher for the code, and send /join with it."
NO_HOMEWORK = "You have no homework."
WHICH_ONE = "Which one?"
FOR_WHICH_ONE = "Which one is that for? Press it, and then send your message again."
TEACHER_SEES = "Your teacher sees your answers to these, and the hints that you take."
ALL_DONE = "You've got them all right. Well done!"
TEACHERS_KEY = "This is your teacher's answer."
KEPT_FOR_TEACHER = (
    "I couldn't read that as an answer that I can mark, so I've kept it for your teacher. You can"
    " also try writing it another way."
)
HANDED_IN = "Handed in. Your teacher marks this one. Until then, you can send another in its place."
SHOW_WORKING = (
    "Your teacher wants your working for this one. Send it with your answer, one step on each line"
    " or with ; between them."
)
NO_NUMBERS = (
    "I found no question numbers in that. Write them as 1) and 2), or send it again with the"
    " number, as in: /homework 2"
)
AS_READ = "This is how I read your answers:"
IF_MISREAD = "If I misread any, type them instead, as in: /homework 1) 4; 2) 5/6"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def figure(value: float, places: int = 2) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def marks(value: float) -> str:
    return f"{figure(value)} mark{'s' * (value != 1)}"


def conditions(task: Task) -> str:
    """Say what is unusual about a question: "[2 marks, 1 try]"."""
    said = [marks(task.marks)] * (task.marks != 1)
    if task.tries and not task.by_hand:
        said.append("1 try" if task.tries == 1 else f"{task.tries} tries")
    said += ["choose all that are right"] * (bool(task.options) and ", " in task.expected)
    said += ["show working"] * task.needs_working
    return f"[{', '.join(said)}]" if said else ""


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
        f" /assign key {labels[0]}: 12\nOr mark it yourself: /assign manual {labels[0]}"
    )


def how_to_change(assignment: Assignment) -> str:
    n = assignment.tasks[0].label if assignment.tasks else "1"
    ways = ["due Monday 9am", "title Week 3", f"marks {n}: 2", "tries 2", f"working {n}"]
    if not all(task.is_variant for task in assignment.tasks):
        ways += [f"key {n}: x = 5", f"tolerance {n}: 0.1", f"manual {n}"]
        ways += [] if assignment.set_at else [f"change {n}: solve 3x = 15", f"drop {n}"]
    ways.append("extend Ann to Monday" if assignment.set_at else "students: Ann, Ben")
    return f"To change something, send /assign and any of: {' · '.join(ways)}"


def topics() -> str:
    return f"My topics: {' · '.join(sorted(skill.name for skill in skills().values()))}."


def no_such_topic(typed: str, nearest: Skill | None) -> str:
    near = f" The nearest is {nearest.name}." if nearest else ""
    return f"I have no topic “{typed[:60]}”, so nothing is set.{near}\n{topics()}"


def not_an_option(label: str, key: str, options: Sequence[str]) -> str:
    return (
        f"The key of question {label}, “{key[:40]}”, is none of its options: {', '.join(options)}."
    )


def odd_key(task: Task) -> str:
    return (
        f"⚠️ I can't mark by your answer, “{task.key}”. Only those very words will be right, and"
        f" every other answer will wait for you in /review. To mend it: /assign key {task.label}: …"
    )


def no_picture(label: str) -> str:
    return f"⚠️ It needs a picture that I don't have. Attach one to: /assign picture {label}"


def needs_a_key(label: str) -> str:
    return (
        f"I can't solve question {label}, so it needs your answer, as in: /assign key {label}: 12"
    )


def needs_a_number(label: str) -> str:
    return f"A tolerance needs a key that is one number, as in: /assign key {label}: 3.14"


def which_part(labels: Sequence[str]) -> str:
    return f"That question has parts. Name one of {', '.join(labels)}."


def which_student(typed: str, names: Sequence[str]) -> str:
    if names:
        return f"“{typed[:40]}” could be {' or '.join(names)}. Give the whole name."
    return f"Nobody in this class is called “{typed[:40]}”. /student lists them."


def not_theirs(name: str, label: str) -> str:
    return f"{name} has no question {label[:20]} there."


def nothing_to_copy(title: str, teaches_elsewhere: bool) -> str:
    how = "Send that to me directly, where I see all your classes." * teaches_elsewhere
    return f"I found no assignment called “{title[:60]}”. {how or '/assign lists them.'}"


def not_later(assignment: Assignment, room: Classroom) -> str:
    return f"An extension must end after {show_time(assignment.due, room.zone)}."


def extended(name: str, own: Assignment, room: Classroom) -> str:
    return f"{name} has until {show_time(own.due, room.zone)} for “{own.title}”."


def remarked(rose: int, fell: int) -> str:
    if not (rose or fell):
        return "I marked every try again, and no verdict changed."
    return (
        f"I marked every try again: {rose} gained the mark, and {fell} lost it. I'm telling them."
    )


def overridden(name: str, assignment: Assignment, index: int, before: Work, after: Work) -> str:
    task = assignment.tasks[index]
    told = " I'm telling them." * (after.share != before.share)
    return (
        f"{name}, “{assignment.title}”, question {task.label}: {figure(after.share * task.marks)}"
        f" of {marks(task.marks)} (it was {figure(before.share * task.marks)}).{told}"
    )


def to_print(assignment: Assignment) -> str:
    own = any(task.is_variant for task in assignment.tasks)
    drawn = " It is one set of questions, and not those that students get in the chat." * own
    return f"“{assignment.title}” to print. The key is on the last page.{drawn}"


def is_due(assignment: Assignment, room: Classroom) -> str:
    return f"“{assignment.title}” for {room.name} is now due."


def see_more(assignment: Assignment, room: Classroom) -> str:
    return f"For names and wrong answers: /stats {room.name}: {assignment.title}"


def due_has_passed(due: str) -> str:
    return f"The due time, {due}, has passed. Give another, such as /assign due Friday 16:00"


def is_set(assignment: Assignment, room: Classroom, told: int) -> tuple[str, str]:
    count = counted(len(assignment.tasks), "question")
    written = f" I am writing to the {counted(told, 'student')} who joined." if told else ""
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


def reminder(assignment: Assignment, room: Classroom, left: int) -> str:
    return (
        f"A reminder: {heading(assignment, room)} You have {counted(left, 'question')} to go."
        " Send /homework to carry on."
    )


def new_mark(assignment: Assignment, index: int, work: Work) -> str:
    task = assignment.tasks[index]
    again = " Send /homework to try it again." * (not (work.is_closed(task) or work.shown))
    return (
        f"Your teacher has looked at “{assignment.title}”, question {task.label}. You now have"
        f" {figure(work.share * task.marks)} of {marks(task.marks)} for it.{again}"
    )


def how_to_begin(labels: Sequence[str]) -> str:
    if len(labels) == 1:
        return f"Press the question, or send /homework {labels[0]}"
    return (
        f"Press a question, or send /homework {labels[0]}. To hand in several, send me them"
        f" directly, or a photo of them: /homework {labels[0]}) …; {labels[1]}) …"
    )


def how_to_answer(task: Task, direct: bool) -> str:
    if task.options:
        return choose_one(task)
    if not direct:
        return f"To answer privately, send me /homework {task.label} and then your answer."
    return "Type your answer." if task.by_hand else "Type your answer, or your next line."


def choose_one(task: Task) -> str:
    labels = [each.label for each in task.options]
    if ", " in task.expected:
        return f"Send /homework {task.label} and the labels of all that are right."
    return f"Choose one of {', '.join(labels)}."


def state(task: Task, work: Work | None) -> str:
    if work is None or not (work.tries or work.is_settled):
        return ""
    if work.right_at is not None:
        return "✅"
    if work.given is not None:
        return f"({figure(work.given * task.marks)} of {marks(task.marks)})"
    if work.waits:
        return "(with your teacher)"
    return "❌" if work.is_closed(task) else "(not right yet)"


def closed(task: Task, work: Work) -> str:
    if work.right_at is not None:
        return "✅ You got this right."
    if work.given is not None:
        return f"Your teacher gave this {figure(work.given * task.marks)} of {marks(task.marks)}."
    if work.shown:
        return "You have seen the solution, so this can't count now."
    return "You have used all your tries at this one."


def marked(task: Task, work: Work, mark: Mark, slip: str) -> str:
    """Give a verdict. The marker's own words for a wrong answer may promise another go."""
    if mark.credit:
        return f"✅ {mark.say}"
    left = None if task.tries is None else task.tries - work.wrong_tries
    if left is not None and left <= 0:
        return " ".join(filter(None, ("❌ Not quite.", slip, "That was your last try.")))
    tries = (
        ""
        if left is None
        else "You have 1 try left."
        if left == 1
        else f"You have {left} tries left."
    )
    return " ".join(filter(None, (mark.say, slip, tries)))


def score(assignment: Assignment, earned: float) -> str:
    return f"So far you have {figure(earned)} of {marks(assignment.marks)}."
