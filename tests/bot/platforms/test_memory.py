from tests.rigs.learners import SIGN_RULE, SIGN_SLIPS


async def test_what_is_remembered_reaches_the_student_and_not_the_group(room):
    for working in SIGN_SLIPS:
        await room.say("ann", working, where="direct")

    shown = await room.privately("ann", "practice")
    (question,) = [seen for seen in shown if SIGN_RULE in seen.text]
    assert question.to == "ann"
    (hint,) = await room.press("ann", question, "hint")
    assert hint.to == "ann"
    (marked,) = await room.say("ann", "x = 1000", where="direct")
    assert "Not quite" in marked.text

    shown += await room.privately("ann", "progress")
    shown += await room.privately("ann", "memory")
    assert [seen.to for seen in shown if seen.picture] == ["ann", "ann"]
    assert [(seen.to, *seen.files) for seen in shown if seen.files] == [("ann", "memory.html")]
    assert not any("Linear" in seen.text for seen in shown if seen.to is None)
