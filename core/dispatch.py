"""Decide what an event asks for and of which problem, since each problem has its own thread."""

import re
import secrets
from collections.abc import Callable

from core import wording
from core.acts import Act, Pause
from core.agent.state import Request, Turn
from core.buttons import Token, owner_tag
from core.commands.phrases import recognise
from core.commands.table import COMMANDS
from core.engine import Engine
from core.maths.results import Mark, Question, Solved
from core.memory.notebook import Notebook
from core.memory.records import Problem
from core.messages import Event, Reply, Status

# After this long, an open problem or a question of ours claims only what is sent as a reply to it.
ATTENTION_SECONDS = 3 * 3600

_COMMAND = re.compile(r"/([a-z]\w*)(?:@\w+)?(?:\s+|$)", re.IGNORECASE)
_BY_NAME = {command.name: command for command in COMMANDS}
_BY_NAME |= {"start": _BY_NAME["help"], "practise": _BY_NAME["practice"]}
_NEED_NO_PROBLEM = {Act.HELP, Act.GREET, Act.THANK, Act.PRACTICE}


class Dispatcher:
    """Turns one event into a Turn for the graph, or into a Reply if there is nothing to run."""

    def __init__(
        self, event: Event, notebook: Notebook, engine: Engine, clock: Callable[[], float]
    ) -> None:
        self._event = event
        self._notebook = notebook
        self._engine = engine
        self._now = clock()

    async def dispatch(self) -> Turn | Reply:
        event, text = self._event, self._event.text.strip()
        if event.press is not None:
            return await self._press(event.press)
        if event.key is not None:
            return self._start(Act.MARK, text)
        if event.attachments:
            return Reply.saying(Status.DECLINED, wording.NO_FILES)
        if command := _COMMAND.match(text):
            return await self._command(command[1].lower(), text[command.end() :])
        return await self._message(text)

    async def _press(self, pressed: str) -> Turn | Reply:
        token = Token.parse(pressed)
        if token and token.owner != owner_tag(self._notebook.namespace):
            return _notice(wording.NOT_YOUR_BUTTON)
        state = await self._notebook.button(pressed) if token else None
        if state == "spent":
            return _notice(wording.ALREADY_PRESSED)
        problem = await self._notebook.problem(token.problem) if token and state else None
        if token is None or problem is None:
            return _notice(wording.EXPIRED)
        act, number = token.meaning()
        return self._follow(problem, act, number)

    async def _command(self, name: str, argument: str) -> Turn | Reply:
        command = _BY_NAME.get(name)
        if command is None:
            return Reply.saying(Status.DECLINED, wording.unknown_command(name))
        if command.act is Act.ASK and argument:
            return await self._message(argument, may_be_attempt=False)
        if command.act in _NEED_NO_PROBLEM:
            return self._start(command.act, argument)
        if argument := argument or self._event.quoted.strip():
            return self._start(command.act, argument)
        problem = None if command.required else await self._problem_in_hand()
        if problem is None:
            return Reply.saying(Status.ASKS, wording.needs_argument(command))
        return self._follow(problem, command.act)

    async def _message(self, text: str, may_be_attempt: bool = True) -> Turn | Reply:
        quoted = self._event.quoted.strip()
        if not text:
            return self._start(Act.ASK, quoted) if quoted else self._start(Act.GREET, "")
        problem = await self._problem_in_hand()
        if phrase := recognise(text):
            return self._phrase(*phrase, problem)
        if problem and may_be_attempt and (turn := await self._continuation(problem, text)):
            return turn
        return self._start(Act.ASK, text)

    def _phrase(self, act: Act, number: int | None, problem: Problem | None) -> Turn | Reply:
        quoted = self._event.quoted.strip()
        if quoted and act in (Act.HINT, Act.PLOT):
            return self._start(act, quoted)
        if quoted and act in (Act.HELP, Act.SOLUTION):
            return self._start(Act.ASK, quoted)
        if act is Act.HELP and problem and problem.open:
            return self._follow(problem, Act.HINT)
        if act in _NEED_NO_PROBLEM:
            return self._start(act, "")
        if problem is None:
            return Reply.saying(Status.ASKS, wording.NO_PROBLEM)
        return self._follow(problem, act, number)

    async def _continuation(self, problem: Problem, text: str) -> Turn | None:
        """Take the text as an attempt, or as the answer to our question, if it can be one."""
        if self._event.reply_to is None and self._now - problem.updated > ATTENTION_SECONDS:
            return None
        if problem.open and (mark := await self._mark(problem, text)):
            return self._turn(problem, Act.ATTEMPT, text, mark=mark)
        if problem.pause not in (Pause.CLARIFICATION, Pause.CORRECTION):
            return None
        outcome = await self._engine.solve(Question(text))
        if isinstance(outcome, Solved) and outcome.steps:
            return None  # a new question: students ignore ours
        if problem.pause is Pause.CLARIFICATION:
            return self._turn(problem, Act.CLARIFY, text)
        return self._turn(problem, Act.CORRECT, text, mark=await self._mark(problem, text))

    async def _mark(self, problem: Problem, text: str) -> Mark | None:
        solution = problem.solution
        if solution is None or solution.answer is None:
            return None
        if solution.by == "engine":
            return await self._engine.attempt(problem.asked, text)
        return await self._engine.attempt_against(solution.answer.maths.text, text)

    async def _problem_in_hand(self) -> Problem | None:
        """Find the student's own problem that was replied to, else their latest in this chat."""
        event, notebook = self._event, self._notebook
        if event.reply_to and (
            found := await notebook.problem_of_message(event.chat, event.reply_to)
        ):
            return found
        return await notebook.problem((await notebook.conversation(event.chat)).latest)

    def _follow(self, problem: Problem, act: Act, number: int | None = None) -> Turn | Reply:
        if act is Act.NEW:
            return self._start(Act.ASK, problem.last_attempt)
        if problem.solution is None and act not in (Act.CHOOSE, Act.PLOT):
            if problem.wants in (Act.TEX, Act.PLOT) and act in (Act.HINT, Act.SOLUTION):
                wants = Act.HINT if act is Act.HINT else Act.ASK
                return self._turn(problem.but(wants=wants), wants)
            return Reply.saying(
                Status.ASKS, wording.ANSWER_ME_FIRST if problem.pause else wording.NO_PROBLEM
            )
        if act is Act.ANOTHER:
            return self._turn(_new_problem(Act.PRACTICE, ""), act, like=problem)
        return self._turn(problem, act, number=number)

    def _start(self, act: Act, text: str) -> Turn:
        return self._turn(_new_problem(act, text), act, text)

    def _turn(
        self,
        problem: Problem,
        act: Act,
        text: str = "",
        number: int | None = None,
        mark: Mark | None = None,
        like: Problem | None = None,
    ) -> Turn:
        request = Request(
            act=act,
            text=text,
            number=number,
            mark=mark,
            like=like,
            event=self._event,
            received=self._now,
        )
        return Turn(request=request, problem=problem)


def _new_problem(wants: Act, question: str) -> Problem:
    return Problem(id=secrets.token_hex(5), wants=wants, question=question)


def _notice(text: str) -> Reply:
    return Reply.saying(Status.DECLINED, text, notice=True, private=True)
