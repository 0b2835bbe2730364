"""A conversation keeps its place on each platform, and across a restart."""


async def test_a_conversation_goes_on_after_a_restart(open_room, start_tutor):
    async with start_tutor() as first, open_room(first) as room:
        seen = await room.command("ann", "hint", "4x + 9 = 77", where="direct")
        for text in ("4x = 86", "idk"):
            seen += await room.say("ann", text, where="direct")
        choice = seen[-1]
        (letter,) = (label[0] for label in choice.buttons if label.endswith("4x = 68"))

        async with start_tutor() as second:
            await room.restart(second)
            seen += await room.press("ann", choice, f"option{'ABC'.index(letter) + 1}")
            seen += await room.say("ann", "divide by 4", where="direct")
            (end,) = await room.say("ann", "is it 17?", where="direct")

    texts = [each.text for each in seen]
    assert "changes its sign" in texts[1] and "turn 4x into x" in texts[3]
    assert len(set(texts)) == len(texts) and "17" not in "".join(texts)
    assert "Well done" in end.text
