"""Working that can be copied, searched and read aloud."""

STEP = "Subtract 3 from both sides"


async def test_the_text_button_writes_out_a_picture(typeset_room):
    (card,) = await typeset_room.say("ann", "2x+3=11", where="direct")
    (written,) = await typeset_room.press("ann", card, "text")

    assert card.picture and STEP not in card.text
    assert not written.picture and STEP in written.text and "2x = 8" in written.text


async def test_with_pictures_off_every_step_is_text(typeset_room):
    await typeset_room.say("ann", "/settings pictures off", where="direct")
    (written,) = await typeset_room.say("ann", "2x+3=11")

    assert not written.picture and STEP in written.text and "Text" not in written.buttons
