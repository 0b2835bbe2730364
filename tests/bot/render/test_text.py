import subprocess
import sys

import pytest

from bot.render.text import line_text, plain_text
from core.maths.results import Formula, Plot
from core.messages import Line, Reply, Status

X = Formula("x = 4", "x=4")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (Line(say="a_1 = 2*r @everyone <b> 🍎"), "a_1 = 2*r @everyone <b> 🍎"),
        (Line(role="reading", maths=X), "x = 4"),
        (Line(role="answer", say="Answer", maths=X), "Answer: x = 4"),
        (Line(role="note", say="Is this right?", maths=X), "Is this right? x = 4"),
        (Line(role="step", number=2, say="Halve", maths=X), "2. Halve\n    x = 4"),
        (Line(role="step", number=3, maths=X), "3. x = 4"),
        (Line(role="step", number=4, say="Check"), "4. Check"),
    ],
)
def test_a_line_is_written_out(line, text):
    assert line_text(line) == text


def test_a_plot_is_described():
    plot = Plot((0, 1), (0, 1), (), "A line.")
    reply = Reply(status=Status.ANSWERED, lines=(Line(say="Here"), Line()), plot=plot)
    assert plain_text(reply) == "Here\nA line."


def test_importing_loads_no_drawing_library():
    script = "import sys, bot.render.pages; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "bot.render.text" in loaded.split()
    assert {"typst", "ziamath", "matplotlib", "sympy"}.isdisjoint(loaded.split())
