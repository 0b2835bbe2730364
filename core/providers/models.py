"""A model for each role, with fallbacks, budgets and a bound on time."""

import asyncio
import json
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, TypeVar

from langchain_core.messages import AIMessage

from core.providers.admission import LONGEST_QUEUE_SECONDS, Admission, Need, Seat, Turn
from core.providers.allowance import Allowance, SharedAllowance
from core.providers.chat import ChatServer, Prompt
from core.providers.tokens import estimate_tokens
from core.storage.records import Records, path
from core.values.trouble import ModelTrouble, Trouble

log = logging.getLogger(__name__)
T = TypeVar("T")

TRIES_PER_MODEL = 2
TOLD_TO_WAIT = 0.25  # of a try: a server that names a wait means it
RETIRED_FOR_SECONDS = 600.0
TURNS_KEPT = 1000
_WORTH_ANOTHER_TRY = {Trouble.BUSY, Trouble.DOWN, Trouble.GARBLED}


class Role(StrEnum):
    UNDERSTAND = "understand"
    SOLVE = "solve"
    CRITIC = "critic"


@dataclass(frozen=True)
class Usage:
    """One request to a model, whether or not it succeeded."""

    model: str
    prompt_tokens: int
    reply_tokens: int


@dataclass(frozen=True)
class Call(Generic[T]):
    role: Role
    prompt: Prompt
    read: Callable[[AIMessage], T]  # raises ValueError for a reply that will not do


class Models:
    """The one way out to a language model. It masks personal data in all that it sends."""

    def __init__(
        self,
        server: ChatServer,
        roles: Mapping[Role, Sequence[str]],
        *,
        mask: Callable[[str], str],
        timeout: float,
        tokens_per_minute: int | None,
        assumed_limit: int | None = None,
        extra_tokens: int = 0,
    ) -> None:
        """The operator's budget is a ceiling. `assumed_limit` holds until the server names one."""
        self.server = server
        self.roles = roles
        self.timeout = timeout
        self.extra_tokens = extra_tokens
        self._mask = mask
        self._ceiling = tokens_per_minute
        self._budget = tokens_per_minute or assumed_limit
        self.admission = Admission(
            {m: Allowance(self._budget) for ms in roles.values() for m in ms}
        )
        self._retired_until: dict[str, float] = {}
        self._turns: dict[float, Turn] = {}

    def share_budgets(self, records: Records) -> None:
        """Draw on the same budgets as every other process that has these records."""
        if self._budget:
            self.admission.allowances = {
                model: SharedAllowance(self._budget, records, path("tokens", model))
                for model in self.admission.allowances
            }

    def turn(self, started: float | None) -> Turn:
        """Give the standing of the turn that started at this time."""
        if started is None:
            return Turn()
        if len(self._turns) > TURNS_KEPT:
            del self._turns[next(iter(self._turns))]
        return self._turns.setdefault(started, Turn())

    async def together(
        self, calls: Sequence[Call[T]], usage: list[Usage], turn: Turn
    ) -> list[T | ModelTrouble]:
        """Admit all the calls at once, each to a model of its own if it can be, and run them."""
        calls = [replace(call, prompt=self._prepared(call.prompt)) for call in calls]
        needs: list[Need] = []
        try:
            for call in calls:
                taken = {need.models[0] for need in needs}
                models = sorted(self._candidates(call.role, {}), key=taken.__contains__)
                needs.append(_need(models, call.prompt))
            seats = await self.admission.admit(needs, turn)
        except ModelTrouble as error:
            return [error] * len(calls)
        runs = (self._run(*pair, usage, turn) for pair in zip(calls, seats, strict=True))
        return await asyncio.gather(*runs)

    async def _run(
        self, call: Call[T], seat: Seat, usage: list[Usage], turn: Turn
    ) -> T | ModelTrouble:
        tries: dict[str, float] = defaultdict(float)
        while True:
            try:
                return await self._try(call, seat, usage)
            except ModelTrouble as error:
                trouble = error
            self._note(seat.model, trouble)
            if trouble.trouble is Trouble.TOO_LONG and call.prompt.effort != "low":
                call = replace(call, prompt=replace(call.prompt, effort="low"))
            elif trouble.trouble is Trouble.BUSY and trouble.retry_after:
                tries[seat.model] += TOLD_TO_WAIT
            else:
                tries[seat.model] += 1 if trouble.trouble in _WORTH_ANOTHER_TRY else TRIES_PER_MODEL
            if not (models := self._candidates(call.role, tries)):
                return trouble
            try:
                (seat,) = await self.admission.admit([_need(models, call.prompt)], turn)
            except ModelTrouble as error:
                return error

    def _note(self, model: str, error: ModelTrouble) -> None:
        facts = {"model": model, "trouble": error.trouble}
        log.warning("A model call failed %s", error.detail, extra=facts)
        if error.trouble is Trouble.BUSY:
            self.admission.allowances[model].close_for(error.retry_after or 1.0)
            if (minutes := (error.retry_after or 0) / 60) > LONGEST_QUEUE_SECONDS / 60:
                log.error("A model's quota is spent for %.0f minutes", minutes, extra=facts)
        if error.trouble is Trouble.RETIRED:
            self._retired_until[model] = time.monotonic() + RETIRED_FOR_SECONDS

    def _candidates(self, role: Role, tries: Mapping[str, float]) -> list[str]:
        now = time.monotonic()
        return [
            model
            for model in self.roles[role]
            if tries.get(model, 0) < TRIES_PER_MODEL and self._retired_until.get(model, 0) <= now
        ]

    async def _try(self, call: Call[T], seat: Seat, usage: list[Usage]) -> T:
        model, prompt = seat.model, call.prompt
        used = Usage(model, 0, 0)
        try:
            async with asyncio.timeout(self.timeout):  # an SDK's time-out restarts with each byte
                message = await self.server.chat(model, prompt)
            counted = message.usage_metadata
            used = (
                Usage(model, counted["input_tokens"], counted["output_tokens"])
                if counted
                else Usage(model, size_of(prompt), estimate_tokens(message.text))
            )
            if prompt.schema and message.response_metadata.get("finish_reason") == "length":
                raise ModelTrouble(Trouble.TOO_LONG)  # the same model would run out again
            return call.read(message)
        except ModelTrouble as error:
            if error.ran:
                used = Usage(model, size_of(prompt), prompt.max_tokens)
            raise
        except TimeoutError:
            raise ModelTrouble(Trouble.SLOW) from None
        except ValueError:
            raise ModelTrouble(Trouble.GARBLED) from None
        finally:
            usage.append(used)
            if limit := self.server.limits.get(model):
                self.admission.allowances[model].limit = min(limit, self._ceiling or limit)
            await self.admission.settle(seat, used.prompt_tokens + used.reply_tokens)

    def _prepared(self, prompt: Prompt) -> Prompt:
        messages = [
            m.model_copy(update={"content": self._mask(m.text)}) if m.type == "human" else m
            for m in prompt.messages
        ]
        return replace(prompt, messages=messages, max_tokens=prompt.max_tokens + self.extra_tokens)


def size_of(prompt: Prompt) -> int:
    texts = [message.text for message in prompt.messages]
    forms = json.dumps([prompt.schema, list(prompt.tools)], separators=(",", ":"))
    return estimate_tokens("".join(texts) + forms)


def _need(models: Sequence[str], prompt: Prompt) -> Need:
    """Groq counts `max_tokens` up front, though a reply seldom takes a quarter of it."""
    if not models:
        raise ModelTrouble(Trouble.RETIRED)
    size = size_of(prompt)
    return Need(models, size + prompt.max_tokens, size + prompt.max_tokens // 4)
