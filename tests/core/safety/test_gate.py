import pytest

from core.engine.client import Engine
from core.maths.results import Answer, Formula, Plot
from core.messages import Diagram, Label, Line, Reply, Status
from core.safety.gate import Gate, Secret
from core.safety.policy import load_policy
from core.text import wording

ANSWER = Answer(Formula("x = 17", "x = 17"), "FiniteSet(Integer(17))")


async def test_a_kept_answer_leaves_in_no_word_formula_plot_or_field(pool):
    careless = Reply(
        status=Status.HINT,
        lines=(
            Line(say="Add 3 to both sides."),
            Line(say="You should get 17."),
            Line(role="step", say="Divide", maths=Formula("x = 85/5", r"x = \frac{85}{5}")),
            Line(role="answer", say="Answer", maths=ANSWER.maths),
        ),
        plot=Plot((0, 20), (0, 100), (), "The lines cross at 17."),
        answer=ANSWER.srepr,
    )
    gate = Gate(load_policy(), Engine(pool), "")
    sent = await gate.admit(careless, Secret(ANSWER, "5x − 3 = 82", typed=""))
    assert [line.say for line in sent.lines] == ["Add 3 to both sides.", wording.KEPT_BACK]
    assert (sent.plot, sent.answer) == (None, None)


@pytest.mark.parametrize(
    ("label", "shows_answer", "is_kept"),
    [("6", False, True), ("17", False, False), ("6", True, False)],
)
async def test_only_a_diagram_of_the_givens_goes_with_a_hint(pool, label, shows_answer, is_kept):
    diagram = Diagram("A circle.", (), (Label((0, 0), label),), shows_answer=shows_answer)
    hint = Reply.saying(Status.HINT, "Which formula do you need?", diagram=diagram)
    sent = await Gate(load_policy(), Engine(pool)).admit(hint, Secret(ANSWER, "r = 6", typed=""))
    assert sent.diagram == (diagram if is_kept else None)
