"""What a node works with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self, TypeVar

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from pydantic import BaseModel

from core.engine.client import Engine
from core.knowledge.lessons.finding import LessonSearch
from core.knowledge.library import Library
from core.knowledge.research import Research
from core.media.intake import Intake
from core.messages import Person
from core.outbox.letters import Outbox
from core.providers.chat import Effort, Prompt
from core.providers.models import Call, Models, Role, Usage
from core.records.student import StudentRecords, namespace_of
from core.safety.care import Care
from core.safety.classifier import Classifier
from core.safety.gate import Gate
from core.safety.policy import Policy
from core.services.operator import OperatorRules
from core.services.schemas import strict_schema
from core.services.sharing import Sharing
from core.storage.records import Records
from core.storage.store import Store
from core.text import waiting
from core.values.commands import Command
from core.values.trouble import ModelTrouble, Trouble

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)

TIMEOUTS_PER_TURN = (
    8  # a turn starts no model call once it has lasted this many time-outs, queuing apart
)


@dataclass(frozen=True)
class Services:
    store: Store
    engine: Engine
    intake: Intake
    policy: Policy
    care: Care
    gate: Gate
    help_contacts: str
    clock: Callable[[], float]
    models: Models | None
    retries: int  # how often a draft that fails its check goes back
    library: Library
    research: Research
    outbox: Outbox
    operator: OperatorRules
    commands: tuple[Command, ...]  # for /help to list
    intents: Classifier | None = None  # of messages with no maths in them
    lessons: LessonSearch = field(default_factory=LessonSearch)
    sharing: Sharing = field(default_factory=Sharing)

    # One run of one node notes here what it used.
    started: float | None = None
    show: Callable[[str], None] = lambda progress: None
    usage: list[Usage] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)

    def for_node(self, turn_started: float | None, may_use_models: bool = True) -> Self:
        """Copy the services, with nothing used yet."""
        models = self.models if may_use_models else None
        return replace(self, models=models, started=turn_started, usage=[], tools=[], sources=[])

    def records_of(self, person: Person) -> StudentRecords:
        return StudentRecords(
            self.store, namespace_of(person), self.clock, self.operator.retention_days
        )

    def records_in(self, namespace: str) -> Records:
        return Records(self.store, namespace, self.clock)

    async def ask(
        self,
        role: Role,
        shape: type[Shape],
        system: str,
        user: str,
        max_tokens: int = 800,
        effort: Effort = "low",
    ) -> Shape:
        """Make one structured call, or raise ModelTrouble."""
        messages = [SystemMessage(system), HumanMessage(user)]
        prompt = Prompt(messages, max_tokens, strict_schema(shape), effort=effort)
        return await self.call(role, prompt, partial(read_json, shape))

    async def call(self, role: Role, prompt: Prompt, read: Callable[[AIMessage], T]) -> T:
        """Make one call of any kind, or raise ModelTrouble."""
        (reply,) = await self.together([Call(role, prompt, read)])
        if isinstance(reply, ModelTrouble):
            raise reply
        return reply

    async def together(self, calls: Sequence[Call[T]]) -> Sequence[T | ModelTrouble]:
        """Make some calls at the same time. All are admitted, or all wait."""
        if self.models is None:
            return [ModelTrouble(Trouble.DOWN)] * len(calls)
        turn = self.models.turn(self.started)
        worked = self.clock() - self.started - turn.waited if self.started else 0
        if worked > TIMEOUTS_PER_TURN * self.models.timeout:
            return [ModelTrouble(Trouble.SLOW)] * len(calls)
        turn.tell = lambda seconds: self.show(waiting.in_the_queue(seconds))
        return await self.models.together(calls, self.usage, turn)


def read_json(shape: type[Shape], message: AIMessage) -> Shape:
    text = message.text.rpartition("</think>")[2]  # some servers wrap the JSON
    return shape.model_validate_json(text[text.index("{") : text.rindex("}") + 1])
