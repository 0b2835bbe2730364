"""Any server that speaks OpenAI's chat API, such as Ollama, llama.cpp or vLLM."""

from typing import Any
from urllib.parse import urlsplit

import openai
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from core.providers.chat import Prompt
from core.providers.openai_wire import noting_limits, strict_json, troubles_of
from core.values.trouble import ModelTrouble, Trouble

_ADAPTABLE = ("max_tokens", "temperature", "reasoning_effort")


class CompatibleServer:
    def __init__(
        self, key: SecretStr | None, base_url: str, timeout: float, effort: str | None = None
    ) -> None:
        self.limits: dict[str, int] = {}
        self._effort = effort
        self._refused: dict[str, set[str]] = {}
        self._refused_by_all = ("max_tokens",) * (urlsplit(base_url).hostname == "api.openai.com")
        self._chat = ChatOpenAI(
            model="set on each call",
            # With no key at all, the SDK would send OPENAI_API_KEY to this server.
            api_key=key or SecretStr("none"),
            base_url=base_url,
            http_async_client=openai.DefaultAsyncHttpxClient(
                event_hooks=noting_limits(self.limits)
            ),
            timeout=timeout,
            max_retries=0,
            disable_streaming=True,
            use_responses_api=False,
        )

    async def chat(self, model: str, prompt: Prompt) -> AIMessage:
        """Where the server refuses a parameter by name, do without it from then on."""
        refused = self._refused.setdefault(model, set(self._refused_by_all))
        while True:
            body = self._body(prompt, refused)
            try:
                with troubles_of(openai):
                    messages = list(prompt.messages)
                    return await self._chat.ainvoke(messages, model=model, extra_body=body)
            except ModelTrouble as error:
                said = f"{error.detail} {error.reason}"
                named = {name for name in _ADAPTABLE if name in said}
                refused |= named if error.trouble is Trouble.REFUSED else set()
                if error.trouble is not Trouble.REFUSED or body == self._body(prompt, refused):
                    raise

    def _body(self, prompt: Prompt, refused: set[str]) -> dict[str, Any]:
        # In `extra_body`, these reach the server as they are; LangChain would rename `max_tokens`.
        cap = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        body: dict[str, Any] = {cap: prompt.max_tokens}
        if "temperature" not in refused:
            body["temperature"] = 0.2
        if self._effort:  # only if it is set: Ollama refuses it for a model that cannot think
            body["reasoning_effort"] = self._effort
        if prompt.schema:
            body["response_format"] = strict_json(prompt.schema)
        if prompt.tools:
            body["tools"] = list(prompt.tools)
            if "reasoning_effort" in refused:  # OpenAI's newest take tools only with it off
                body["reasoning_effort"] = "none"
        return body

    async def list_models(self) -> list[str]:
        with troubles_of(openai):
            return [model.id for model in (await self._chat.root_async_client.models.list()).data]

    async def close(self) -> None:
        await self._chat.root_async_client.close()
