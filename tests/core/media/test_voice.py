import io
import wave
from contextlib import asynccontextmanager

import pytest

pytest.importorskip("av", reason="the voice extra is not installed")

from bot.settings import Settings
from bot.wiring.voice import build_listener, examine_voice
from core.media.transcript import MediaError, Transcript
from core.media.voice import MOST_BYTES, Listener, audio, is_audio
from core.media.voice.listener import PROMPT
from core.providers.groq_speech import GroqSpeech
from core.providers.local_speech import GETTING_READY, SECONDS_BETWEEN_LOADS, LocalSpeech
from tests.rigs.voice import CODECS, MODEL, SpeechServer, heard, tone

NOTE = tone()


@asynccontextmanager
async def closed_after(listener):
    try:
        yield listener
    finally:
        await listener.close()


@pytest.fixture
async def groq():
    async with SpeechServer() as server:
        yield server


@pytest.fixture
def configured(groq, tmp_path):
    def configure(**changes):
        return Settings(_env_file=None, mathtutor_data_dir=tmp_path, **groq.settings | changes)

    return configure


@pytest.fixture
def listen(configured):
    async def listen(data=NOTE, **changes):
        async with closed_after(build_listener(configured(**changes))) as listener:
            return await listener.listen(data, "voice.oga")

    return listen


async def test_a_clear_voice_note_is_sure(listen, groq):
    assert await listen() == Transcript("Solve 2x + 3 = 11", f"Groq's {MODEL}", sure=True)
    [sent] = groq.seen
    assert (sent["language"], sent["prompt"]) == ("en", PROMPT)
    assert sent["response_format"] == "verbose_json"


async def test_another_language_gets_no_english_prompt(listen, groq):
    await listen(whisper_language="auto")
    assert "language" not in groq.seen[0]
    assert not groq.seen[0].get("prompt")


@pytest.mark.parametrize(
    ("reply", "text", "alternatives"),
    [
        (heard("x plus 1 over 2"), "x + 1/2", ("(x + 1)/2",)),
        (heard("2 plus", "2", confidence=-0.45), "2 + 2", ()),
        (heard("2 plus 2", "Thanks for watching!", confidence=-0.45), "2 + 2", ()),
        ({"text": "2 plus 2"}, "2 + 2", ()),
    ],
)
async def test_a_doubtful_one_is_not(listen, groq, reply, text, alternatives):
    groq.reply = reply
    transcript = await listen()
    assert (transcript.text, transcript.alternatives) == (text, alternatives)
    assert not transcript.sure


@pytest.mark.parametrize(
    "reply",
    [
        heard("2 plus 2", confidence=-1.2),
        heard("2 plus 2", no_speech=0.9),
        heard(),
        heard("."),
        heard("Thank you."),
        heard("you", "[Music]"),
        heard("Subtitles by the Amara.org community"),
        heard(PROMPT),
        heard("x plus " * 9),
    ],
)
async def test_silence_and_mumbling_ask_again(listen, groq, reply):
    groq.reply = reply
    with pytest.raises(MediaError, match="say it again"):
        await listen()


@pytest.mark.parametrize(
    ("container", "video"), [*((name, False) for name in CODECS), ("mp4", True)]
)
async def test_only_the_sound_leaves(listen, groq, container, video):
    data = tone(1, container, title="Mira at home", video=video)
    assert is_audio(data)
    await listen(data)
    [sent] = groq.seen
    with wave.open(io.BytesIO(sent["file"])) as wav:
        assert wav.getnframes() / wav.getframerate() == pytest.approx(1, abs=0.1)
        assert len(sent["file"]) == 44 + 2 * wav.getnframes()  # a bare header, and samples
    assert sent["name"] == "voice.wav"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (NOTE + bytes(MOST_BYTES), "up to 20 MB"),
        (b"#EXTM3U\nother.mp3\n", "isn't a recording"),
        (b"OggS" + bytes(200), "damaged"),
        (tone(3)[:-500], "damaged"),
        (tone(1, "mp4")[:300], "damaged"),
        (tone(1, "mp4", video=True, sound=False), "no sound"),
        (tone(loudness=0), "couldn't hear"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_recording_names_the_cause_and_is_sent_nowhere(listen, groq, data, cause):
    with pytest.raises(MediaError, match=cause):
        await listen(data)
    assert not groq.seen


def test_a_long_recording_is_refused_whether_or_not_its_header_says_so(monkeypatch):
    monkeypatch.setattr(audio, "MOST_SECONDS", 1)
    unstated = bytearray(tone(3, "flac"))
    unstated[22:26] = bytes(4)  # the count of samples
    for data in (tone(1.5), bytes(unstated)):
        with pytest.raises(MediaError, match="too long"):
            audio.decode(data)


@pytest.mark.parametrize(
    "data",
    [
        b"\xff\xd8\xff\xe0",
        b"\0\0\0\x18ftypheic",
        b"RIFF\0\0\0\0WEBP",
        "x".encode("utf-16"),
        b"%PDF-1",
    ],
)
def test_photos_and_documents_are_not_audio(data):
    assert not is_audio(data)


@pytest.mark.parametrize(
    "reply", [400, 401, 413, 429, 500, 503, "<p>Sign in</p>", {"segments": [{"text": 5}]}, {}, None]
)
async def test_when_groq_fails_the_student_is_asked_to_type(listen, groq, reply):
    groq.reply = reply
    with pytest.raises(MediaError, match="type it"):
        await listen(llm_timeout=30 if reply is not None else 0.2)


async def test_the_next_model_takes_over(configured, groq):
    key = configured().groq_api_key
    models = [GroqSpeech(key, groq.url, name, "en", 30) for name in ("retired", MODEL)]
    async with closed_after(Listener(models)) as listener:
        assert (await listener.listen(NOTE, "")).reader == f"Groq's {MODEL}"
    assert [sent["model"] for sent in groq.seen] == ["retired", MODEL]


async def test_with_no_model_it_says_so(listen):
    with pytest.raises(MediaError, match="hasn't been set up"):
        await listen(groq_api_key=None)


async def test_a_local_model_that_will_not_load_is_tried_again_only_later(tmp_path):
    now, shown = [0], []

    async def progress(text):
        shown.append(text)

    listener = Listener([LocalSpeech(str(tmp_path), "en", tmp_path, clock=lambda: now[0])])
    for now[0], attempts in ((0, 1), (1, 1), (SECONDS_BETWEEN_LOADS, 2)):
        with pytest.raises(MediaError, match="wouldn't load"):
            await listener.listen(NOTE, "", progress)
        assert shown == [GETTING_READY] * attempts


@pytest.mark.parametrize(
    ("changes", "level", "words"),
    [
        ({}, "ok", MODEL),
        ({"groq_speech_model": "old"}, "problem", f"GROQ_SPEECH_MODEL to one of: {MODEL}"),
        ({"groq_api_key": "wrong"}, "problem", "GROQ_API_KEY"),
        ({"groq_api_key": None}, "note", "WHISPER_MODEL"),
    ],
)
async def test_the_doctor_tries_groq(configured, changes, level, words):
    [finding] = await examine_voice(configured(**changes))
    assert finding.level == level
    assert words in finding.say + finding.mend


async def test_the_doctor_tries_the_local_model(configured, tmp_path):
    [finding] = await examine_voice(configured(groq_api_key=None, whisper_model=str(tmp_path)))
    assert (finding.level, "WHISPER_MODEL" in finding.mend) == ("problem", True)
