"""The output gate. It sees each reply exactly as the student will, and nothing goes around it."""

import logging
from dataclasses import dataclass

from core.engine.client import Engine
from core.maths.results import Answer
from core.messages import Line, Reply, Status
from core.safety.policy import Policy
from core.text import stock_lines

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Secret:
    """An answer that the student is not to see yet."""

    answer: Answer
    question: str
    typed: str  # what the student has just sent


class Gate:
    def __init__(self, policy: Policy, engine: Engine, *own_lines: str) -> None:
        """`own_lines` are the operator's, such as the help contacts, and arrive whole."""
        self._policy = policy
        self._engine = engine
        self._own_lines = own_lines

    async def admit(self, reply: Reply, secret: Secret | None = None) -> Reply:
        """Return the reply as it may be sent."""
        shown = [
            _text(line) for line in reply.lines if line.maths or line.say not in self._own_lines
        ]
        shown += [button.label for button in reply.buttons]
        shown += [reply.diagram.description] if reply.diagram else []
        if any(map(self._policy.blocks, shown)):
            log.warning("The gate blocked a reply")
            return Reply.saying(Status.DECLINED, stock_lines.BLOCKED)
        trusted = (*self._own_lines, *reply.sources)  # their links are ours or the operator's
        reply = reply.but(lines=tuple(self._trimmed(line, trusted) for line in reply.lines))
        return await self._keep_back(reply, secret) if secret else reply

    def _trimmed(self, line: Line, trusted: tuple[str, ...]) -> Line:
        return line if line.say in trusted else line.but(say=self._policy.trim(line.say))

    async def _keep_back(self, reply: Reply, secret: Secret) -> Reply:
        texts = tuple(map(_text, reply.lines))
        diagram = reply.diagram if reply.diagram and not reply.diagram.shows_answer else None
        drawn = (diagram.description, *(label.text for label in diagram.labels)) if diagram else ()
        leaks = await self._engine.leaks((*texts, *drawn), secret.answer, secret.question)
        if any(leaks[len(texts) :]):
            diagram = None
        lines = [
            line
            for line, leak in zip(reply.lines, leaks[: len(texts)], strict=True)
            if line.role != "answer" and (not leak or _restates(line, secret))
        ]
        if reply.plot or not lines:
            lines.append(stock_lines.KEPT_BACK)
        return reply.but(lines=tuple(lines), answer=None, plot=None, diagram=diagram)


def _text(line: Line) -> str:
    return f"{line.say}: {line.maths.text}" if line.maths else line.say


def _restates(line: Line, secret: Secret) -> bool:
    """Say whether a line is only the student's own words, or the engine's reading of them."""
    if line.maths:
        return line.role == "reading"
    return line.say in secret.typed or line.say == secret.question
