"""A whole exchange, from a first hint to a fresh question."""

from core.messages import Status
from core.text import wording


async def test_hints_a_wrong_attempt_its_diagnosis_a_right_one_and_another_like_it(room):
    (first,) = await room.command("ann", "hint", "2x + 3 = 11")
    (second,) = await room.press("ann", first, "hint")
    assert [reply.status for reply in room.tap.replies] == [Status.HINT, Status.HINT]
    assert first.text != second.text
    assert "x = 4" not in first.text + second.text

    (diagnosis,) = await room.say("ann", "2x = 14", reply_to=second)
    assert room.tap.replies[-1].correct is False
    assert "sign" in diagnosis.text.lower() and "x = 4" not in diagnosis.text

    (praise,) = await room.say("ann", "x = 4", reply_to=diagnosis)
    assert room.tap.replies[-1].correct is True

    (practice,) = await room.press("ann", praise, "another")
    assert wording.YOUR_TURN in practice.text and "2x + 3 = 11" not in practice.text
    assert room.tap.replies[-1].answer is None

    (solution,) = await room.press("ann", practice, "solution")
    assert "Verified" in solution.text
