"""A shape's diagram reaches the student, with an answer and with a hint."""

import pytest

from bot import recent_cards
from bot.render import diagram
from core.messages import Check
from core.values.recent import Recent

AREAS = [
    ("A circle has radius 5 cm. Find its area and arc length for a 60° angle", "r = 5 cm", "25π"),
    pytest.param("area of a triangle base 14 height 6", "h = 6", "42", marks=pytest.mark.slow),
]


@pytest.fixture
def drawn(monkeypatch):
    """Keep each diagram as the real renderer draws it."""
    monkeypatch.setattr(recent_cards, "_recent", Recent(recent_cards.MOST_KEPT))
    kept, draw = [], diagram.draw
    monkeypatch.setattr(diagram, "draw", lambda *args: kept.append(draw(*args)) or kept[-1])
    return kept


@pytest.mark.parametrize(("question", "label", "area"), AREAS)
async def test_an_area_comes_verified_with_its_diagram(typeset_room, drawn, question, label, area):
    (answer,) = await typeset_room.say("ann", question)

    assert typeset_room.tap.replies[0].check is Check.VERIFIED and area in answer.text
    assert answer.picture.startswith(b"\x89PNG")
    assert label in drawn[-1]


async def test_a_hint_shows_the_diagram_and_not_the_answer(typeset_room, drawn):
    (hint,) = await typeset_room.command("ann", "hint", "area of a rectangle 13 cm by 7 cm")

    assert hint.picture.startswith(b"\x89PNG")
    assert "l = 13 cm" in drawn[-1] and "A = ?" in drawn[-1]
    assert "91" not in hint.text and "91 cm" not in drawn[-1]
