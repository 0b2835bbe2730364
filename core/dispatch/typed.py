"""What a typed message asks for: a command, a follow-up, an attempt or a new question."""

import re

from core.commands.attempts import continuation, mark_attempt
from core.commands.context import Decision, EventContext
from core.commands.parsing import split_command
from core.commands.student.typed_homework import as_handed_in, one_answer, several_answers
from core.commands.table import BY_NAME
from core.dispatch.follow_ups import asked_why, checked_in_passing, followed_up
from core.dispatch.phrases import is_yes_or_no, recognise, request_in
from core.dispatch.small_talk import guessing, small_talk
from core.messages import Reply, Status
from core.text import chat_wording, wording
from core.values.acts import Act, Pause

_NEED_NO_PROBLEM = {Act.HELP, Act.GREET, Act.THANK, Act.PRACTICE}
_POINTS_AT_QUOTE = re.compile(r"[^\d=]{0,40}\b(this|that|it)( one)?\b[^\d=]{0,15}", re.IGNORECASE)
_HELP_ME = re.compile(r"\bhelp me\b|\bneed help\b", re.IGNORECASE)
_ASK_MY_TEACHER = re.compile(
    r"(?:(?:please|can|could|you|i|want|to)\s+)*ask (?:my|the|our) teacher\b(?: please)?"
    r"[\s:,.!?]*(?P<note>.+)?",
    re.IGNORECASE | re.DOTALL,
)


async def typed(context: EventContext, text: str) -> Decision:
    """Decide on some text, whether it was typed or read from a file."""
    name, rest = split_command(text)
    if not name or (name == "ask" and rest):
        return await _message(context, rest, may_continue=not name)
    command = BY_NAME.get(name)
    if command is None or command.handler:  # what a file says is never such a command
        return Reply.saying(Status.DECLINED, wording.unknown_command(name))
    if command.act in _NEED_NO_PROBLEM:
        return context.start(command.act, rest)
    if recognise(f"{name} {rest}"):  # "/hint please"
        rest = ""
    if argument := rest or context.event.quoted.strip():
        is_check = command.act is Act.CHECK
        return await _check(context, argument) if is_check else context.start(command.act, argument)
    if command.required or context.in_hand is None:
        return Reply.saying(Status.ASKS, wording.needs_argument(command))
    return context.follow(context.in_hand, command.act)


async def _check(context: EventContext, working: str) -> Decision:
    """Check working, which may carry on from the open problem without repeating it."""
    problem = context.attended
    mark = await mark_attempt(context, problem, working) if problem and problem.open else None
    if mark and mark.correct is not None and (handed := await as_handed_in(context, working, mark)):
        return handed
    if problem and mark and "\n" not in working and working.count("=") < 2:
        return context.turn(problem, Act.ATTEMPT, working, mark=mark)
    return context.start(Act.CHECK, working, mark=mark)


async def _message(context: EventContext, text: str, may_continue: bool) -> Decision:
    quoted = context.event.quoted.strip()
    if not text:
        return context.start(Act.ASK, quoted) if quoted else context.start(Act.GREET)
    if asking := _ASK_MY_TEACHER.fullmatch(text):
        return _for_the_teacher(context, asking["note"] or "")
    if phrase := recognise(text):
        is_a_nod = may_continue and phrase[0] is Act.THANK and text[:2].lower() == "ok"
        nodded = await continuation(context, text) if is_a_nod and _is_guided(context) else None
        return nodded or _phrase(context, *phrase)
    if quoted and _POINTS_AT_QUOTE.fullmatch(text):  # "factorise this"
        return context.start(Act.ASK, f"{text} {quoted}")
    if request := request_in(text):
        edited = await followed_up(context, text) if request[0] is Act.ASK else None
        return edited or context.start(*request)
    if may_continue and (
        decision := await several_answers(context, text)
        or await asked_why(context, text)
        or await _in_passing(context, text)
        or await one_answer(context, text, await continuation(context, text))
        or await followed_up(context, text)
    ):
        return decision
    problem = context.attended
    if problem and problem.open and is_yes_or_no(text):  # to a guiding question
        return context.follow(problem, Act.HINT)
    chat = may_continue and await small_talk(context, text, lambda act: _phrase(context, act, None))
    return chat or context.start(Act.ASK, text)


def _is_guided(context: EventContext) -> bool:
    problem = context.attended
    return bool(problem and problem.open and problem.place and problem.place.guided)


async def _in_passing(context: EventContext, text: str) -> Decision | None:
    """An answer to the homework in hand keeps to its rules, however it is put."""
    turn = await checked_in_passing(context, text)
    is_in_hand = turn and context.attended and turn.problem.id == context.attended.id
    return await one_answer(context, turn.request.text, turn) if turn and is_in_hand else turn


def _for_the_teacher(context: EventContext, note: str) -> Decision:
    if problem := context.attended if note else context.in_hand:
        return context.turn(problem, Act.TEACHER, note)
    return (
        context.start(Act.TEACHER, note) if note else Reply.saying(Status.ASKS, wording.NO_PROBLEM)
    )


def _phrase(context: EventContext, act: Act, number: int | None) -> Decision:
    quoted, problem = context.event.quoted.strip(), context.in_hand
    is_bare = "step" not in context.event.text.lower()
    if quoted and act in (Act.HINT, Act.PLOT):
        return context.start(act, quoted)
    if quoted and act in (Act.HELP, Act.SOLUTION):
        return context.start(Act.ASK, quoted)
    if act is Act.HELP and problem and problem.open:
        return context.follow(problem, Act.HINT)
    if act is Act.HELP and _HELP_ME.search(context.event.text):
        return guessing(chat_wording.PLEA)
    if act in _NEED_NO_PROBLEM:
        return context.start(act)
    if problem is None and act in (Act.NEXT_STEP, Act.ANOTHER) and is_bare:
        return context.start(Act.PRACTICE)
    if problem is None:
        return Reply.saying(Status.ASKS, wording.NO_PROBLEM)
    if act is Act.NEXT_STEP and is_bare and problem.wants is Act.PRACTICE and not problem.open:
        act = act if problem.assignment else Act.ANOTHER
    if problem.pause is Pause.CLARIFICATION and act in (Act.HINT, Act.SOLUTION):  # "no idea"
        return context.turn(problem, Act.CLARIFY, wording.NOTHING_TO_ADD)
    return context.follow(problem, act, number)
