import pytest

from core.commands.table import COMMANDS
from core.dispatch.phrases import PHRASES, recognise
from core.values.acts import Act


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Next step please", (Act.NEXT_STEP, None)),
        ("can u give me a hint 🙏", (Act.HINT, None)),
        ("I don’t get step 2", (Act.WHY, 2)),
        ("how did you get step 12?", (Act.WHY, 12)),
        ("I give up", (Act.SOLUTION, None)),
        ("just tell me", (Act.SOLUTION, None)),
        ("can you do it for me", (Act.SOLUTION, None)),
        ("thank you so much!!", (Act.THANK, None)),
        ("What can you do?", (Act.HELP, None)),
        ("hi, what is 2+2", None),
        ("step 2: 3x = 9", None),
        ("a + i", None),
        ("why is the sky blue", None),
        ("next 5", None),
    ],
)
def test_recognise(text, meaning):
    assert recognise(text) == meaning


def test_every_listed_phrase_can_be_reached():
    for act, phrases in PHRASES.items():
        for phrase in phrases.split(", "):
            assert recognise(phrase) == (act, None), phrase


def test_commands_fit_both_platforms():
    for command in COMMANDS:
        assert command.handler or command.act
        assert command.name.islower()
        assert len(command.summary) <= 100
        assert len(command.argument_help) <= 100
