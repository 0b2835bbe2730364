"""A model server whose replies are kept in a file, so that a slow run can be scored again."""

import hashlib
import json
from pathlib import Path

from langchain_core.messages import AIMessage

from core.providers.chat import ChatServer, Prompt
from core.values.trouble import ModelTrouble, Trouble


class Recording:
    """Gives the recorded reply to a prompt. Any other goes to the real server, if it is live."""

    def __init__(self, server: ChatServer, file: Path | None, live: bool) -> None:
        self._server, self._file, self._live = server, file, live
        self.list_models, self.close, self.limits = server.list_models, server.close, server.limits
        lines = file.read_text(encoding="utf-8").splitlines() if file and file.exists() else []
        self._kept = {entry["key"]: entry for entry in map(json.loads, lines)}
        self.replies: list[AIMessage] = []
        self.missing = 0

    async def chat(self, model: str, prompt: Prompt) -> AIMessage:
        asked = json.dumps([[message.text for message in prompt.messages], prompt.schema])
        key = hashlib.sha256(asked.encode()).hexdigest()[:24]
        if kept := self._kept.get(key):
            ended = {"finish_reason": kept["finish"]}
            reply = AIMessage(kept["text"], usage_metadata=kept["usage"], response_metadata=ended)
        elif self._live:
            reply = await self._server.chat(model, prompt)
            self._keep(key, reply)
        else:
            self.missing += 1
            raise ModelTrouble(Trouble.SLOW)
        self.replies.append(reply)
        return reply

    def _keep(self, key: str, reply: AIMessage) -> None:
        if self._file and not reply.tool_calls:
            finish = reply.response_metadata.get("finish_reason")
            entry = {
                "key": key,
                "text": reply.text,
                "usage": reply.usage_metadata,
                "finish": finish,
            }
            with self._file.open("a", encoding="utf-8") as file:
                file.write(json.dumps(entry) + "\n")
