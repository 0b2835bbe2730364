"""Any server that speaks OpenAI's chat API, such as Ollama, vLLM or Gemini."""

from typing import Any

import openai
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from core.providers.chat import Prompt
from core.providers.openai_wire import strict_json, troubles_of


class CompatibleServer:
    def __init__(self, key: SecretStr | None, base_url: str, timeout: float) -> None:
        self._chat = ChatOpenAI(
            model="set on each call",
            # With no key at all, the SDK would send OPENAI_API_KEY to this server.
            api_key=key or SecretStr("none"),
            base_url=base_url,
            http_async_client=openai.DefaultAsyncHttpxClient(),
            timeout=timeout,
            max_retries=0,
            temperature=0.2,
            disable_streaming=True,
            use_responses_api=False,
        )

    async def chat(self, model: str, prompt: Prompt) -> AIMessage:
        # In `extra_body`, these reach the server as they are; LangChain would rename `max_tokens`.
        body: dict[str, Any] = {"max_tokens": prompt.max_tokens}
        if prompt.schema:
            body["response_format"] = strict_json(prompt.schema)
        if prompt.tools:
            body["tools"] = list(prompt.tools)
        with troubles_of(openai):
            return await self._chat.ainvoke(list(prompt.messages), model=model, extra_body=body)

    async def list_models(self) -> list[str]:
        with troubles_of(openai):
            listed = await self._chat.root_async_client.models.list()
            return [model.id.removeprefix("models/") for model in listed.data]  # Gemini's prefix

    async def close(self) -> None:
        await self._chat.root_async_client.close()
