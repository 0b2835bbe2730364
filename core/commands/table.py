"""Each command, declared once. The adapters and /help make their lists from this."""

from core.commands.student.history import history
from core.commands.student.homework import homework
from core.commands.student.join import join, leave
from core.commands.student.memory import memory
from core.commands.student.notes import notes
from core.commands.student.privacy import export, forget, privacy
from core.commands.student.progress import progress
from core.commands.student.settings import settings
from core.commands.teacher.assignments.assign import assign
from core.commands.teacher.exam import exam
from core.commands.teacher.mark import mark
from core.commands.teacher.policy import policy
from core.commands.teacher.quiz import quiz
from core.commands.teacher.review import review
from core.commands.teacher.setup import setup
from core.commands.teacher.statistics import report, stats, student
from core.values.commands import Command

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
        handler=notes,
    ),
    Command(
        "progress",
        "See how you are doing, and what to study next",
        private=True,
        handler=progress,
        read_only=True,
    ),
    Command(
        "history",
        "List and reopen your problems",
        "search",
        "A number from the list, or words to look for",
        private=True,
        handler=history,
        read_only=True,
    ),
    Command(
        "memory",
        "See a map of what I remember about you",
        private=True,
        handler=memory,
        read_only=True,
    ),
    Command(
        "settings",
        "Choose your level, language, detail and conventions",
        "change",
        "For example: level hard",
        private=True,
        handler=settings,
        open_in_exam=True,
    ),
    Command(
        "homework",
        "See and do the work that your teacher set",
        "question",
        "A number, and your answer. Leave out for the list",
        files=True,
        private=True,
        handler=homework,
        secret=r"\d[a-z]?[.:)\s]+(?!hint|solution)\S",
    ),
    Command(
        "join",
        "Join a class, and let its teacher see your work",
        "code",
        "The code that your teacher gave you",
        private=True,
        handler=join,
        open_in_exam=True,
    ),
    Command(
        "leave",
        "Leave a class",
        "class",
        "Leave out if you are in only one",
        private=True,
        handler=leave,
        open_in_exam=True,
    ),
    Command(
        "privacy",
        "See what I store, and who can see it",
        private=True,
        handler=privacy,
        open_in_exam=True,
        read_only=True,
    ),
    Command(
        "export",
        "Get a copy of all that I store about you",
        private=True,
        handler=export,
        open_in_exam=True,
        read_only=True,
    ),
    Command(
        "forget",
        "Erase all that I store about you",
        private=True,
        handler=forget,
        open_in_exam=True,
    ),
    Command("help", "See what I can do", private=True),
    Command(
        "setup",
        "Make this place a class, or change its details",
        "details",
        "For example: Year 9 Maths",
        private=True,
        handler=setup,
        teacher=True,
        free_text=True,
        without_class="group managers",
    ),
    Command(
        "policy",
        "Choose when answers show",
        "rule",
        "open, hints-first or hints-only",
        private=True,
        handler=policy,
        teacher=True,
    ),
    Command(
        "exam",
        "Lock the class for a while",
        "time",
        "For example: 45 minutes, or end",
        private=True,
        handler=exam,
        teacher=True,
    ),
    Command(
        "assign",
        "Set work for the class",
        "questions",
        "One question on each line, or topics. Add a line such as: due Friday 16:00",
        private=True,
        multiline=True,
        files=True,
        handler=assign,
        secret=r"[|\t]|\b(answers?|key)\b",
        teacher=True,
    ),
    Command(
        "quiz",
        "Run a live quiz here",
        "topics",
        "For example: 5 fractions, 30 seconds, leaderboard. Or: next, stop",
        handler=quiz,
        teacher=True,
    ),
    Command(
        "mark",
        "Give your own mark for one student's answer",
        "mark",
        "The student, the question and the mark. For example: Ann 2: 1",
        private=True,
        handler=mark,
        secret=r"\d",
        teacher=True,
    ),
    Command(
        "stats",
        "See who is stuck, and why",
        "class",
        "A class, an assignment or both. Leave out for everything",
        private=True,
        handler=stats,
        teacher=True,
        read_only=True,
    ),
    Command(
        "student",
        "See one student's work in this class",
        "name",
        "Leave out for the roster",
        private=True,
        handler=student,
        teacher=True,
        read_only=True,
    ),
    Command(
        "report",
        "Get the markbook as a spreadsheet",
        "class",
        "A class, an assignment or both. Leave out for everything",
        private=True,
        handler=report,
        teacher=True,
        read_only=True,
    ),
    Command(
        "review",
        "Approve or correct answers that wait for you",
        "answer",
        "Leave out for the queue",
        private=True,
        handler=review,
        secret=r"\d[.:\s]+\S",
        teacher=True,
        free_text=True,
        without_class="safeguarding adults",
    ),
)

BY_NAME = {command.name: command for command in COMMANDS}
BY_NAME |= {"start": BY_NAME["help"], "practise": BY_NAME["practice"]}
