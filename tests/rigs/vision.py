"""Groq's vision model and Google Cloud Vision on loopback, for the real SDKs to talk to.

Set `groq` or `google` to the text that it reads, a Failure, or a whole body to send as it is.
"""

import base64
import json
from functools import cache

from aiohttp import web
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.rigs.models import KEY, Failure
from tests.rigs.server import StandInServer

MODEL = "qwen/qwen3.8-27b"


def transcription(text, *, diagram="", measures="", legible=True, finish="stop"):
    """Make Groq's whole reply."""
    page = {
        "lines": text.splitlines(),
        "measures": measures,
        "diagram": diagram,
        "legible": legible,
    }
    return completion(json.dumps(page), finish)


def completion(content, finish="stop"):
    message = {"role": "assistant", "content": content}
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish}]}


@cache
def _private_key():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()


class VisionServer(StandInServer):
    most_bytes = 10**7

    def __init__(self):
        self.groq = self.google = "12+34"
        self.asked = []  # "groq" or "google", in order
        self.bodies = []
        self.pictures = []

    @property
    def groq_settings(self):
        return {"groq_api_key": KEY, "groq_base_url": self.url}

    @property
    def google_settings(self):
        account = {
            "type": "service_account",
            "client_email": "tutor@school.invalid",
            "private_key": _private_key(),
            "token_uri": f"{self.url}/token",
        }
        return {"google_credentials_json": json.dumps(account), "google_vision_base_url": self.url}

    def routes(self):
        return [
            web.post("/openai/v1/chat/completions", self._complete),
            web.post("/v1/images:annotate", self._annotate),
            web.post("/token", self._token),
        ]

    async def _token(self, _):
        return web.json_response({"access_token": "token", "expires_in": 3600})

    async def _complete(self, request):
        body = await request.json()
        url = body["messages"][0]["content"][1]["image_url"]["url"]
        self._note("groq", body, url.removeprefix("data:image/jpeg;base64,"))
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return await self._send(Failure(401, "invalid_api_key"))
        if body["model"] != MODEL:
            return await self._send(Failure(404, "model_not_found"))
        reply = self.groq
        return await self._send(transcription(reply) if isinstance(reply, str) else reply)

    async def _annotate(self, request):
        body = await request.json()
        self._note("google", body, body["requests"][0]["image"]["content"])
        if not request.headers.get("Authorization", "").startswith("Bearer "):
            return await self._send(Failure(401))
        reply = self.google
        if isinstance(reply, str):
            reply = {"responses": [{"fullTextAnnotation": {"text": reply + "\n"}} if reply else {}]}
        return await self._send(reply)

    def _note(self, service, body, picture):
        self.asked.append(service)
        self.bodies.append(body)
        self.pictures.append(base64.b64decode(picture))

    async def _send(self, reply):
        if isinstance(reply, bytes):
            return web.Response(body=reply, content_type="text/html")
        if not isinstance(reply, Failure):
            return web.json_response(reply)
        if reply.hang:
            await self.released.wait()
        error = {"message": "The server says no.", "code": reply.code or reply.status}
        return web.json_response({"error": error}, status=reply.status, headers=reply.headers)
