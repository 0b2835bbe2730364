"""Move each quiz on when its time comes. Any process may, and a restart loses nothing.

A message is put in the outbox before the quiz moves past it, under a name by which it goes once.
"""

from core.classroom.assignments.records import Assignment, AssignmentStore
from core.classroom.classes import live_classes
from core.classroom.quiz import posts, wording
from core.classroom.quiz.records import Phase, Quiz, move, running, script_of
from core.classroom.roster import teachers
from core.classroom.statistics.pupils import pupils_of
from core.classroom.statistics.results import Results
from core.messages import Reply, Status
from core.services.services import Services

GRACE_SECONDS = 1
READING_SECONDS = 15  # between a question's results and the next question
AWAY_SECONDS = 10  # a timer that is this overdue ran while the tutor was off
POSTING_SECONDS = 120  # after which a message that has not arrived is taken to be refused
ABANDONED_SECONDS = 20 * 60  # after so long a break, the lesson has moved on


async def run_quizzes(services: Services) -> None:
    for quiz in await running(services):
        if quiz.until <= services.clock():
            await move(services, quiz, await _next(services, quiz))


async def _next(services: Services, quiz: Quiz) -> Quiz | None:
    now, late = services.clock(), services.clock() - quiz.until
    assignment = await AssignmentStore(services, quiz.classroom).get(quiz.assignment)
    script, rooms = await script_of(services, quiz), await live_classes(services, [quiz.classroom])
    if not (assignment and script and rooms):
        return None
    if late > ABANDONED_SECONDS or quiz.phase is Phase.OVER:
        await _end(services, quiz, assignment, quietly=late > ABANDONED_SECONDS)
        return None
    if quiz.phase is Phase.READY or (quiz.phase is Phase.OPEN and late > AWAY_SECONDS):
        posted = quiz.but(phase=Phase.POSTED, postings=quiz.postings + 1, until=now)
        await _post(services, posted, posts.question(quiz, assignment, script))
        return posted.but(asked=quiz.index + 1)
    if quiz.phase is Phase.OPEN:
        return quiz.but(phase=Phase.CLOSED, until=now + GRACE_SECONDS)
    if quiz.phase is Phase.CLOSED:
        explained, results = (
            quiz.but(phase=Phase.EXPLAINED, until=now),
            await _results(services, assignment),
        )
        await _post(services, explained, posts.explanation(quiz, results, script))
        return explained

    fate = await services.outbox.fate_of_post(quiz.platform, quiz.chat, _name(quiz))
    if fate == "refused" and late > POSTING_SECONDS:
        await _tell_teachers(services, quiz, wording.CANNOT_POST.format(rooms[0].name))
        await _end(services, quiz, assignment, quietly=True)
        return None
    if fate != "delivered":
        return quiz
    if quiz.phase is Phase.POSTED:
        return quiz.but(phase=Phase.OPEN, until=now + quiz.seconds)
    if quiz.index + 1 == len(assignment.tasks):
        return quiz.but(phase=Phase.OVER, until=now)
    return quiz.but(phase=Phase.READY, index=quiz.index + 1, until=now + READING_SECONDS)


async def _end(services: Services, quiz: Quiz, assignment: Assignment, quietly: bool) -> None:
    """Keep the questions that were asked, and unlock them."""
    store = AssignmentStore(services, quiz.classroom)
    assignment = assignment.but(tasks=assignment.tasks[: quiz.asked], due=services.clock())
    results = await _results(services, assignment)
    # Another process may be ending it too, and have posted the ending already.
    await services.outbox.drop_posts(
        quiz.platform, quiz.chat, keep=_name(quiz.but(phase=Phase.OVER))
    )
    if not quietly:
        await _post(services, quiz, posts.ending(quiz, results, services.policy))
    await (store.file(assignment) if results.pupils else store.withdraw(assignment))


async def _results(services: Services, assignment: Assignment) -> Results:
    pupils = [pupil async for pupil in pupils_of(services, assignment.classroom)]
    return Results.of(assignment, pupils)


async def _post(services: Services, quiz: Quiz, reply: Reply) -> None:
    admitted = await services.gate.admit(reply)
    await services.outbox.post(quiz.platform, quiz.chat, admitted, _name(quiz))


async def _tell_teachers(services: Services, quiz: Quiz, text: str) -> None:
    letter = await services.gate.admit(Reply.saying(Status.DONE, text))
    for seat in await teachers(services, quiz.classroom):
        await services.outbox.send(seat.person, letter, f"quiz/{quiz.assignment}")


def _name(quiz: Quiz) -> str:
    return f"quiz/{quiz.assignment}/{quiz.postings}/{quiz.phase}"
