"""What the tutor needs of a language-model server."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from langchain_core.messages import AIMessage, BaseMessage

Effort = Literal["low", "medium"]


@dataclass(frozen=True)
class Prompt:
    """One request. It has a schema or tools, never both: Groq's strict JSON excludes tools."""

    messages: Sequence[BaseMessage]
    max_tokens: int
    schema: dict[str, Any] | None = None
    tools: Sequence[dict[str, Any]] = ()
    effort: Effort = "low"


class ChatServer(Protocol):
    """Both methods raise ModelTrouble, and never retry."""

    limits: dict[str, int]  # each model's tokens a minute, once the server has named them

    async def chat(self, model: str, prompt: Prompt) -> AIMessage: ...

    async def list_models(self) -> list[str]: ...

    async def close(self) -> None: ...
