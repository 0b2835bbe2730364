"""The installed command, as a process."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from matplotlib.image import imread

from tests.rigs.models import WORD_PROBLEM
from tests.rigs.students import Student

COMMAND = str(Path(sys.executable).with_name("mathtutor"))


@pytest.fixture
def start(tmp_path):
    async def start(*arguments, **settings):
        env = os.environ | {"MATHTUTOR_DATA_DIR": str(tmp_path / "data"), "WHISPER_MODEL": "off"}
        env |= {name.upper(): str(value) for name, value in settings.items()}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        return await asyncio.create_subprocess_exec(
            COMMAND, *arguments, cwd=tmp_path, env=env, **pipes
        )

    return start


@pytest.fixture
def mathtutor(start):
    async def run(*arguments, typed="", **settings):
        process = await start(*arguments, **settings)
        out, err = await process.communicate(typed.encode())
        return process.returncode, out.decode(), err.decode()

    return run


async def test_ask_answers_and_saves_a_picture(mathtutor, tmp_path):
    status, out, err = await mathtutor("ask", "-2x=6", "--picture", "out.png")
    assert (status, err) == (0, "")
    assert "Answer: x = −3" in out
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
async def test_ask_saves_an_area_with_its_diagram(mathtutor, tmp_path):
    status, out, _ = await mathtutor("ask", "area of a circle radius 6 cm", "--picture", "out.png")
    assert status == 0 and "36π cm²" in out and "Verified" in out
    picture = imread(tmp_path / "out.png")[..., :3]
    is_shaded = (abs(picture * 255 - (0xDC, 0xEB, 0xFA)) < 1).all(axis=-1)
    assert is_shaded.mean() > 0.03


@pytest.mark.slow
async def test_run_with_no_token_is_a_chat_that_says_how_to_connect(mathtutor):
    status, out, _ = await mathtutor(
        "run", typed="/hint 5x = 35\n:9\nshow solution\nx+y=3\\\nx-y=1\n"
    )
    assert status == 0
    for shown in ["DISCORD_TOKEN", "[:1 💡 Hint]", "no button :9", "Answer: x = 7", "y = 1"]:
        assert shown in out


async def test_the_bots_own_process_loads_no_sympy_and_no_unused_provider():
    heavy = {"sympy", "matplotlib", "groq", "openai", "cohere", "mcp", "redis", "faiss", "cv2"}
    code = "import sys, bot.serving; print(*sys.modules)"
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", code, stdout=asyncio.subprocess.PIPE
    )
    loaded = set((await process.communicate())[0].decode().split())
    assert "core.tutor" in loaded
    assert not heavy & loaded


@pytest.mark.slow
async def test_a_process_killed_at_a_pause_goes_on_from_it(start, start_tutor, tmp_path):
    process = await start("batch")
    process.stdin.write(b'{"student": "ann", "text": "solve 1/2x = 4"}\n')
    assert json.loads(await process.stdout.readline())["status"] == "asks"
    process.kill()
    process.stdin.close()
    await process.wait()

    async with start_tutor() as tutor:
        ann = Student(tutor)
        ann.person = ann.person.but(platform="batch")
        keys = await tutor._services.store.scan("student/batch/ann", "button/")
        (token,) = [key.removeprefix("button/") for key in keys if key.endswith("confirm")]
        assert (await ann.send(ann.event(press=token))).answer == "FiniteSet(Integer(8))"


@pytest.mark.slow
async def test_doctor_names_a_retired_model_and_what_to_set(mathtutor, models):
    status, out, _ = await mathtutor("doctor", **models.settings, llm_model_solve="llama-3.3-70b")
    assert status == 1
    for shown in ["format 1", "typeset", "no model llama-3.3-70b", "Set LLM_MODEL_SOLVE"]:
        assert shown in out
    assert "✓ To critic" in out


@pytest.mark.slow
async def test_doctor_names_a_refused_key_without_showing_it(mathtutor, models):
    status, out, err = await mathtutor("doctor", **models.settings | {"groq_api_key": "gsk_wrong"})
    assert status == 1
    assert "Check GROQ_API_KEY" in out
    assert "gsk_wrong" not in out + err


@pytest.mark.parametrize(
    ("dotenv", "cause"),
    [
        (b"\xef\xbb\xbfLLM_TIMEOUT=soon\r\n", "LLM_TIMEOUT"),
        (b"LLM_BASE_URL=http://127.0.0.1:1/v1", "needs LLM_MODEL"),
        ("GROQ_API_KEY=x".encode("utf-16"), "UTF-8"),
    ],
)
async def test_a_bad_setting_is_named(mathtutor, tmp_path, dotenv, cause):
    (tmp_path / ".env").write_bytes(dotenv)
    status, _, err = await mathtutor("ask", "2+2")
    assert status == 2
    assert cause in err
    assert "Traceback" not in err


async def test_traces_export_each_reasoning_turn_and_name_nobody(mathtutor, model_tutor, models):
    ann = Student(model_tutor, "annabel")
    await ann.say(WORD_PROBLEM)
    await ann.press("helpful")
    _, out, _ = await mathtutor("traces")
    (row,) = map(json.loads, out.splitlines())
    assert (row["sub_question"], row["problem_type"]) == (WORD_PROBLEM, "fractions")
    assert (row["retrieval_tier"], row["prompt_tokens"], row["feedback"]) == (
        "book",
        models.of("draft")[0].prompt_tokens,
        ["helpful"],
    )
    assert row["context_characters"] > len(WORD_PROBLEM)
    assert "annabel" not in out
