"""Groq's hosted models."""

from typing import Any

import groq
import httpx
from langchain_core.messages import AIMessage
from langchain_groq import ChatGroq
from pydantic import SecretStr

from core.providers.chat import Prompt
from core.providers.openai_wire import noting_limits, strict_json, troubles_of

REASONING_MODELS = ("openai/gpt-oss", "qwen/")  # other models reject `reasoning_effort`


def _less_patterns(schema: Any) -> Any:
    """Groq is not known to take `pattern` in strict mode, and its models do not need one."""
    if not isinstance(schema, dict):
        return schema
    return {key: _less_patterns(part) for key, part in schema.items() if key != "pattern"}


class GroqServer:
    def __init__(self, key: SecretStr, base_url: str, timeout: float) -> None:
        self.limits: dict[str, int] = {}
        self._http = httpx.AsyncClient(event_hooks=noting_limits(self.limits))
        shared: dict[str, Any] = {"base_url": base_url, "timeout": timeout, "max_retries": 0}
        self._client = groq.AsyncGroq(
            api_key=key.get_secret_value(), http_client=self._http, **shared
        )
        self._chat = ChatGroq(
            model="set on each call",
            api_key=key,
            http_async_client=self._http,
            temperature=0.2,
            disable_streaming=True,
            **shared,
        )

    async def chat(self, model: str, prompt: Prompt) -> AIMessage:
        options: dict[str, Any] = {"model": model, "max_tokens": prompt.max_tokens}
        if model.startswith(REASONING_MODELS):
            options["reasoning_effort"] = prompt.effort
        if prompt.schema:
            options["response_format"] = strict_json(_less_patterns(prompt.schema))
        if prompt.tools:
            options["tools"] = list(prompt.tools)
        with troubles_of(groq):
            return await self._chat.ainvoke(list(prompt.messages), **options)

    async def list_models(self) -> list[str]:
        with troubles_of(groq):
            return [model.id for model in (await self._client.models.list()).data]

    async def close(self) -> None:
        await self._http.aclose()
