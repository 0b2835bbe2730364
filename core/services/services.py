"""What a node works with."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from pydantic import BaseModel

from core.engine.client import Engine
from core.knowledge.library import Library
from core.knowledge.research import Research
from core.media.intake import Intake
from core.messages import Person
from core.outbox.letters import Outbox
from core.providers.chat import Effort, Prompt
from core.providers.models import Models, Role, Usage
from core.records.student import StudentRecords, namespace_of
from core.safety.care import Care
from core.safety.gate import Gate
from core.safety.policy import Policy
from core.services.operator import OperatorRules
from core.services.schemas import strict_schema
from core.storage.records import Records
from core.storage.store import Store
from core.values.commands import Command
from core.values.trouble import ModelTrouble, Trouble

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)

TIMEOUTS_PER_TURN = 8  # a turn starts no model call once it has lasted this many time-outs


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

    # One run of one node notes here what it used.
    started: float | None = None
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

        def read(message: AIMessage) -> Shape:
            text = message.text.rpartition("</think>")[2]  # some servers wrap the JSON
            return shape.model_validate_json(text[text.index("{") : text.rindex("}") + 1])

        messages = [SystemMessage(system), HumanMessage(user)]
        prompt = Prompt(messages, max_tokens, strict_schema(shape), effort=effort)
        return await self.call(role, prompt, read)

    async def call(self, role: Role, prompt: Prompt, read: Callable[[AIMessage], T]) -> T:
        """Make one call of any kind, or raise ModelTrouble."""
        if self.models is None:
            raise ModelTrouble(Trouble.DOWN)
        if self.started and self.clock() - self.started > TIMEOUTS_PER_TURN * self.models.timeout:
            raise ModelTrouble(Trouble.SLOW)
        return await self.models.call(role, prompt, read, self.usage)
