import io

import pytest
from PIL import Image
from pydantic import SecretStr

from core.media.photos.reader import Sighting
from core.providers.google_vision import GoogleVision
from core.providers.groq_vision import GroqVision
from core.values.errors import SetupError
from core.values.trouble import ModelTrouble, Trouble
from tests.rigs.models import KEY, Failure
from tests.rigs.vision import MODEL, VisionServer, completion, transcription

PICTURE = Image.new("RGB", (64, 48), "white")


@pytest.fixture
async def server():
    async with VisionServer() as started:
        yield started


def groq(server, timeout=30):
    return GroqVision(SecretStr(KEY), server.url, MODEL, timeout)


def google(server, timeout=30):
    key = server.google_settings["google_credentials_json"]
    return GoogleVision(key.encode(), server.url, timeout)


async def read(reader):
    try:
        return await reader.read(PICTURE)
    finally:
        await reader.close()


async def test_groq_is_told_to_copy_and_keeps_to_the_free_tier(server):
    server.groq = transcription("2x = 10\n\n x = 4", diagram="A triangle.", legible=False)
    assert await read(groq(server)) == Sighting("2x = 10\nx = 4", False, "A triangle.")
    [body] = server.bodies
    assert "Never repair" in body["messages"][0]["content"][0]["text"]
    assert body["max_tokens"] <= 1000
    assert body["reasoning_effort"] == "none"


async def test_google_is_sent_a_jpeg_and_gives_its_lines(server):
    server.google = "2x = 10\nx = 4"
    assert await read(google(server)) == Sighting("2x = 10\nx = 4")
    assert Image.open(io.BytesIO(server.pictures[0])).format == "JPEG"


async def test_google_may_find_no_text(server):
    server.google = ""
    assert (await read(google(server))).text == ""


@pytest.mark.parametrize(
    ("service", "reply", "trouble"),
    [
        (groq, Failure(401, "invalid_api_key"), Trouble.REJECTED),
        (groq, Failure(404, "model_not_found"), Trouble.RETIRED),
        (groq, Failure(413), Trouble.TOO_LONG),
        (groq, Failure(429, headers={"retry-after": "7"}), Trouble.BUSY),
        (groq, Failure(400, "json_validate_failed"), Trouble.GARBLED),
        (groq, Failure(503), Trouble.DOWN),
        (groq, Failure(hang=True), Trouble.SLOW),
        (groq, transcription("1. 2x", finish="length"), Trouble.TOO_LONG),
        (groq, completion("The answer is 4."), Trouble.GARBLED),
        (groq, completion(None), Trouble.GARBLED),
        (groq, b"<html>Sign in</html>", Trouble.GARBLED),
        (google, Failure(401), Trouble.REJECTED),
        (google, Failure(403), Trouble.REJECTED),
        (google, Failure(429), Trouble.BUSY),
        (google, Failure(503), Trouble.DOWN),
        (google, Failure(hang=True), Trouble.SLOW),
        (google, {"responses": [{"error": {"code": 3, "message": "Bad image"}}]}, Trouble.DOWN),
        (google, {}, Trouble.GARBLED),
        (google, b"<html>Sign in</html>", Trouble.GARBLED),
    ],
)
async def test_error_replies(server, service, reply, trouble):
    server.groq = server.google = reply
    with pytest.raises(ModelTrouble) as raised:
        await read(service(server, timeout=0.2 if trouble is Trouble.SLOW else 30))
    assert raised.value.trouble is trouble


@pytest.mark.parametrize("key", [b"", b"AIzaNotAnAccount", b"[]", b"{}", b'{"private_key": "x"}'])
async def test_google_builds_no_client_without_a_service_account(server, key):
    with pytest.raises(SetupError, match="service account"):
        GoogleVision(key, server.url, 5)
