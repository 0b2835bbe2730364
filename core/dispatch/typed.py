"""What a typed message asks for: a command, a follow-up, an attempt or a new question."""

import re

from core import wording
from core.acts import Act, Pause
from core.commands.phrases import is_yes_or_no, recognise, request_in
from core.commands.table import BY_NAME
from core.dispatch.attempts import continuation, mark_attempt
from core.dispatch.scene import Decision, Scene
from core.messages import Reply, Status

_COMMAND = re.compile(r"/([a-z]\w*)(?:@\w+)?(?:\s+|$)", re.IGNORECASE)
_NEED_NO_PROBLEM = {Act.HELP, Act.GREET, Act.THANK, Act.PRACTICE}
_POINTS_AT_QUOTE = re.compile(r"[^\d=]{0,40}\b(this|that|it)( one)?\b[^\d=]{0,15}", re.IGNORECASE)
_ASK_MY_TEACHER = re.compile(
    r"(?:(?:please|can|could|you|i|want|to)\s+)*ask (?:my|the|our) teacher\b(?: please)?"
    r"[\s:,.!?]*(?P<note>.+)?",
    re.IGNORECASE | re.DOTALL,
)


def split_command(text: str) -> tuple[str, str]:
    """Split "/hint 2x = 8" into its command's name, if any, and the rest."""
    match = _COMMAND.match(text)
    return (match[1].lower(), text[match.end() :]) if match else ("", text)


async def typed(scene: Scene, text: str) -> Decision:
    """Decide on some text, whether it was typed or read from a file."""
    name, rest = split_command(text)
    if not name or (name == "ask" and rest):
        return await _message(scene, rest, may_continue=not name)
    command = BY_NAME.get(name)
    if command is None or command.handler:  # what a file says is never such a command
        return Reply.saying(Status.DECLINED, wording.unknown_command(name))
    if command.act in _NEED_NO_PROBLEM:
        return scene.start(command.act, rest)
    if recognise(f"{name} {rest}"):  # "/hint please"
        rest = ""
    if argument := rest or scene.event.quoted.strip():
        is_check = command.act is Act.CHECK
        return await _check(scene, argument) if is_check else scene.start(command.act, argument)
    if command.required or scene.in_hand is None:
        return Reply.saying(Status.ASKS, wording.needs_argument(command))
    return scene.follow(scene.in_hand, command.act)


async def _check(scene: Scene, working: str) -> Decision:
    """Check working, which may carry on from the open problem without repeating it."""
    problem = scene.attended
    mark = await mark_attempt(scene, problem, working) if problem and problem.open else None
    if problem and mark and "\n" not in working and working.count("=") < 2:
        return scene.turn(problem, Act.ATTEMPT, working, mark=mark)
    return scene.start(Act.CHECK, working, mark=mark)


async def _message(scene: Scene, text: str, may_continue: bool) -> Decision:
    quoted = scene.event.quoted.strip()
    if not text:
        return scene.start(Act.ASK, quoted) if quoted else scene.start(Act.GREET)
    if asking := _ASK_MY_TEACHER.fullmatch(text):
        return _for_the_teacher(scene, asking["note"] or "")
    if phrase := recognise(text):
        return _phrase(scene, *phrase)
    if quoted and _POINTS_AT_QUOTE.fullmatch(text):  # "factorise this"
        return scene.start(Act.ASK, f"{text} {quoted}")
    if request := request_in(text):
        return scene.start(*request)
    if may_continue and (turn := await continuation(scene, text)):
        return turn
    problem = scene.attended
    if problem and problem.open and is_yes_or_no(text):  # to a guiding question
        return scene.follow(problem, Act.HINT)
    if problem and problem.solution and scene.kit.models is None and text.lower().startswith("why"):
        return scene.follow(problem, Act.WHY)
    return scene.start(Act.ASK, text)


def _for_the_teacher(scene: Scene, note: str) -> Decision:
    if problem := scene.attended if note else scene.in_hand:
        return scene.turn(problem, Act.TEACHER, note)
    return scene.start(Act.TEACHER, note) if note else Reply.saying(Status.ASKS, wording.NO_PROBLEM)


def _phrase(scene: Scene, act: Act, number: int | None) -> Decision:
    quoted, problem = scene.event.quoted.strip(), scene.in_hand
    if quoted and act in (Act.HINT, Act.PLOT):
        return scene.start(act, quoted)
    if quoted and act in (Act.HELP, Act.SOLUTION):
        return scene.start(Act.ASK, quoted)
    if act is Act.HELP and problem and problem.open:
        return scene.follow(problem, Act.HINT)
    if act in _NEED_NO_PROBLEM:
        return scene.start(act)
    if problem is None:
        return Reply.saying(Status.ASKS, wording.NO_PROBLEM)
    if problem.pause is Pause.CLARIFICATION and act in (Act.HINT, Act.SOLUTION):  # "no idea"
        return scene.turn(problem, Act.CLARIFY, wording.NOTHING_TO_ADD)
    return scene.follow(problem, act, number)
