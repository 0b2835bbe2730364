"""What a typed message asks for: a command, a follow-up, an attempt or a new question."""

import re

from core import wording
from core.acts import Act, Pause
from core.agent.state import Turn
from core.commands.phrases import recognise
from core.commands.table import COMMANDS
from core.dispatch.scene import Decision, Scene
from core.maths.results import Mark, Question, Solved
from core.memory.records import Problem
from core.messages import Reply, Status

# After this long, an open problem or a question of ours claims only what is sent as a reply to it.
ATTENTION_SECONDS = 3 * 3600

_COMMAND = re.compile(r"/([a-z]\w*)(?:@\w+)?(?:\s+|$)", re.IGNORECASE)
_BY_NAME = {command.name: command for command in COMMANDS}
_BY_NAME |= {"start": _BY_NAME["help"], "practise": _BY_NAME["practice"]}
_NEED_NO_PROBLEM = {Act.HELP, Act.GREET, Act.THANK, Act.PRACTICE}


def split_command(text: str) -> tuple[str, str]:
    """Split "/hint 2x = 8" into its command's name, if any, and the rest."""
    match = _COMMAND.match(text)
    return (match[1].lower(), text[match.end() :]) if match else ("", text)


async def typed(scene: Scene, text: str) -> Decision:
    """Decide on some text, whether it was typed or read from a file."""
    name, rest = split_command(text)
    if not name or (name == "ask" and rest):
        return await _message(scene, rest, may_continue=not name)
    command = _BY_NAME.get(name)
    if command is None:
        return Reply.saying(Status.DECLINED, wording.unknown_command(name))
    if command.act in _NEED_NO_PROBLEM:
        return scene.start(command.act, rest)
    if argument := rest or scene.event.quoted.strip():
        return scene.start(command.act, argument)
    if command.required or scene.in_hand is None:
        return Reply.saying(Status.ASKS, wording.needs_argument(command))
    return scene.follow(scene.in_hand, command.act)


async def _message(scene: Scene, text: str, may_continue: bool) -> Decision:
    if not text:
        quoted = scene.event.quoted.strip()
        return scene.start(Act.ASK, quoted) if quoted else scene.start(Act.GREET)
    if phrase := recognise(text):
        return _phrase(scene, *phrase)
    if scene.in_hand and may_continue and (turn := await _continuation(scene, scene.in_hand, text)):
        return turn
    return scene.start(Act.ASK, text)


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
    return scene.follow(problem, act, number)


async def _continuation(scene: Scene, problem: Problem, text: str) -> Turn | None:
    """Take the text as an attempt, or as the answer to our question, if it can be one."""
    if scene.event.reply_to is None and scene.now - problem.updated > ATTENTION_SECONDS:
        return None
    if problem.open and (mark := await _mark(scene, problem, text)):
        return scene.turn(problem, Act.ATTEMPT, text, mark=mark)
    if problem.pause not in (Pause.CLARIFICATION, Pause.CORRECTION):
        return None
    outcome = await scene.kit.engine.solve(Question(text))
    if isinstance(outcome, Solved) and outcome.steps:
        return None  # a new question: students ignore ours
    if problem.pause is Pause.CLARIFICATION:
        return scene.turn(problem, Act.CLARIFY, text)
    return scene.turn(problem, Act.CORRECT, text, mark=await _mark(scene, problem, text))


async def _mark(scene: Scene, problem: Problem, text: str) -> Mark | None:
    solution = problem.solution
    if solution is None or solution.answer is None:
        return None
    if solution.by == "engine":
        return await scene.kit.engine.attempt(problem.asked, text)
    return await scene.kit.engine.attempt_against(solution.answer.maths.text, text)
