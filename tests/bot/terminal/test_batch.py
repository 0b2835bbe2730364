import io
import json
import sqlite3
from pathlib import Path

import pytest

from bot.terminal.batch import batch
from bot.terminal.saving import save_enclosures
from core.messages import Attachment, Person, Reply, Status

NAMES = (
    "id status text buttons files sources reading assumed answer options check steps correct"
    " first_wrong_line form credit model_calls"
)


async def run(tutor, *lines):
    raw = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
    sink = io.StringIO()
    await batch(tutor, io.BytesIO(b"\n".join(raw)), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


async def test_a_question_gets_every_documented_name(tutor):
    (out,) = await run(tutor, {"id": 7, "text": "solve 2x+3=11"})
    assert list(out) == NAMES.split()
    assert (out["id"], out["status"], out["check"]) == (7, "answered", "verified")
    assert out["answer"] == "FiniteSet(Integer(4))"
    assert out["steps"][0] == {"say": "Subtract 3 from both sides", "maths": "2x = 8"}


async def test_a_press_finds_the_latest_reply_with_that_button_and_ids_may_repeat(tutor):
    ann = {"id": "same", "student": "ann"}
    *_, shown, stranger = await run(
        tutor,
        ann | {"text": "/hint 3x = 12"},
        ann | {"text": "/help"},
        ann | {"press": "solution"},
        {"student": "bob", "press": "solution"},
    )
    assert shown["answer"] == "FiniteSet(Integer(4))"
    assert stranger["status"] == "failed"


@pytest.mark.parametrize(
    ("line", "correct", "form"),
    [
        ({"text": "0.5", "key": "1/2"}, True, "finished"),
        ({"text": 0.5, "key": 0.5}, True, "finished"),
        ({"text": "0.33", "key": "1/3"}, False, "rounded"),
        ({"text": "3", "key": 0}, False, None),
    ],
)
async def test_an_answer_is_marked_against_its_key(tutor, line, correct, form):
    (out,) = await run(tutor, line)
    assert (out["status"], out["correct"], out["form"]) == ("marked", correct, form)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{oops", "not JSON"),
        (b"[1]", "JSON object"),
        (b'{"text": "caf\xe9"}', "UTF-8"),
        ('{"text": "1"}'.encode("utf-16"), "UTF-8"),
        ({"text": ["2+2"]}, '"text"'),
        ({"txet": "2+2"}, "needs"),
        ({"text": "1", "press": "hint"}, "not both"),
        ({"attachments": ["nowhere.jpg"]}, "nowhere.jpg"),
    ],
)
async def test_a_bad_line_fails_with_its_cause_and_the_rest_go_on(tutor, line, cause):
    bad, good = await run(tutor, line, {"text": "2+2"})
    assert (bad["status"], good["answer"]) == ("failed", "Integer(4)")
    assert cause in bad["text"]


async def test_a_file_saved_on_windows_reads_the_same(tutor):
    outs = await run(tutor, b'\xef\xbb\xbf{"text": "2+2"}\r', b"\r", b'{"text": "3+3"}\r')
    assert [out["answer"] for out in outs] == ["Integer(4)", "Integer(6)"]


async def test_a_line_with_no_student_leaves_nothing_stored(tutor, tmp_path):
    await run(tutor, {"text": "3x = 12"})
    with sqlite3.connect(tmp_path / "data" / "mathtutor.db") as database:
        assert database.execute("SELECT namespace FROM entries").fetchall() == [("store",)]
        for table in ("checkpoints", "writes"):
            assert database.execute(f"SELECT * FROM {table}").fetchall() == []


async def test_a_plot_is_a_file(tutor):
    (out,) = await run(tutor, {"text": "/plot y = x^2"})
    assert Path(out["files"][0]).read_bytes().startswith(b"\x89PNG")  # noqa: ASYNC240


async def test_a_teacher_runs_a_class_from_a_direct_line_and_gets_files(tutor):
    teacher = {"student": "ms lee", "chat": "9b", "admin": True}

    *_, rules, report, refusal = await run(
        tutor,
        teacher | {"text": "/setup Year 9"},
        {"student": "ann", "chat": "9b", "text": "2x+3=11"},
        teacher | {"text": "/setup teacher @ben"},
        {"student": "ben", "text": "/policy"},
        {"student": "ms lee", "text": "/report"},
        {"student": "ann", "text": "/report"},
    )

    assert "Year 9" in rules["text"] and refusal["status"] == "declined"
    assert b"ann" in Path(report["files"][0]).read_bytes()  # noqa: ASYNC240


async def test_a_letter_shows_once_on_its_readers_next_line_with_its_sources(tutor):
    letter = Reply.saying(Status.DONE, "Your teacher says 4.", sources=("notes.pdf, page 2",))
    await tutor.outbox.send(Person(platform="batch", id="ann"), letter)

    other, first, second = await run(
        tutor, *({"student": s, "text": "2+2"} for s in ("ben", "ann", "ann"))
    )

    assert first["text"].startswith("Your teacher says 4.\nSource: notes.pdf, page 2\n\n")
    assert (first["status"], first["sources"]) == ("answered", ["notes.pdf, page 2"])
    assert "teacher says" not in other["text"] + second["text"]


async def test_a_files_name_cannot_lead_out_of_its_folder():
    names = ("../../up.csv", "C:\\up.csv", "..")
    reply = Reply.saying(Status.DONE, files=tuple(Attachment(name=n, data=b"1") for n in names))

    paths = await save_enclosures(reply)

    assert [path.name for path in paths] == ["up.csv", "up-1.csv", "file"]
    assert len({path.parent for path in paths}) == 1
