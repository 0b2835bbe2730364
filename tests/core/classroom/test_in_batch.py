"""A class can be run from `mathtutor batch`."""

import io
import json

from bot.terminal.batch import batch
from tests.rigs.school import QUESTION

TESS = {"student": "tess", "chat": "9B", "admin": True}
ANN = {"student": "ann", "chat": "9B"}


async def run(tutor, *lines):
    sink = io.StringIO()
    await batch(tutor, io.BytesIO("\n".join(map(json.dumps, lines)).encode()), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


async def test_a_lesson(school):
    (made,) = await run(school, TESS | {"text": "/setup 9B"})
    code = made["text"].partition("Join code: ")[2][:8]
    script = [
        (ANN | {"text": QUESTION}, "hint"),
        (ANN | {"text": "/policy open"}, "declined"),
        ({"student": "tess", "text": "/policy hints-only"}, "done"),
        (ANN | {"press": "solution"}, "declined"),
        ({"student": "ben", "text": f"/join {code}"}, "done"),
        ({"student": "ben", "text": QUESTION}, "hint"),
        (TESS | {"text": "/exam 30m"}, "done"),
        ({"student": "ben", "press": "hint"}, "declined"),
        ({"student": "cy", "text": QUESTION}, "answered"),
        (TESS | {"press": "end"}, "done"),
        ({"student": "ben", "press": "hint"}, "hint"),
    ]
    replies = await run(school, *(line for line, _ in script))
    assert [reply["status"] for reply in replies] == [status for _, status in script]
    assert sum(reply["answer"] is not None for reply in replies) == 1
