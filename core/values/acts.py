"""What a student can want from one turn."""

from enum import StrEnum


class Act(StrEnum):
    """A value is also the action of the button that asks for it, and buttons are stored."""

    # These start a problem.
    ASK = "ask"
    CHECK = "check"
    TEX = "tex"
    PRACTICE = "practice"
    MARK = "mark"  # an answer, against a key
    # These start one if they come with maths, and otherwise continue one.
    HINT = "hint"
    PLOT = "plot"
    # These continue one.
    NEXT_STEP = "next"
    WHY = "why"
    SOLUTION = "solution"
    ATTEMPT = "attempt"
    OPTION = "option"  # one of a choice that the tutor offered
    TRACE = "trace"
    TEACHER = "teacher"  # pass it to the student's teacher
    # These start one from another.
    ANOTHER = "another"
    EASIER = "easier"
    BASICS = "basics"  # practice on a skill that this one needs
    NEW = "new"  # what was marked as an attempt was a new question
    HOMEWORK = "homework"  # the next question of an assignment
    # These are about a file.
    READ = "read"
    EDIT = "edit"
    RETAKE = "retake"
    PICK = "pick"  # a question of a worksheet
    # These answer a pause.
    CHOOSE = "confirm"
    CLARIFY = "clarify"
    CORRECT = "correct"
    HELPFUL = "helpful"
    CONFUSED = "confused"
    DISPUTE = "dispute"
    RESUME = "resume"  # the teacher has answered
    # These need no problem.
    HELP = "help"
    GREET = "greet"
    THANK = "thank"


class Pause(StrEnum):
    """What the graph waits for."""

    READING = "reading"
    CLARIFICATION = "clarification"
    CORRECTION = "correction"
    FEEDBACK = "feedback"
    REVIEW = "review"


ANSWERS = {
    Act.CHOOSE: Pause.READING,
    Act.CLARIFY: Pause.CLARIFICATION,
    Act.CORRECT: Pause.CORRECTION,
    Act.HELPFUL: Pause.FEEDBACK,
    Act.CONFUSED: Pause.FEEDBACK,
    Act.DISPUTE: Pause.FEEDBACK,
    Act.RESUME: Pause.REVIEW,
}
