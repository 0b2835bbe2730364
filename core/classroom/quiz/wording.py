"""What a class and its teacher are told in a quiz."""

from core.classroom.assignments.wording import counted

HOW_TO_QUIZ = (
    "In your class's group, send /quiz and some topics: /quiz 5 fractions\nYou can add a time,"
    " as in 45 seconds, and the word leaderboard. /quiz next ends a question early, and /quiz stop"
    " ends the quiz. /assign topics lists the topics."
)
IN_THE_GROUP = "A quiz runs where the class can see it. Send that in {}'s own group or channel."
ONE_AT_A_TIME = "A quiz is running. /quiz stop ends it."
NONE_RUNNING = "No quiz is running."
IN_AN_EXAM = "The class is locked for an exam. /exam end ends that."
ONE_FOR_ALL = "In a quiz everyone has the same questions. /stats shows the class's weakest skills."
STOPPING = "The quiz is stopping."
MOVING_ON = "Moving on."
CANNOT_POST = "I couldn't post in {}, so the quiz has ended. Check that I may send messages there."

TOO_LATE = "That question is closed."
FOR_STUDENTS = "You teach this class, so your answer isn't counted."
NOT_YOUR_CLASS = "This quiz is for another class."
NOBODY = "Nobody answered."


def opening(title: str, questions: int, seconds: int, leaderboard: bool) -> list[str]:
    board = " The top scores are named at the end." if leaderboard else ""
    return [
        f"🎯 {title}: {counted(questions, 'question')}, {seconds} seconds each. Get ready!",
        "Press your answer. Your first press counts. Your teacher sees your name and your answers,"
        f" and the class sees only how many chose each.{board}",
    ]


def asking(number: int, of: int, seconds: int, is_again: bool) -> str:
    again = " I was away for a moment, so here it is again. Earlier answers still count."
    return f"Question {number} of {of} · ⏱ {seconds} seconds.{again * is_again}"


def got(option: str) -> str:
    return f"Got it: {option}"


def already(option: str) -> str:
    return f"Your first press counts: {option}"


def verdict(right: str, count: int, of: int) -> str:
    return f"✅ The answer is {right}. " + (f"{count} of {of} got it." if of else NOBODY)


def commonest(option: str, count: int, advice: str) -> str:
    why = advice or "It comes from no slip that I know, so check it against the solution."
    return f"{count} chose {option}. {why}"


def ending(right: int, answers: int) -> str:
    score = f" The class got {right} of {answers} answers right ({right / (answers or 1):.0%})."
    return f"🏁 That's the end of the quiz.{score * bool(answers)}"


def no_options(topic: str) -> str:
    return f"I can't make good wrong options for {topic}. Set it with /assign instead."
