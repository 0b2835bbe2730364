"""A model for each role, with fallbacks, budgets and a bound on time."""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from langchain_core.messages import AIMessage

from core.providers.allowance import LONGEST_QUEUE_SECONDS, Allowance, SharedAllowance
from core.providers.chat import ChatServer, Prompt
from core.providers.tokens import estimate_tokens
from core.storage.records import Records, path
from core.values.trouble import ModelTrouble, Trouble

log = logging.getLogger(__name__)
T = TypeVar("T")

TRIES_PER_MODEL = 2
RETIRED_FOR_SECONDS = 600.0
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
    ) -> None:
        self.server = server
        self.roles = roles
        self.timeout = timeout
        self._mask = mask
        self._budget = tokens_per_minute
        self._allowances = {m: Allowance(tokens_per_minute) for ms in roles.values() for m in ms}
        self._retired_until: dict[str, float] = {}

    def share_budgets(self, records: Records) -> None:
        """Draw on the same budgets as every other process that has these records."""
        if self._budget:
            self._allowances = {
                model: SharedAllowance(self._budget, records, path("tokens", model))
                for model in self._allowances
            }

    async def call(
        self, role: Role, prompt: Prompt, read: Callable[[AIMessage], T], usage: list[Usage]
    ) -> T:
        """Get a reply that `read` accepts, or raise ModelTrouble. Note each request in `usage`."""
        prompt = self._masked(prompt)
        size = _size(prompt)
        tries: Counter[str] = Counter()
        trouble = Trouble.RETIRED
        while candidates := self._candidates(role, tries):
            model = self._soonest(candidates, size + prompt.max_tokens)
            try:
                return await self._try(model, prompt, size, read, usage)
            except ModelTrouble as error:
                trouble = error.trouble
                log.warning("A model call failed", extra={"model": model, "trouble": trouble})
                tries[model] += 1 if trouble in _WORTH_ANOTHER_TRY else TRIES_PER_MODEL
                if trouble is Trouble.BUSY:
                    self._allowances[model].close_for(error.retry_after or 1.0)
                if trouble is Trouble.RETIRED:
                    self._retired_until[model] = time.monotonic() + RETIRED_FOR_SECONDS
        raise ModelTrouble(trouble)

    def _candidates(self, role: Role, tries: Counter[str]) -> list[str]:
        now = time.monotonic()
        return [
            model
            for model in self.roles[role]
            if tries[model] < TRIES_PER_MODEL and self._retired_until.get(model, 0) <= now
        ]

    def _soonest(self, candidates: list[str], tokens: int) -> str:
        waits = {model: self._allowances[model].wait_for(tokens) for model in candidates}
        model = min(candidates, key=lambda model: waits[model])  # a tie keeps the operator's order
        if waits[model] > LONGEST_QUEUE_SECONDS:
            raise ModelTrouble(Trouble.BUSY)
        return model

    async def _try(
        self,
        model: str,
        prompt: Prompt,
        size: int,
        read: Callable[[AIMessage], T],
        usage: list[Usage],
    ) -> T:
        # Groq counts `max_tokens` up front.
        booking = await self._allowances[model].book(size + prompt.max_tokens)
        used = Usage(model, 0, 0)
        try:
            async with asyncio.timeout(self.timeout):  # an SDK's time-out restarts with each byte
                message = await self.server.chat(model, prompt)
            counted = message.usage_metadata
            used = (
                Usage(model, counted["input_tokens"], counted["output_tokens"])
                if counted
                else Usage(model, size, estimate_tokens(message.text))
            )
            if prompt.schema and message.response_metadata.get("finish_reason") == "length":
                raise ModelTrouble(Trouble.TOO_LONG)  # the same model would run out again
            return read(message)
        except TimeoutError:
            raise ModelTrouble(Trouble.SLOW) from None
        except ValueError:
            raise ModelTrouble(Trouble.GARBLED) from None
        finally:
            usage.append(used)
            await self._allowances[model].settle(booking, used.prompt_tokens + used.reply_tokens)

    def _masked(self, prompt: Prompt) -> Prompt:
        messages = [
            m.model_copy(update={"content": self._mask(m.text)}) if m.type == "human" else m
            for m in prompt.messages
        ]
        return replace(prompt, messages=messages)


def _size(prompt: Prompt) -> int:
    texts = [message.text for message in prompt.messages]
    return estimate_tokens("".join(texts) + json.dumps([prompt.schema, list(prompt.tools)]))
