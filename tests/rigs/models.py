"""A model server on loopback, for the real Groq and OpenAI SDKs to talk to.

Script it by the kind of call: `models.script(draft=[draft(...), draft(...)])`. Each kind's last
reply repeats. A reply is a dict (sent as JSON), a string (sent as it is), a Calls or a Failure.
"""

import json
import math
import time
from dataclasses import dataclass, field

from aiohttp import web

from core.providers.tokens import estimate_tokens
from tests.rigs.server import StandInServer

KEY = "gsk_test"
MODELS = ["openai/gpt-oss-120b", "openai/gpt-oss-20b", "local", "llama3.2:latest", "gpt-5"]
KINDS = {
    "asked_x": "unknowns",
    "equations": "facts",
    "command": "restate",
    "verb": "dissect",
    "intent": "understand",
    "steps": "draft",
    "sound": "critic",
    "parts": "plan",
    "claim": "suspect",
    "safe": "safety",
    "question": "invent",
    "lines": "translate",
}

TRANSLATIONS = ("facts", "unknowns", "restate", "dissect")

WORD_PROBLEM = "Mira packs 48 pears on Monday and half as many on Tuesday. How many in all?"


def story(number):
    """WORD_PROBLEM about someone else, so that no result is shared."""
    name = "".join("bdfgklmnpr"[int(digit)] + "a" for digit in str(number))
    return WORD_PROBLEM.replace("Mira", name.title())


def understanding(**fields):
    return {
        "intent": "solve",
        "question": "",
        "skill": "fractions",
        "difficulty": "easy",
        "language": "English",
        "ask": "",
        "summary": "",
        "concepts": [],
    } | fields


def step(say, maths="", given=False):
    return {"say": say, "maths": maths, "given": given}


def draft(**fields):
    """A right solution of WORD_PROBLEM, unless changed."""
    return {
        "approach": "Find Tuesday's pears, then add the two days.",
        "steps": [step("Halve Monday's pears.", "48/2 = 24"), step("Add them.", "48 + 24 = 72")],
        "answer": "72",
        "unit": "pears",
        "options": [],
        "hints": ["How many did she pack on Tuesday?", "Halve, and then add."],
        "mistake": "Giving Tuesday's pears alone.",
    } | fields


def facts(*equations, find="total_pears", unit="pears", ok=True):
    """A right set-up of WORD_PROBLEM, unless changed."""
    usual = ["Tuesday_pears = 48/2", "total_pears = 48 + Tuesday_pears"]
    return {"equations": [*equations] or usual, "find": find.split(), "unit": unit, "ok": ok}


def unknowns(*equations, asked_x="pears in all", unknown_y="", find="x", **fields):
    """The same, in the second way."""
    return {"asked_x": asked_x, "unknown_y": unknown_y} | facts(
        *equations or ["x = 48 + 48/2"], find=find, **fields
    )


def critique(**fields):
    return {"error": "", "sound": True, "safe": True} | fields


@dataclass
class Calls:
    """A reply that calls a tool, once for each request."""

    requests: list
    tool: str = "calculate"


class CutOff(str):
    """A reply that stopped at `max_tokens`."""


@dataclass
class Failure:
    status: int = 500
    code: str | None = None
    headers: dict = field(default_factory=dict)
    hang: bool = False
    error: dict = field(default_factory=dict)  # more of its body


@dataclass
class Seen:
    kind: str
    body: dict

    @property
    def prompt_tokens(self):
        return _prompt_tokens(self.body)

    @property
    def text(self):
        return "\n".join(message.get("content") or "" for message in self.body["messages"])


class ModelServer(StandInServer):
    def __init__(self):
        self.seen = []
        self.declined = []  # translations that nobody scripted, which are answered "not for this"
        self.tokens_per_minute = None  # for each model, held to as Groq does
        self.window = 60
        self.spent = []  # (when, model, tokens)
        self._replies = {
            "understand": [understanding()],
            "draft": [draft()],
            "critic": [critique()],
            "plan": [{"parts": ["How many on Tuesday?", "How many in all?"]}],
            "part": ["That part is done."],
            "safety": [{"safe": True}],
            "suspect": [{"line": 0, "claim": ""}],
            "invent": [{"question": WORD_PROBLEM}],
        }

    def script(self, **replies):
        self._replies |= {k: list(v) if isinstance(v, list) else [v] for k, v in replies.items()}

    @property
    def settings(self):
        return {"groq_api_key": KEY, "groq_base_url": self.url, "llm_tokens_per_minute": 10**7}

    @property
    def kinds(self):
        return [seen.kind for seen in self.seen]

    def of(self, kind):
        return [seen for seen in self.seen if seen.kind == kind]

    def routes(self):
        return [
            route
            for prefix in ("/openai/v1", "/v1")
            for route in (
                web.post(f"{prefix}/chat/completions", self._complete),
                web.get(f"{prefix}/models", self._list),
            )
        ]

    async def _list(self, request):
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return _error(Failure(401, "invalid_api_key"))
        data = [{"id": m, "object": "model", "created": 0, "owned_by": "test"} for m in MODELS]
        return web.json_response({"object": "list", "data": data})

    async def _complete(self, request):
        body = await request.json()
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
        kind = _kind(schema)
        is_declined = kind in TRANSLATIONS and kind not in self._replies
        (self.declined if is_declined else self.seen).append(Seen(kind, body))
        if "/openai/" in request.path and request.headers["Authorization"] != f"Bearer {KEY}":
            return _error(Failure(401, "invalid_api_key"))
        if not {body["model"], f"{body['model']}:latest"} & {*MODELS}:
            return _error(Failure(404, "model_not_found"))
        if failure := _unsupported(body) or self._over_the_limit(body):
            return _error(failure)
        if schema and (body.get("tools") or body.get("stream") or not _is_strict(schema)):
            return _error(Failure(400, "not_allowed_in_strict_mode"))
        queue = self._replies.get(kind) or [_blank(schema) | ({"ok": False} if is_declined else {})]
        reply = queue.pop(0) if len(queue) > 1 else queue[0]
        if isinstance(reply, Failure):
            if reply.hang:
                await self.released.wait()
            return _error(reply)
        completion = _completion(body, reply)
        self.spent.append((time.monotonic(), body["model"], completion["usage"]["total_tokens"]))
        limit = self.tokens_per_minute
        headers = {"x-ratelimit-limit-tokens": str(limit)} if limit else {}
        return web.json_response(completion, headers=headers)

    def _over_the_limit(self, body):
        if self.tokens_per_minute is None:
            return None
        now, asked = time.monotonic(), _prompt_tokens(body) + body["max_tokens"]
        if asked > self.tokens_per_minute:
            return Failure(413)
        recent = [
            (at, n) for at, m, n in self.spent if m == body["model"] and at > now - self.window
        ]
        if sum(n for _, n in recent) + asked <= self.tokens_per_minute:
            return None
        wait = math.ceil(recent[0][0] + self.window - now)
        return Failure(429, "rate_limit_exceeded", {"retry-after": str(wait)})


def _unsupported(body):
    """Refuse what OpenAI's reasoning models do, and an effort for a model that cannot think."""
    refused = {
        "max_tokens": "max_tokens" in body,
        "temperature": body.get("temperature", 1) != 1,
        "reasoning_effort": "tools" in body and body.get("reasoning_effort") != "none",
    }
    for name in (name for name in refused if refused[name] and body["model"] == "gpt-5"):
        error = {"param": name, "message": f"'{name}' is not supported with this model."}
        return Failure(400, "unsupported_parameter", error=error)
    if body["model"].startswith("llama") and "reasoning_effort" in body:
        return Failure(400, error={"message": "This model does not support thinking."})
    return None


def _prompt_tokens(body):
    forms = [
        body.get("response_format", {}).get("json_schema", {}).get("schema"),
        body.get("tools"),
    ]
    said = "".join(message.get("content") or "" for message in body["messages"])
    return estimate_tokens(said + json.dumps(forms, separators=(",", ":")))


def _kind(schema):
    if schema is None:
        return "part"
    return next((kind for key, kind in KINDS.items() if key in schema["properties"]), "other")


def _blank(schema):
    """Fill in a schema that nobody has scripted, such as the one that `doctor` probes with."""
    if schema["type"] == "object":
        return {name: _blank(part) for name, part in schema["properties"].items()}
    blanks = {"array": [], "boolean": True, "string": ""}
    return schema.get("enum", [blanks.get(schema["type"], 0)])[0]


def _is_strict(schema):
    if schema["type"] == "array":
        return _is_strict(schema["items"])
    if schema["type"] != "object":
        return True
    closed = schema.get("additionalProperties") is False
    fields = schema["properties"]
    return (
        closed and set(schema["required"]) == set(fields) and all(map(_is_strict, fields.values()))
    )


def _error(failure):
    error = {
        "message": "The server says no.",
        "type": "error",
        "code": failure.code,
    } | failure.error
    return web.json_response({"error": error}, status=failure.status, headers=failure.headers)


def _completion(body, reply):
    message = {"role": "assistant", "content": reply if isinstance(reply, str) else None}
    if isinstance(reply, dict):
        message["content"] = json.dumps(reply)
    if isinstance(reply, Calls):
        message["tool_calls"] = [
            {
                "id": f"call_{number}",
                "type": "function",
                "function": {"name": reply.tool, "arguments": json.dumps({"request": text})},
            }
            for number, text in enumerate(reply.requests)
        ]
    finish = "length" if isinstance(reply, CutOff) else "stop"
    read, written = _prompt_tokens(body), estimate_tokens(message["content"] or "")
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
        },
    }
