"""Whisper itself, got as a first run with no key gets it, on espeak-ng's speech."""

import asyncio
import os
import shutil

import pytest

pytest.importorskip("faster_whisper", reason="the voice extra is not installed")

from bot.settings import Settings
from bot.wiring.voice import build_listener
from core.maths.engine import solve
from core.maths.results import Question
from core.media.transcript import MediaError
from core.messages import Attachment, Chat, Event, Person
from core.providers.local_speech import LocalSpeech
from core.providers.whisper_conversion import download_and_convert
from core.values.trouble import ModelTrouble
from tests.rigs.voice import SpeechServer, spoken, tone

pytestmark = pytest.mark.slow


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def models(request):
    """A folder with the default model in it, which is kept from one run to the next."""
    if not shutil.which("espeak-ng"):
        missing("needs espeak-ng")
    folder = request.config.cache.mkdir("speech")
    try:
        asyncio.run(LocalSpeech("base", "en", folder).load())
    except ModelTrouble:
        missing("Whisper cannot be downloaded")
    return folder


@pytest.fixture
def data(models, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "models").symlink_to(models)
    return tmp_path / "data"


@pytest.fixture(scope="module")
def converted(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("converted") / "tiny"
    download_and_convert("openai/whisper-tiny", folder)
    return folder


async def listen(recording, **settings):
    listener = build_listener(Settings(_env_file=None, **settings))
    try:
        return await listener.listen(recording, "voice.oga")
    finally:
        await listener.close()


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Solve x squared minus five x plus six equals zero.", "x = 2 or x = 3"),
        ("Differentiate x cubed plus four x.", "3x² + 4"),
    ],
)
async def test_real_speech_is_solved_on_this_machine_when_groq_is_busy(data, words, answer):
    async with SpeechServer(reply=429) as groq:
        settings = groq.settings | {"whisper_model": "base", "mathtutor_data_dir": data}
        transcript = await listen(spoken(words), **settings)
    assert transcript.reader == LocalSpeech.name
    assert solve(Question(transcript.text)).answer.maths.text == answer


async def test_a_tutor_with_no_settings_hears_a_voice_note(data, start_tutor):
    note = Attachment(name="voice.oga", data=spoken("What is twenty five times four?"))
    event = Event(
        id="1", person=Person(platform="test", id="1"), chat=Chat(id="1"), attachments=(note,)
    )
    async with start_tutor() as tutor:
        reply = await tutor.handle(event)
    assert reply.reading == solve(Question("25 × 4")).reading.srepr


async def test_the_real_model_finds_no_words_in_a_tone(data):
    with pytest.raises(MediaError, match="say it again"):
        await listen(tone(2), mathtutor_data_dir=data)


async def test_converted_weights_hear_and_the_originals_are_not_kept(converted, tmp_path):
    assert list(converted.parent.iterdir()) == [converted]
    settings = {"whisper_model": str(converted), "mathtutor_data_dir": tmp_path}
    assert "25" in (await listen(spoken("What is twenty five times four?"), **settings)).text
