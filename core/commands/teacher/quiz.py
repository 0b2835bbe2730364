"""/quiz: start a live quiz in the class's chat, hurry it on, or stop it."""

import random
import re
from string import ascii_uppercase

from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.holding import holders_of
from core.classroom.assignments.records import Assignment
from core.classroom.assignments.task import Task
from core.classroom.assignments.topics import read_topics
from core.classroom.quiz import wording
from core.classroom.quiz.records import Phase, Quiz, Script, move, put_scripts, quiz_in
from core.classroom.statistics.summary import topic_of
from core.commands.running import CommandCall
from core.commands.teacher.assignments.assign import refusal_for_a_student
from core.commands.teacher.assignments.drafting import blank
from core.commands.teacher.assignments.drafts import store_of
from core.commands.teacher.assignments.variants import in_own_words, sample
from core.maths.results import Question, Solved
from core.media.worksheets import Option
from core.messages import Reply, Status
from core.records.problems import Solution

USUAL_SECONDS, FEWEST_SECONDS, MOST_SECONDS = 30, 10, 300
WARNING_SECONDS = 8  # before the first question
WRONG_OPTIONS = 3
DRAWS = 4  # in search of a question whose wrong options are known slips
_TIME = re.compile(r"(?:for )?\b(\d{1,4}) ?(s|secs?|seconds?|min(?:ute)?s?)\b(?: each)?", re.I)
_LEADERBOARD = re.compile(r"(?:with |and )?(?:an? )?\b(no )?leader ?board\b", re.IGNORECASE)


async def quiz(call: CommandCall) -> Reply:
    try:
        if call.argument.lower() in ("stop", "end", "next"):
            return await _steer(call)
        return refusal_for_a_student(call) or await _start(call)
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error), private=True)


async def _steer(call: CommandCall) -> Reply:
    services, now, stops = call.context.services, call.context.now, call.argument.lower() != "next"
    while running := await quiz_in(services, call.classroom.id):
        if stops or running.takes_answers:
            moved = running.but(phase=Phase.OVER if stops else Phase.CLOSED, until=now)
        else:
            moved = running.but(until=min(now, running.until))
        if await move(services, running, moved):
            said = wording.STOPPING if stops else wording.MOVING_ON
            return Reply.saying(Status.DONE, said)
    raise BadInput(wording.NONE_RUNNING)


async def _start(call: CommandCall) -> Reply:
    context, room = call.context, call.classroom
    services, event, board = context.services, context.event, _LEADERBOARD.search(call.argument)
    seconds = _seconds(call.argument)
    wanted = read_topics(_LEADERBOARD.sub("", _TIME.sub("", call.argument)))
    if not wanted:
        raise BadInput(wording.HOW_TO_QUIZ)
    if any(task.weakest for task in wanted):
        raise BadInput(wording.ONE_FOR_ALL)
    if event.chat.direct or (room.site.kind != "role" and room not in context.standing.here):
        raise BadInput(wording.IN_THE_GROUP.format(room.name))
    if room.in_exam(context.now):
        raise BadInput(wording.IN_AN_EXAM)

    assignment = blank(call, "Quiz").but(is_quiz=True, set_at=context.now)
    running = await quiz_in(services, room.id)
    if running and running.assignment != assignment.id:
        raise BadInput(wording.ONE_AT_A_TIME)
    tasks, scripts = list[Task](), list[Script]()
    for each in wanted:
        task, script = await _question(call, assignment, each, [task.text for task in tasks])
        tasks.append(task)
        scripts.append(script)
    title = _untaken(assignment.title, [each.title for each in await store_of(call).every()])
    longest = len(tasks) * (seconds + 60) + 600  # its solutions are locked until it ends
    started = Quiz(
        classroom=room.id,
        assignment=assignment.id,
        platform=event.person.platform,
        chat=event.chat,
        seconds=seconds,
        leaderboard=bool(board and not board[1]),
        until=services.clock() + WARNING_SECONDS,
    )
    if running is None:
        assignment = assignment.but(title=title, tasks=tuple(tasks), due=context.now + longest)
        await put_scripts(services, started, scripts)
        await store_of(call).file(assignment)
        if not await move(services, None, started):
            await store_of(call).withdraw(assignment)
            raise BadInput(wording.ONE_AT_A_TIME)
    texts = wording.opening(assignment.title, len(tasks), seconds, started.leaderboard)
    return Reply.saying(Status.DONE, *texts)


def _seconds(text: str) -> int:
    given = _TIME.search(text)
    seconds = int(given[1]) * (60 if given[2][0] in "mM" else 1) if given else USUAL_SECONDS
    if not FEWEST_SECONDS <= seconds <= MOST_SECONDS:
        raise BadInput(f"Give each question from {FEWEST_SECONDS} to {MOST_SECONDS} seconds.")
    return seconds


async def _question(
    call: CommandCall, assignment: Assignment, wanted: Task, had: list[str]
) -> tuple[Task, Script]:
    """Take the draw with the most wrong options that come from misconceptions."""
    context, engine, drawn = call.context, call.context.services.engine, []
    for _ in range(DRAWS):
        task = await sample(assignment, wanted, context.services, had)
        had = [*had, task.text]
        assert task.likeness
        if await holders_of(task.likeness, context.services, context.records):
            continue
        right, wrong = await engine.wrong_options(Question(task.text), WRONG_OPTIONS)
        drawn.append((task.but(answer=right), wrong))
        if len(wrong) == WRONG_OPTIONS and wrong[0][1]:
            break
    drawn.sort(key=lambda each: (len(each[1]) > 1, any(c for _, c in each[1]), len(each[1])))
    solved = await engine.solve(Question(drawn[-1][0].text)) if drawn and drawn[-1][1] else None
    if not isinstance(solved, Solved):
        raise BadInput(wording.no_options(topic_of(wanted)))
    task, wrong = drawn[-1]
    choices = [(task.answer, None), *wrong]
    random.SystemRandom().shuffle(choices)
    lettered = dict(zip(ascii_uppercase, choices, strict=False))
    causes = {label: cause for label, (_, cause) in lettered.items() if cause}
    script = Script(solution=in_own_words(Solution.from_engine(solved), task), causes=causes)
    options = tuple(Option(label, text) for label, (text, _) in lettered.items())
    right = next(each.label for each in options if each.text == task.answer)
    return task.but(options=options, answer=right, tries=1), script


def _untaken(title: str, taken: list[str]) -> str:
    titles = (title, *(f"{title} ({n})" for n in range(2, len(taken) + 2)))
    return next(each for each in titles if each not in taken)
